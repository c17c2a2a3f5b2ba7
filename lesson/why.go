package lesson

import (
	"strconv"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Signs returns what stands on each side of a count, so that fate never depends on color.
func Signs(cell engine.Cell) (before, after string) {
	if cell.Blocked() {
		return "!", " "
	}
	signs := [...]string{engine.StaysEmpty: "  ", engine.Survives: "()", engine.Dies: "xx", engine.Born: "+ "}[cell.Fate]
	return signs[:1], signs[1:]
}

// Badge returns a count with its signs, three columns wide: (2), x4x or +3.
func Badge(cell engine.Cell) string {
	before, after := Signs(cell)
	return before + strconv.Itoa(cell.Neighbors) + after
}

// Why says in one sentence what will happen to a square, and why.
func Why(w *engine.World, p engine.Point) Phrase { return why(w, p, w.Space()) }

// why names squares as on the board names, so that the plane can borrow the letters of a board beside it.
func why(w *engine.World, p engine.Point, names engine.Space) Phrase {
	cell, verdict := w.Inspect(p), text.SoStaysEmpty
	switch {
	case cell.Blocked():
		verdict = text.ButRingBlocks
	case cell.Reason == engine.OnEdge:
		verdict = text.ButRingKills
	case w.Space().OnRing(p):
		return text.RingIsEmpty.With(Name(names, p))
	case cell.Reason == engine.Lonely:
		verdict = text.SoLonely
	case cell.Reason == engine.Crowded:
		verdict = text.SoCrowded
	case cell.Fate == engine.Dies:
		verdict = text.SoDies
	case cell.Fate == engine.Survives:
		verdict = text.SoSurvives
	case cell.Fate == engine.Born:
		verdict = text.SoBorn
	}
	return verdict.With(countOf(w, p, names))
}

// countOf says how many neighbors a square has, and names them where names are short.
func countOf(w *engine.World, p engine.Point, names engine.Space) Phrase {
	neighbors := w.LiveNeighbors(p)
	count := text.Neighbors.Of(len(neighbors))
	if len(neighbors) > 0 && Lettered(names) {
		var list []Phrase
		for _, q := range neighbors {
			list = append(list, phrase.Plain(Name(names, q)))
		}
		count = text.NamedAfter.With(count, phrase.List(list...))
	}
	if w.Alive(p) {
		return text.CellHas.With(Name(names, p), count)
	}
	return text.SquareHas.With(Name(names, p), count)
}
