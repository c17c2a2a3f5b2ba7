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

// polynomial is any rule as a sum, by exclusive or, of products of five bits: whether the cell is alive,
// and the ones, twos, fours and eights of its count. Each coefficient is all ones or all zeros.
type polynomial [18]uint64

// polynomialOf finds the coefficients from the rule's answer for each case.
func polynomialOf(rule Rule) *polynomial {
	var p polynomial
	for i := range p {
		p[i] = -one(rule.Next(i&1 != 0, i>>1))
	}
	for bit := 1; bit < len(p); bit <<= 1 {
		for i := range p {
			if i&bit != 0 {
				p[i] ^= p[i^bit]
			}
		}
	}
	return &p
}

// lines is room to count the rows of a tile, and the row on each side of it: row y is at y+1.
// Counting, judging and storing in turn keeps each loop within the processor's registers.
type lines struct {
	sideOnes, sideTwos   [TileSide + 2]uint64 // each cell's left and right neighbors
	wholeOnes, wholeTwos [TileSide + 2]uint64 // those and the cell itself
	next                 rows
}

func (l *lines) set(i uint, left, alive, right uint64) {
	sides := pair(left, right)
	whole := sides.plus(alive)
	l.sideOnes[i], l.sideTwos[i], l.wholeOnes[i], l.wholeTwos[i] = sides.ones, sides.twos, whole.ones, whole.twos
}

// around returns the neighbors of the cells in row y.
func (l *lines) around(y int) (above, sides, below tally) {
	return tally{l.wholeOnes[y], l.wholeTwos[y]}, tally{l.sideOnes[y+1], l.sideTwos[y+1]}, tally{l.wholeOnes[y+2], l.wholeTwos[y+2]}
}

// step works out some rows of the generation after now, and returns how they differ from the generation before it.
func (t *tile) step(rule *polynomial, now uint8, due uint64, counted *lines) (c change) {
	next := &t.cells[now&1^1]
	for ring := due &^ t.fertileRows; ring != 0; ring &= ring - 1 {
		y := bits.TrailingZeros64(ring) & 63
		c.note(one(next[y] != 0)<<y, next[y], t.lastX)
		next[y] = 0
	}
	due &= t.fertileRows
	for due |= due << 1 & (due >> 1); due != 0; { // a gap of one row costs more than the row
		first := bits.TrailingZeros64(due) & 63
		end := first + bits.TrailingZeros64(^(due >> first))
		due &= due + 1<<first
		t.count(now, first-1, end+1, counted)
		counted.judge(rule, &t.cells[now&1], first, end)
		changed, columns := counted.store(next, t.fertileColumns, first, end)
		c.note(changed<<first, columns, t.lastX)
	}
	return c
}

// count fills in the lines of the rows from first up to end, which may reach one row outside the tile.
func (t *tile) count(now uint8, first, end int, counted *lines) {
	line := func(i, y int, left, middle, right *tile) {
		alive := middle.cells[now&1][y&63]
		counted.set(uint(i), alive<<1|left.cells[now&1][y&63]>>(t.lastLeft&63), alive, alive>>1|right.cells[now&1][y&63]&1<<(t.lastX&63))
	}
	if first < 0 {
		line(0, int(t.lastAbove), t.beside[northWest], t.beside[north], t.beside[northEast])
	}
	if end > int(t.lastY)+1 {
		line(end, 0, t.beside[southWest], t.beside[south], t.beside[southEast])
	}
	first, end = max(first, 0), min(end, int(t.lastY&63)+1)
	if t.lastX&t.lastLeft != 63 {
		for y := first; y < end; y++ {
			line(y+1, y, t.beside[west], t, t.beside[east])
		}
		return
	}
	// The same, where the shifts are constants.
	left, middle, right := t.beside[west].cells[now&1][:], t.cells[now&1][:], t.beside[east].cells[now&1][:]
	for y, stop := uint(first), uint(end-1)&63; y <= stop; y++ {
		alive := middle[y]
		counted.set(y+1, alive<<1|left[y]>>63, alive, alive>>1|right[y]<<63)
	}
}

// judge fills in the next generation of the rows from first up to end.
// A nil rule is Life.
func (l *lines) judge(rule *polynomial, alive *rows, first, end int) {
	if rule == nil {
		l.judgeLife(alive, first, end)
		return
	}
	for y := first; y < end; y++ {
		above, sides, below := l.around(y & 63)
		low, high := pair(above.ones, below.ones).plus(sides.ones), pair(above.twos, below.twos).plus(sides.twos)
		twos := pair(low.twos, high.ones)
		fours, cell := pair(twos.twos, high.twos), alive[y&63]
		term := func(i int) uint64 { return rule[i] ^ cell&rule[i+1] }
		l.next[y&63] = term(0) ^ low.ones&term(2) ^ twos.ones&(term(4)^low.ones&term(6)) ^
			fours.ones&(term(8)^low.ones&term(10)^twos.ones&(term(12)^low.ones&term(14))) ^ fours.twos&term(16)
	}
}

func (l *lines) judgeLife(alive *rows, first, end int) {
	_, _ = l.next[0], alive[0] // one check for nil, and none in the loop
	for y, last := uint(first), uint(end-1)&63; y <= last; y++ {
		above, sides, below := l.around(int(y))
		l.next[y] = life(alive[y], above, sides, below)
	}
}

// store puts the judged rows over those of two generations ago.
// It returns the rows that this changes, counted from first, and the columns.
func (l *lines) store(into *rows, fertile uint64, first, end int) (changed, columns uint64) {
	_, _ = l.next[0], into[0]
	for y, first := (end-1)&63, first&63; y >= first; y-- {
		row := l.next[y&63] & fertile
		differs := into[y&63] ^ row
		into[y&63], changed, columns = row, changed<<1+one(differs != 0), columns|differs
	}
	return changed, columns
}
