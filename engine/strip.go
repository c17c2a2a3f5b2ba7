package engine

import (
	"iter"
	"math/bits"
)

// Strip is up to 64 cells of one row. Bit i is the cell i squares to the right of At.
type Strip struct {
	At   Point
	Bits uint64
}

// Rect returns the smallest block that holds the strip's cells. The strip must have one.
func (s Strip) Rect() Rect {
	left := bits.TrailingZeros64(s.Bits)
	right := bits.Len64(s.Bits)
	return Rect{Min: Pt(left, 0), Max: Pt(right, 1)}.Add(s.At)
}

// Cells yields the strip's live cells from left to right.
func (s Strip) Cells() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for rest := s.Bits; rest != 0; rest &= rest - 1 {
			if !yield(Pt(s.At.X+bits.TrailingZeros64(rest), s.At.Y)) {
				return
			}
		}
	}
}
