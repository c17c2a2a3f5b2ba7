package scene

import (
	"iter"
	"math/bits"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// Thumbnails is one page of a collection of small pictures. A pointer names one as an action.Item, by its place in the
// whole collection.
type Thumbnails struct {
	Items    []Thumbnail // in reading order; as many as the display holds, or fewer
	First    int         // the place of the first of them
	Selected int
	Empty    phrase.Phrase // shown if there are no items
}

// Thumbnail is a picture with its words. It has a board or a field or, until that is ready, neither.
type Thumbnail struct {
	Board *Board
	Field *Field

	Check Check
	Title phrase.Phrase
	Words phrase.Phrase
	Facts phrase.Phrase // less important than the words
}

// mostThumbnailSquares keeps a large design cheap to hold and to draw.
var mostThumbnailSquares = engine.Pt(128, 128)

// ThumbnailBoard returns a board of just the cells of w, shrunk if they spread far.
func ThumbnailBoard(w *engine.World) *Board {
	small := Shrink(w, mostThumbnailSquares)
	return &Board{World: small, Region: small.Bounds(), Core: small.Bounds(), Neon: true, Running: true}
}

// Shrink returns a likeness of the cells of w that fits some squares, from 0,0 on the plane. A square is alive if it
// stands for at least the average number of cells, so that a soup keeps its grain and a lone glider stays in view.
func Shrink(w *engine.World, room engine.Point) *engine.World {
	bounds := w.Bounds()
	factor := max(float64(bounds.Dx())/float64(room.X), float64(bounds.Dy())/float64(room.Y), 1)
	counts := make([]int, room.X*room.Y)
	var used engine.Rect
	for at, cells := range clumps(w, factor) {
		offset := engine.Clamp(at, bounds).Sub(bounds.Min)
		square := engine.Pt(int(float64(offset.X)/factor), int(float64(offset.Y)/factor))
		counts[square.Y*room.X+square.X] += cells
		used.Max = engine.Pt(max(used.Max.X, square.X+1), max(used.Max.Y, square.Y+1))
	}
	small := engine.Plane(w.Rule())
	average := (w.Population()-1)/max(used.Dx()*used.Dy(), 1) + 1 // rounded up
	for square := range engine.Squares(used) {
		_ = small.Set(square, counts[square.Y*room.X+square.X] >= average) // it is near 0,0
	}
	return small
}

// clumps yields the cells of w as places and counts: one by one or, in a large world, in blocks well under some side.
func clumps(w *engine.World, side float64) iter.Seq2[engine.Point, int] {
	if w.Large() {
		return w.Blocks(w.Bounds(), max(1<<bits.Len(uint(side/8)), engine.TileSide))
	}
	return func(yield func(engine.Point, int) bool) {
		for cell := range w.Cells() {
			if !yield(cell, 1) {
				return
			}
		}
	}
}
