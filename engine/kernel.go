package engine

import "math/bits"

// tally is a count of 0 to 3 for each of 64 cells, as two bit planes.
type tally struct{ ones, twos uint64 }

func pair(a, b uint64) tally { return tally{a ^ b, a & b} }

// plus adds one more to a tally of at most 2.
func (t tally) plus(c uint64) tally { return tally{t.ones ^ c, t.twos | t.ones&c} }

// life is Rule.Next for Life alone, on 64 cells at once: the neighbors above, to the sides and below make 3,
// or 2 around a live cell.
func life(alive uint64, above, sides, below tally) uint64 {
	low := pair(above.ones, below.ones).plus(sides.ones)
	// Exactly one of the four twos: an odd number of them, and not from both pairs.
	return (above.twos ^ below.twos ^ sides.twos ^ low.twos) & ((above.twos | below.twos) ^ (sides.twos | low.twos)) & (low.ones | alive)
}

// nextRow is Rule.Next for any rule, on 64 cells at once.
func (r Rule) nextRow(alive uint64, above, sides, below tally) (next uint64) {
	low, high := pair(above.ones, below.ones).plus(sides.ones), pair(above.twos, below.twos).plus(sides.twos)
	twos := pair(low.twos, high.ones)
	fours := pair(twos.twos, high.twos)
	for counts := uint64(r.Birth | r.Survival); counts != 0; counts &= counts - 1 {
		n := uint64(bits.TrailingZeros64(counts)) & 63
		differs := (low.ones ^ -(n & 1)) | (twos.ones ^ -(n >> 1 & 1)) | (fours.ones ^ -(n >> 2 & 1)) | (fours.twos ^ -(n >> 3))
		next |= (alive&-(uint64(r.Survival)>>n&1) | ^alive&-(uint64(r.Birth)>>n&1)) &^ differs
	}
	return next
}

// step works out some rows of the generation after now, and returns how they differ from the generation before it.
func (t *tile) step(rule Rule, now uint8, due uint64) (c change) {
	for due |= due << 1 & (due >> 1); due != 0; { // a gap of one row costs more than the row
		first := bits.TrailingZeros64(due)
		end := first + bits.TrailingZeros64(^(due >> (first & 63)))
		due &= due + 1<<(first&63)
		var rows, columns uint64
		if t.plain && rule == Life {
			rows, columns = t.stepLife(now, first, end)
		} else {
			rows, columns = t.stepAny(rule, now, first, end)
		}
		c.note(rows<<(first&63), columns, t.lastX)
	}
	return c
}

// stepAny works from the row before end up to first. It returns the rows that changed, from first, and the columns.
func (t *tile) stepAny(rule Rule, now uint8, first, end int) (rows, columns uint64) {
	next := &t.cells[now&1^1]
	under, sides := t.row(now, end)
	below := sides.plus(under)
	alive, sides := t.row(now, end-1)
	for y := end - 1; y >= first; y-- {
		over, overSides := t.row(now, y-1)
		var row uint64
		if above := overSides.plus(over); rule == Life {
			row = life(alive, above, sides, below)
		} else {
			row = rule.nextRow(alive, above, sides, below)
		}
		row &= t.fertileColumns & -(t.fertileRows >> (y & 63) & 1)
		differs := row ^ next[y&63]
		next[y&63], rows, columns = row, rows<<1|one(differs != 0), columns|differs
		below, alive, sides = sides.plus(alive), over, overSides
	}
	return rows, columns
}

// stepLife is stepAny for Life on a plain tile. Nearly all of a long run is spent in its loop.
func (t *tile) stepLife(now uint8, first, end int) (rows, columns uint64) {
	left, middle, right := &t.beside[west].cells[now&1], &t.cells[now&1], &t.beside[east].cells[now&1]
	next := &t.cells[now&1^1]
	_, _, _, _ = left[0], middle[0], right[0], next[0]
	var below tally
	if end < TileSide {
		below = sidesOf(left[end&63], middle[end&63], right[end&63]).plus(middle[end&63])
	} else {
		under, sides := t.row(now, end)
		below = sides.plus(under)
	}
	y := (end - 1) & 63
	sides := sidesOf(left[y], middle[y], right[y])
	for stop := max(first, 1); y >= stop; y-- {
		over := middle[y-1]
		overSides := sidesOf(left[y-1], over, right[y-1])
		alive := middle[y]
		row := life(alive, overSides.plus(over), sides, below)
		below, sides = sides.plus(alive), overSides
		differs := row ^ next[y]
		next[y], rows, columns = row, rows<<1|one(differs != 0), columns|differs
	}
	if first == 0 {
		over, overSides := t.row(now, -1)
		row := life(middle[0], overSides.plus(over), sides, below)
		differs := row ^ next[0]
		next[0], rows, columns = row, rows<<1|one(differs != 0), columns|differs
	}
	return rows, columns
}

// sidesOf counts the left and right neighbors of each cell in a whole word.
func sidesOf(left, middle, right uint64) tally { return pair(middle<<1|left>>63, middle>>1|right<<63) }

// row returns row y, which may be just outside the tile, and the count of each cell's left and right neighbors.
func (t *tile) row(now uint8, y int) (alive uint64, sides tally) {
	left, middle, right := t.beside[west], t, t.beside[east]
	if y < 0 {
		left, middle, right, y = t.beside[northWest], t.beside[north], t.beside[northEast], int(t.lastAbove)
	} else if y > int(t.lastY) {
		left, middle, right, y = t.beside[southWest], t.beside[south], t.beside[southEast], 0
	}
	now, y = now&1, y&63
	alive = middle.cells[now][y]
	return alive, pair(alive<<1|left.cells[now][y]>>(t.lastLeft&63), alive>>1|right.cells[now][y]&1<<(t.lastX&63))
}
