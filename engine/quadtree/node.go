// Package quadtree holds the cells of a plane as a tree of squares. A square that comes many times is held once, so a
// regular pattern can be far larger than memory.
//
// Nodes and trees never change. An edit returns a new tree that shares all it can, and any goroutine may read either.
package quadtree

import (
	"image"
	"math"
	"math/bits"
	"unsafe"
)

// The smallest node is a tile. A node of level n has a side of 2^n.
const (
	TileLevel = 6
	TileSide  = 1 << TileLevel
	MaxLevel  = 62 // the side must fit an int
)

// Grid is the cells of a tile. Bit x of row y is the cell at x,y.
type Grid = [TileSide]uint64

// Node is a square with at least one live cell. An empty square is nil, at any level.
type Node struct {
	quarters [4]*Node // in reading order; none in a tile

	rows     []uint64 // those rows of a tile that have a live cell
	occupied uint64   // which rows they are, one bit each

	level      int
	population int             // it stops at math.MaxInt
	tiles      int             // likewise
	bounds     image.Rectangle // of the live cells, from the top left
}

// NewTile returns a tile with a copy of some cells.
func NewTile(cells *Grid) *Node {
	var columns, occupied uint64
	for y, row := range cells {
		columns |= row
		occupied |= (row | -row) >> (TileSide - 1) << y // the top bit is set for any row but 0
	}
	if occupied == 0 {
		return nil
	}
	n := &Node{level: TileLevel, tiles: 1, occupied: occupied, rows: make([]uint64, bits.OnesCount64(occupied))}
	n.bounds = image.Rect(bits.TrailingZeros64(columns), bits.TrailingZeros64(occupied), bits.Len64(columns), bits.Len64(occupied))
	for i := range n.rows {
		n.rows[i] = cells[bits.TrailingZeros64(occupied)]
		n.population += bits.OnesCount64(n.rows[i])
		occupied &= occupied - 1
	}
	return n
}

// Join returns the node that has some quarters, which are of one level below MaxLevel.
func Join(quarters [4]*Node) *Node {
	if quarters == [4]*Node{} {
		return nil
	}
	n := &Node{quarters: quarters}
	for i, quarter := range quarters {
		if quarter != nil {
			n.level = quarter.level + 1
			n.population = saturatingAdd(n.population, quarter.population)
			n.tiles = saturatingAdd(n.tiles, quarter.tiles)
			n.bounds = n.bounds.Union(quarter.bounds.Add(n.corner(i)))
		}
	}
	return n
}

func saturatingAdd(a, b int) int { return a + min(b, math.MaxInt-a) }

// Level returns the power of two that the side is. The node must not be nil.
func (n *Node) Level() int { return n.level }

// Quarters returns the four nodes inside one that is larger than a tile, in reading order.
func (n *Node) Quarters() [4]*Node {
	if n == nil {
		return [4]*Node{}
	}
	return n.quarters
}

// corner returns the top left of a quarter, from that of n.
func (n *Node) corner(quarter int) image.Point {
	return image.Pt(quarter%2, quarter/2).Mul(1 << (n.level - 1))
}

// Row returns one row of a tile.
func (n *Node) Row(y int) uint64 {
	if n == nil || n.occupied>>y&1 == 0 {
		return 0
	}
	return n.rows[bits.OnesCount64(n.occupied&(1<<y-1))]
}

// Grid returns the cells of a tile.
func (n *Node) Grid() (cells Grid) {
	if n == nil {
		return cells
	}
	rest := n.occupied
	for _, row := range n.rows {
		cells[bits.TrailingZeros64(rest)&(TileSide-1)] = row
		rest &= rest - 1
	}
	return cells
}

// Population returns the number of live cells, or math.MaxInt if there are more.
func (n *Node) Population() int {
	if n == nil {
		return 0
	}
	return n.population
}

// Bytes returns the memory that the node holds, without its quarters.
func (n *Node) Bytes() int {
	if n == nil {
		return 0
	}
	return int(unsafe.Sizeof(*n)) + len(n.rows)*TileSide/8
}
