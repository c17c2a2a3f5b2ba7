package engine

// rowBuffer is the working memory for stepping a run of rows in one tile. A run is counted, then the rule is applied,
// then it is stored. As three loops, each keeps its values within the processor's registers.
//
// The counts reach one row past the tile each way, so row y is at index y+1.
type rowBuffer struct {
	sideOnes, sideTwos   [TileSide + 2]uint64 // a bitSum of each cell's left and right neighbors
	wholeOnes, wholeTwos [TileSide + 2]uint64 // of those and the cell itself, which is what the rows above and below see
	next                 grid
}

// count fills in the counts of a tile's rows from first up to end. They may reach one row outside the tile.
func (b *rowBuffer) count(t *tile, now uint8, first, end int) {
	// Shifting a row by one lines each cell up with a neighbor. The bit that comes in at the end is from the next tile.
	countRow := func(index, y int, westTile, middleTile, eastTile *tile) {
		alive := middleTile.cells[now&1][y&tileMask]
		fromWest := westTile.cells[now&1][y&tileMask] >> (t.westLastX & tileMask)
		fromEast := (eastTile.cells[now&1][y&tileMask] & 1) << (t.lastX & tileMask)
		b.setCounts(uint(index), alive<<1|fromWest, alive, alive>>1|fromEast)
	}
	if first < 0 {
		countRow(0, int(t.northLastY), t.neighbors[northWest], t.neighbors[north], t.neighbors[northEast])
	}
	if end > t.height() {
		countRow(end, 0, t.neighbors[southWest], t.neighbors[south], t.neighbors[southEast])
	}
	first = max(first, 0)
	end = min(end, t.height())
	if t.lastX != lastInTile || t.westLastX != lastInTile {
		for y := first; y < end; y++ {
			countRow(y+1, y, t.neighbors[west], t, t.neighbors[east])
		}
		return
	}

	// The same for tiles of full width, which is nearly all of them. It is faster because the shifts are constants.
	westRows := t.neighbors[west].cells[now&1][:]
	rows := t.cells[now&1][:]
	eastRows := t.neighbors[east].cells[now&1][:]
	last := uint(end-1) & tileMask
	for y := uint(first); y <= last; y++ {
		alive := rows[y]
		b.setCounts(y+1, alive<<1|westRows[y]>>lastInTile, alive, alive>>1|eastRows[y]<<lastInTile)
	}
}

// setCounts adds up one row, given each cell's left neighbor, the cell, and its right neighbor.
func (b *rowBuffer) setCounts(index uint, left, alive, right uint64) {
	sides := add2(left, right)
	whole := sides.plus(alive)
	b.sideOnes[index] = sides.ones
	b.sideTwos[index] = sides.twos
	b.wholeOnes[index] = whole.ones
	b.wholeTwos[index] = whole.twos
}

// neighbors returns the counts around the cells of row y.
func (b *rowBuffer) neighbors(y int) (above, sides, below bitSum) {
	above = bitSum{ones: b.wholeOnes[y], twos: b.wholeTwos[y]}
	sides = bitSum{ones: b.sideOnes[y+1], twos: b.sideTwos[y+1]}
	below = bitSum{ones: b.wholeOnes[y+2], twos: b.wholeTwos[y+2]}
	return above, sides, below
}

// applyLife fills in the next generation of the counted rows from first up to end, under Life.
func (b *rowBuffer) applyLife(cells *grid, first, end int) {
	// Reading through both pointers here takes the compiler's nil checks out of the loop.
	_ = b.next[0]
	_ = cells[0]
	last := uint(end-1) & tileMask
	for y := uint(first); y <= last; y++ {
		above, sides, below := b.neighbors(int(y))
		b.next[y] = nextLife(cells[y], above, sides, below)
	}
}

// applyRule is applyLife for any rule.
func (b *rowBuffer) applyRule(rule *polynomial, cells *grid, first, end int) {
	for y := first; y < end; y++ {
		// Add the three sums as on paper, a digit at a time. Each carry is the twos of a bitSum.
		above, sides, below := b.neighbors(y & tileMask)
		low := add2(above.ones, below.ones).plus(sides.ones)
		high := add2(above.twos, below.twos).plus(sides.twos)
		middle := add2(low.twos, high.ones)
		top := add2(middle.twos, high.twos)
		ones := low.ones
		twos := middle.ones
		fours := top.ones
		eights := top.twos

		// Evaluate the polynomial with its factors taken out, as in Horner's method.
		alive := cells[y&tileMask]
		withoutFours := rule.termWithOnes(0, alive, ones) ^ twos&rule.termWithOnes(hasTwos, alive, ones)
		withFours := rule.termWithOnes(hasFours, alive, ones) ^ twos&rule.termWithOnes(hasFours|hasTwos, alive, ones)
		b.next[y&tileMask] = withoutFours ^ fours&withFours ^ eights&rule.term(hasEights, alive)
	}
}

// store puts the new rows from first up to end over those of two generations ago.
// It returns the rows that this changes, counted from first, and the columns.
func (b *rowBuffer) store(into *grid, columnMask uint64, first, end int) (rows, columns uint64) {
	// As in applyLife.
	_ = b.next[0]
	_ = into[0]
	first &= tileMask
	// Going upward, each row's bit can be shifted in at the bottom.
	for y := (end - 1) & tileMask; y >= first; y-- {
		row := b.next[y&tileMask] & columnMask
		differs := into[y&tileMask] ^ row
		into[y&tileMask] = row
		rows = rows<<1 + bit(differs != 0)
		columns |= differs
	}
	return rows, columns
}
