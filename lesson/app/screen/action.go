package screen

import (
	"lifelesson/lesson/action"
	"lifelesson/patterns/phrase"
)

// Action is an action.Action, with what it does.
type Action struct {
	ID    action.ID
	Label phrase.Phrase
	Rank  action.Rank
	Do    func(action.Request)

	AtCursor bool // need not be set for an action that takes an argument
}

// Do returns a primary action that does not care how it was asked for.
func Do(id action.ID, label phrase.Phrase, do func()) Action {
	return Action{ID: id, Label: label, Do: func(action.Request) { do() }}
}

// Ranked returns the action with another rank.
func (a Action) Ranked(rank action.Rank) Action {
	a.Rank = rank
	return a
}

// AtTheCursor returns the action, marked as one that a pointer has no need of.
func (a Action) AtTheCursor() Action {
	a.AtCursor = true
	return a
}
