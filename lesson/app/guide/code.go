package guide

import (
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
)

// lineActions lists the ways to pick a line of the listing, at a beat when one can be.
func (g *Screen) lineActions(controls course.Controls) []screen.Action {
	if !controls.Lines {
		return nil
	}
	return []screen.Action{
		{ID: action.Confirm, Label: text.Pick, Do: unlessHeld(g.pickLine), AtCursor: true},
		{ID: action.Move, Label: text.Move, Do: func(r action.Request) { g.session.attempt.MoveOnListing(r.Forward()) }},
	}
}

func (g *Screen) pickLine() {
	g.startBeat()
	g.session.attempt.PickLine()
}

// pointAtLine moves the listing's cursor to a line, and picks it on a press.
func (g *Screen) pointAtLine(line action.Line, gesture action.Gesture) {
	reached := g.session.attempt.PointAtLine(int(line))
	if reached && gesture == action.Press {
		g.pickLine()
	}
}

// codeLanguageActions lists the way to the other programming language, on a page that is written in both.
func (g *Screen) codeLanguageActions() []screen.Action {
	attempt := g.session.attempt
	if !attempt.Page().Code.Switchable() {
		return nil
	}
	return []screen.Action{screen.Do(action.CodeLanguage, attempt.CodeLanguage().Other().Title(), attempt.SwitchCodeLanguage)}
}

func (n *pageNotes) CodeLanguage() scene.CodeLanguage {
	return scene.CodeLanguage(n.host.Record().Code.Language)
}

func (n *pageNotes) ChoseCodeLanguage(language scene.CodeLanguage) {
	n.host.Note(learner.Record{Code: n.host.Record().Code.Changed(language.String(), n.host.Now())})
}
