package engine

import "math/bits"

// anchor returns a square that keeps its place among the cells when they all move together.
// A dead edge lets nothing travel for ever, so there it is fixed.
func (w *World) anchor() Point {
	switch w.space.Edge {
	case Infinite:
		return w.Bounds().Min
	case Wrap:
		columns, rows := make([]uint64, w.space.Size.X/64+1), make([]uint64, w.space.Size.Y/64+1)
		for _, t := range w.tiles {
			x, y := t.occupied(w.now)
			columns[t.key.X] |= x
			rows[t.key.Y] |= y
		}
		return Pt(afterWidestGap(columns, w.space.Size.X), afterWidestGap(rows, w.space.Size.Y))
	}
	return Point{}
}

// afterWidestGap returns the first set bit after the longest run of clear ones, in a ring of bits.
func afterWidestGap(ring []uint64, length int) (after int) {
	first, last, widest := -1, 0, 0
	for i, word := range ring {
		for ; word != 0; word &= word - 1 {
			at := i*64 + bits.TrailingZeros64(word)
			if first < 0 {
				first = at
			} else if at-last > widest {
				after, widest = at, at-last
			}
			last = at
		}
	}
	if first+length-last >= widest {
		return first
	}
	return after
}

// fingerprint hashes the cells as they lie from the anchor, so that it is the same wherever they have traveled.
func (w *World) fingerprint() (sum uint64) {
	anchor, size := w.anchor(), w.space.Size
	// Under wrap, a cell before the anchor is really after it, the long way round.
	unwrap := func(n, size int) uint64 { return uint64(n + size&(n>>63)) }
	for _, t := range w.tiles {
		origin := t.origin().Sub(anchor)
		for y, row := range t.cells[w.now][:int(t.lastY)+1] {
			for ; row != 0; row &= row - 1 {
				n := unwrap(origin.X+bits.TrailingZeros64(row), size.X)*0x9e3779b97f4a7c15 + unwrap(origin.Y+y, size.Y)*0xc2b2ae3d27d4eb4f
				high, low := bits.Mul64(n^0xa0761d6478bd642f, n^0xe7037ed1a0b428db)
				sum += high ^ low
			}
		}
	}
	return sum
}

// shortest returns the least shift that means the same, which under wrap may be the other way round.
func (s Space) shortest(shift Point) Point {
	half := s.Size.Div(2)
	return s.Locate(shift.Add(half)).Sub(half)
}
