package engine

import (
	"cmp"
	"slices"

	"lifelesson/engine/parallel"
	"lifelesson/engine/quadtree"
)

// Equal reports whether two worlds have the same live cells.
func (w *World) Equal(other *World) bool {
	if w.tree == nil && other.tree == nil {
		return w.tilesAgreeWith(other) && other.tilesAgreeWith(w)
	}
	return w.Population() == other.Population() && quadtree.Shared(w.Tree(), other.Tree()) == w.Population()
}

// tilesAgreeWith compares two worlds only where w has a tile.
func (w *World) tilesAgreeWith(other *World) bool {
	for _, t := range w.tiles {
		counterpart := cmp.Or(other.byKey[t.key], noTile)
		if t.cells[w.now] != counterpart.cells[other.now] {
			return false
		}
	}
	return true
}

// Matches reports whether other holds exactly the cells of w, moved by shift.
func (w *World) Matches(other *World, shift Point) bool {
	if shift == (Point{}) && w.space == other.space {
		return w.Equal(other)
	}
	if w.Population() != other.Population() {
		return false
	}
	_, missing := w.cellMissingFrom(other, shift)
	return !missing
}

// cellMissingFrom returns the first live cell of w that, moved by shift, is not alive in other.
func (w *World) cellMissingFrom(other *World, shift Point) (cell Point, missing bool) {
	for p := range w.Cells() {
		if !other.Alive(other.space.Locate(p.Add(shift))) {
			return p, true
		}
	}
	return Point{}, false
}

// Lacks returns those cells of a strip, from Strips or Within of any world, that are not alive in w.
func (w *World) Lacks(s Strip) Strip { return Strip{At: s.At, Bits: s.Bits &^ w.rowAt(s.At)} }

// Differences returns the squares that are alive in just one of two worlds, in reading order.
func Differences(a, b *World) []Point {
	var squares []Point
	for strip := range a.Strips() {
		squares = slices.AppendSeq(squares, b.Lacks(strip).Cells())
	}
	for strip := range b.Strips() {
		squares = slices.AppendSeq(squares, a.Lacks(strip).Cells())
	}
	parallel.SortFunc(squares, ReadingOrder)
	return squares
}
