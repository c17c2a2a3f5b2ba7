package engine

import (
	"math/bits"
	"unsafe"

	"lifelesson/engine/kernel"
	"lifelesson/engine/quadtree"
)

// TileSide is the width and height of the tiles that worlds are stored in. A row of a tile is one word.
const TileSide = quadtree.TileSide

// A coordinate splits into a tile's key, x>>tileShift, and a place in that tile, x&tileMask.
// Unlike / and %, these round a negative coordinate down.
const (
	tileShift = quadtree.TileLevel
	tileMask  = TileSide - 1
)

const lastInTile = TileSide - 1 // the last row or column of a whole tile

// What a tile costs. The overhead is the allocator's rounding up, and the tile's entries in a world's map and lists.
const (
	tileOverhead = 144
	tileBytes    = int(unsafe.Sizeof(tile{})) + tileOverhead
)

// grid holds a tile's cells for one generation. Bit x of grid[y] is the cell at x,y.
type grid = quadtree.Grid

// A tile keeps two generations. A step overwrites the older, and skips each row whose surroundings
// are as they were two generations ago, so still lifes and blinkers cost nothing.
//
// Here and throughout, a set of rows or of columns is a uint64 with one bit for each.
type tile struct {
	changed [2]change // what led to each generation
	edited  uint64    // rows that do not follow from the generation before

	awake    bool  // it is looked at in every step
	frozen   bool  // it has not been edited since the last checkpoint
	sleepers uint8 // the directions in which a tile is asleep or not yet made, one bit each

	neighbors    [len(directions)]*tile // noTile where there is none
	kernel.Frame                        // its ColumnMask and RowMask are what is on the board, and off the dead ring
	key          Point                  // its place, counted in tiles

	cells [2]grid
}

// noTile stands in for every absent tile, so that a step can read its neighbors without a check. It is never written.
var noTile = &tile{}

// otherSlot returns the index of the generation that is not the present one: the last before a step, and the next during it.
func otherSlot(now uint8) uint8 { return now&1 ^ 1 }

// change is how a generation of a tile differs from the one two before it.
type change struct {
	rows       uint64 // the rows that differ
	west, east uint64 // those that differ in the first column, and in the last; after an edit, perhaps more
}

// add records that some rows differ, somewhere in some columns. The columns must not go past lastX.
func (c *change) add(rows, columns uint64, lastX uint8) {
	c.rows |= rows
	c.west |= rows & fill(columns&1)
	c.east |= rows & fill(columns>>(lastX&tileMask))
}

// tileKey returns the key of the tile that holds p.
func tileKey(p Point) Point { return Pt(p.X>>tileShift, p.Y>>tileShift) }

// TileKeys returns the places, counted in tiles, of the tiles that a block of squares lies in. It must not be empty.
func TileKeys(block Rect) Rect {
	last := tileKey(block.Max.Sub(Pt(1, 1)))
	return Rect{Min: tileKey(block.Min), Max: last.Add(Pt(1, 1))}
}

// tileOrder compares two tiles in reading order.
func tileOrder(a, b *tile) int { return ReadingOrder(a.key, b.key) }

// origin returns the tile's top left square.
func (t *tile) origin() Point { return t.key.Mul(TileSide) }

// rect returns the tile's squares, with any that hang over the world's border.
func (t *tile) rect() Rect { return Rect{Max: Pt(TileSide, TileSide)}.Add(t.origin()) }

// height returns how many of the tile's rows are in the world.
func (t *tile) height() int { return int(t.LastY) + 1 }

// usedRows returns the rows that are in the world.
func (t *tile) usedRows(now uint8) []uint64 { return t.cells[now&1][:t.height()] }

// strip returns some cells of row y, in the world's coordinates.
func (t *tile) strip(y int, cells uint64) Strip {
	return Strip{At: t.origin().Add(Pt(0, y)), Bits: cells}
}

// occupied returns the columns and the rows that have a live cell.
func (t *tile) occupied(now uint8) (columns, rows uint64) {
	for y, row := range t.usedRows(now) {
		columns |= row
		rows |= bit(row != 0) << (y & tileMask)
	}
	return columns, rows
}

// population returns the number of live cells.
func (t *tile) population(now uint8) int {
	population := 0
	for _, row := range t.usedRows(now) {
		population += bits.OnesCount64(row)
	}
	return population
}

// bounds returns the smallest block that holds the tile's cells.
func (t *tile) bounds(now uint8) Rect {
	columns, rows := t.occupied(now)
	if rows == 0 {
		return Rect{}
	}
	inTile := Rect{
		Min: Pt(bits.TrailingZeros64(columns), bits.TrailingZeros64(rows)),
		Max: Pt(bits.Len64(columns), bits.Len64(rows)),
	}
	return inTile.Add(t.origin())
}
