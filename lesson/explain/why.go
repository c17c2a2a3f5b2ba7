// Package explain puts what a world does into words: why a square lives or dies, the rule card, how a world ends,
// where two edges part, and which mistake a drawing shows.
package explain

import (
	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Name returns what a square is called, styled as a name if it is one like D4.
func Name(names engine.Space, square engine.Point) phrase.Rich {
	name := phrase.Plain(scene.SquareName(names, square))
	if scene.Lettered(names) && square.In(names.Rect()) {
		return name.Styled(phrase.SquareName)
	}
	return name.Rich()
}

// Why says in one sentence what will happen to a square, and why.
func Why(w *engine.World, square engine.Point) phrase.Rich { return why(w, square, w.Space()) }

// WhyOn is Why with the names that a board gives its squares. The plane borrows the letters of a board beside it.
func WhyOn(board *scene.Board, square engine.Point) phrase.Rich {
	return why(board.World, square, board.Names)
}

func why(w *engine.World, square engine.Point, names engine.Space) phrase.Rich {
	cell := w.Inspect(square)
	count := countOf(w, square, names)
	switch {
	case cell.Blocked():
		return text.ButRingBlocks.With(count)
	case cell.Reason == engine.OnEdge:
		return text.ButRingKills.With(count)
	case w.Space().OnRing(square):
		return text.RingIsEmpty.With(Name(names, square))
	case cell.Reason == engine.Lonely:
		return text.SoLonely.With(count)
	case cell.Reason == engine.Crowded:
		return text.SoCrowded.With(count)
	case cell.Fate == engine.Dies:
		return text.SoDies.With(count)
	case cell.Fate == engine.Survives:
		return text.SoSurvives.With(count)
	case cell.Fate == engine.Born:
		return text.SoBorn.With(count)
	}
	return text.SoStaysEmpty.With(count)
}

// countOf says how many neighbors a square has, and names them where names are short.
func countOf(w *engine.World, square engine.Point, names engine.Space) phrase.Rich {
	count := text.Neighbors.Of(len(w.LiveNeighbors(square))).Rich()
	var list []phrase.Words
	for _, neighbor := range namedNeighbors(w, square, names) {
		list = append(list, Name(names, neighbor))
	}
	if len(list) > 0 {
		count = text.NamedAfter.With(count, phrase.RichList(list...))
	}
	if w.Alive(square) {
		return text.CellHas.With(Name(names, square), count)
	}
	return text.SquareHas.With(Name(names, square), count)
}

// namedNeighbors returns the live neighbors that a sentence lists.
func namedNeighbors(w *engine.World, square engine.Point, names engine.Space) []engine.Point {
	if !scene.Lettered(names) {
		return nil
	}
	return w.LiveNeighbors(square)
}
