package report

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/grader"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// remedy is what a teacher needs to know of a mistake.
type remedy struct {
	id      string
	did     phrase.Phrase // follows a number of pupils
	chapter string        // the ID of the one that teaches it
	cure    phrase.Phrase
	board   string // cells that show the mistake up, if any do
}

// remedies has every mistake that a drawing or a program can be found to have, the most basic first.
var remedies = []remedy{
	byHand("no-diagonals", "neighbors"),
	byHand("counts-itself", "neighbors"),
	byHand("only-three", "survival"),
	byHand("no-crowding", "survival"),
	byHand("no-loneliness", "survival"),
	byHand("no-deaths", "survival"),
	byHand("no-births", "birth"),
	byHand("born-on-two", "birth"),
	byHand("born-on-more", "birth"),
	byHand("in-place", "step"),
	byHand("births-first", "step"),
	byHand("deaths-first", "step"),
	byHand("no-survivors", "step"),
	byHand("no-change", "step"),
	{id: "cells-move", did: text.DidByHand["cells-move"], chapter: "step", cure: text.CureMoved, board: "OOO"},
	byHand("no-wrap", "edges"),
	inProgram(explain.Unchanged, text.DidUnchanged, text.CureUnchanged),
	inProgram("half-wrap", text.DidHalfWrap, text.CureHalfWrap),
	inProgram(grader.WrongEdge, text.DidWrongEdge, text.CureWrongEdge),
	inProgram(grader.SwappedAxes, text.DidSwapAxes, text.CureSwapAxes),
	inProgram(grader.Crash, text.DidCrash, text.CureCrash),
	inProgram(grader.Timeout, text.DidTimeout, text.CureTimeout),
	inProgram(grader.Unreadable, text.DidUnreadable, text.CureUnreadable),
}

const codeChapter = "code"

// byHand returns the remedy for one of package explain's mistakes.
func byHand(id, chapter string) remedy {
	all := explain.MistakesUnder(engine.Wrap)
	mistake := all[slices.IndexFunc(all, func(m explain.Mistake) bool { return m.ID == id })]
	cure := explain.Cures([]explain.Mistake{mistake})
	if cure == text.CureSurvivors { // that is about a mark on the screen
		cure = text.CureOnlyBorn
	}
	return remedy{id: id, did: text.DidByHand[id], chapter: chapter, cure: cure, board: mistake.SmallBoard}
}

// inProgram returns the remedy for a mistake that only a program can make.
func inProgram(id string, did, cure phrase.Phrase) remedy {
	return remedy{id: id, did: did, chapter: codeChapter, cure: cure}
}

func hasRemedy(id string) bool {
	return slices.ContainsFunc(remedies, func(r remedy) bool { return r.id == id })
}
