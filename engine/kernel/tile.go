package kernel

// TileSide is the width and height of a tile.
const TileSide = 64

const lastInTile = TileSide - 1

// Cells is two generations of a tile. Bit x of row y is the cell at x,y.
type Cells = [2][TileSide]uint64

// Frame is what a kernel needs to know of a tile. A set of rows or of columns has one bit for each.
type Frame struct {
	// The tile's cells are in the middle, and those of its neighbors are around them, by row and then by column.
	// None is nil, and the same cells may be in several places. No tile has a live cell past its last column.
	Around [3][3]*Cells

	// Where a cell can be alive after a step. The rows are all of the tile's, but for perhaps the first and the last.
	ColumnMask, RowMask uint64

	LastX, LastY          uint8 // TileSide-1, but less where the world ends inside the tile
	WestLastX, NorthLastY uint8 // the same of the tiles to the west and north
}

// minHeightForAVX2 leaves the four rows that the assembly takes at a time, even with two masked out.
const minHeightForAVX2 = 6

// StepTile works out some rows of the generation after now, which is 0 or 1, and writes them over the other generation.
// The rows must be in the RowMask, and it may work out others in the mask as well. It writes to no other tile.
//
// It returns the rows that the writing changed, and those that it changed in the first column and in the last.
func (r *Rule) StepTile(f *Frame, now uint8, rows uint64) (changed, west, east uint64) {
	slot := int(now & 1)
	switch {
	case rows == 0:
		return 0, 0, 0
	case UseAVX2 && f.LastY >= minHeightForAVX2-1:
		if r.isLife {
			return stepTileLifeAVX2(r, f, slot, rows)
		}
		return stepTileAnyRuleAVX2(r, f, slot, rows)
	case f.LastX&f.WestLastX == lastInTile:
		if r.isLife {
			return r.stepWideTileLife(f, slot, rows)
		}
		return r.stepWideTileAnyRule(f, slot, rows)
	case r.isLife:
		return r.stepTileLife(f, slot, rows)
	default:
		return r.stepTileAnyRule(f, slot, rows)
	}
}

// line is one generation of three tiles that lie side by side.
type line struct{ west, middle, east *[TileSide]uint64 }

// line returns the tiles in row 0, 1 or 2 of the frame.
func (f *Frame) line(row, now int) line {
	tiles := &f.Around[row]
	return line{west: &tiles[0][now&1], middle: &tiles[1][now&1], east: &tiles[2][now&1]}
}

// row returns the three words of row y.
func (l line) row(y int) (west, middle, east uint64) {
	return l.west[y&lastInTile], l.middle[y&lastInTile], l.east[y&lastInTile]
}

// nonzero returns 1, or 0 for 0. It compiles to no branch.
func nonzero(word uint64) uint64 {
	if word != 0 {
		return 1
	}
	return 0
}
