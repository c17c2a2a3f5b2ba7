package engine

import "math/bits"

// tally is a count of 0 to 3 for each of 64 cells, as two bit planes.
type tally struct{ ones, twos uint64 }

func add(a, b, c uint64) tally { return tally{a ^ b ^ c, a&b | (a^b)&c} }

// step works out the due rows of the next generation from generation now.
func (t *tile) step(rule Rule, now uint8) {
	next := &t.cells[now^1]
	t.changed = change{}
	for due := t.due & (2<<t.lastY - 1); due != 0; {
		first := bits.TrailingZeros64(due)
		end := first + bits.TrailingZeros64(^(due >> first))
		due &^= 1<<end - 1

		above, level := t.tallyRow(now, first-1), t.tallyRow(now, first)
		for y := first; y < end; y++ {
			below := t.tallyRow(now, y+1)
			row := rule.nextRow(t.cells[now][y], above, level, below) & t.fertileColumns & -(t.fertileRows >> y & 1)
			t.changed.note(y, row^next[y], t.lastX)
			next[y] = row
			above, level = level, below
		}
	}
	t.due = 0
}

func (c *change) note(y int, differs uint64, lastX uint8) {
	c.rows |= min(differs, 1) << y
	c.west |= differs & 1 << y
	c.east |= differs >> lastX << y
}

// tallyRow counts each cell of row y with its left and right neighbors. The row may be just outside the tile.
func (t *tile) tallyRow(now uint8, y int) tally {
	left, middle, right := t.beside[west], t, t.beside[east]
	if y < 0 {
		left, middle, right = t.beside[northWest], t.beside[north], t.beside[northEast]
		y = int(max(left.lastY, middle.lastY, right.lastY))
	} else if y > int(t.lastY) {
		left, middle, right, y = t.beside[southWest], t.beside[south], t.beside[southEast], 0
	}
	row := middle.cells[now][y]
	return add(row<<1|left.cells[now][y]>>left.lastX, row, row>>1|right.cells[now][y]&1<<t.lastX)
}

// nextRow applies the rule to 64 cells at once, given the tallies of their own row and those above and below.
func (r Rule) nextRow(alive uint64, above, level, below tally) (next uint64) {
	low, high := add(above.ones, level.ones, below.ones), add(above.twos, level.twos, below.twos)
	ones, twos, carry := low.ones, low.twos^high.ones, low.twos&high.ones
	fours, eights := high.twos^carry, high.twos&carry
	// The totals count the cell itself, so survival looks one higher.
	birth, survival := uint64(r.Birth), uint64(r.Survival)<<1
	for totals := birth | survival; totals != 0; totals &= totals - 1 {
		n := uint64(bits.TrailingZeros64(totals))
		differs := (ones ^ -(n & 1)) | (twos ^ -(n >> 1 & 1)) | (fours ^ -(n >> 2 & 1)) | (eights ^ -(n >> 3))
		next |= (alive&-(survival>>n&1) | ^alive&-(birth>>n&1)) &^ differs
	}
	return next
}
