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
	byHand("no-diagonals", text.DidNoDiagonals, "neighbors"),
	byHand("counts-itself", text.DidCountItself, "neighbors"),
	byHand("only-three", text.DidOnlyThree, "survival"),
	byHand("no-crowding", text.DidNoCrowding, "survival"),
	byHand("no-loneliness", text.DidNoLoneliness, "survival"),
	byHand("no-deaths", text.DidNoDeaths, "survival"),
	byHand("no-births", text.DidNoBirths, "birth"),
	byHand("born-on-two", text.DidBornOnTwo, "birth"),
	byHand("born-on-more", text.DidBornOnMore, "birth"),
	byHand("in-place", text.DidInPlace, "step"),
	byHand("births-first", text.DidBirthsFirst, "step"),
	byHand("deaths-first", text.DidDeathsFirst, "step"),
	byHand("no-survivors", text.DidNoSurvivors, "step"),
	byHand("no-change", text.DidNoChange, "step"),
	{id: "cells-move", did: text.DidMove, chapter: "step", cure: text.CureMoved, board: "OOO"},
	byHand("no-wrap", text.DidNoWrap, "edges"),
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
func byHand(id string, did phrase.Phrase, chapter string) remedy {
	all := explain.MistakesUnder(engine.Wrap)
	mistake := all[slices.IndexFunc(all, func(m explain.Mistake) bool { return m.ID == id })]
	return remedy{id: id, did: did, chapter: chapter, cure: explain.Cures([]explain.Mistake{mistake}), board: mistake.SmallBoard}
}

// inProgram returns the remedy for a mistake that only a program can make.
func inProgram(id string, did, cure phrase.Phrase) remedy {
	return remedy{id: id, did: did, chapter: codeChapter, cure: cure}
}

func hasRemedy(id string) bool {
	return slices.ContainsFunc(remedies, func(r remedy) bool { return r.id == id })
}
