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
// It is a weighted sum of the cells, so it does not matter how words divide them.
func (w *World) fingerprint() (sum uint64) {
	anchor, size := w.anchor(), w.space.Size
	for _, t := range w.tiles {
		origin := t.origin().Sub(anchor)
		// Under wrap, a cell before the anchor is really after it, the long way round.
		before := span(0, min(max(-origin.X, 0), TileSide)*int(one(w.space.Edge == Wrap)))
		if before != 0 {
			sum += t.weigh(w.now, before, origin.Add(Pt(size.X, 0)), size.Y)
		}
		if ^before != 0 {
			sum += t.weigh(w.now, ^before, origin, size.Y)
		}
	}
	return sum
}

// weigh adds up the cells in some columns of a tile whose top left is at origin. Rows above 0 count from height.
func (t *tile) weigh(now uint8, columns uint64, origin Point, height int) (sum uint64) {
	// A row is cut into three parts on 32-column lines from the anchor, each with a weight of its own.
	shift, part := origin.X&31, origin.X>>5
	a, b, c := scramble(3*part), scramble(3*part+3), scramble(3*part+6)
	for y, row := range t.cells[now&1][:int(t.lastY)+1] {
		if row &= columns; row != 0 {
			y += origin.Y
			low, high := row<<shift, row>>32>>(32-shift)
			sum += (low&(1<<32-1)*a + low>>32*b + high*c) * scramble(3*(y+height&(y>>63))+1)
		}
	}
	return sum
}

func scramble(n int) uint64 {
	high, low := bits.Mul64(uint64(n)^0xa0761d6478bd642f, uint64(n)^0xe7037ed1a0b428db)
	return high ^ low | 1
}

// shortest returns the least shift that means the same, which under wrap may be the other way round.
func (s Space) shortest(shift Point) Point {
	half := s.Size.Div(2)
	return s.Locate(shift.Add(half)).Sub(half)
}
