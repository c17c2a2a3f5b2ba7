package census

import (
	"cmp"
	"math"
	"math/bits"

	"lifelesson/engine"
	"lifelesson/engine/parallel"
)

// A cellIndex keeps its cells in blocks of 8x8 squares.
const (
	blockShift = 3
	blockSide  = 1 << blockShift
	blockMask  = blockSide - 1
)

// maxRecentSide bounds the table of recent blocks. It is enough for the front of a search across a large soup.
const maxRecentSide = 64

// cellIndex numbers the live cells of a board from 0, and lets a search take each of them once.
type cellIndex struct {
	space  engine.Space
	blocks map[engine.Point]*block
	all    []*block

	// A square table of the blocks that were last looked up, by the low bits of their keys. It is far quicker than the map.
	recent     []recentBlock
	recentSide int
}

// block has a bit for each of its squares, in reading order.
type block struct {
	live    uint64
	untaken uint64
	first   int // the number of its first cell
}

// noBlock stands in for every empty block. It is never written.
var noBlock = &block{}

type recentBlock struct {
	key   engine.Point
	block *block
}

func blockOf(square engine.Point) (key engine.Point, bit uint64) {
	key = engine.Pt(square.X>>blockShift, square.Y>>blockShift)
	return key, 1 << (square.Y&blockMask*blockSide + square.X&blockMask)
}

func newCellIndex(w *engine.World) *cellIndex {
	x := &cellIndex{space: w.Space(), blocks: map[engine.Point]*block{}}
	for strip := range w.Strips() {
		for left := 0; strip.Bits>>left != 0; left += blockSide {
			x.add(strip.At.Add(engine.Pt(left, 0)), uint8(strip.Bits>>left))
		}
	}
	cells := 0
	for i, b := range x.all {
		parallel.YieldEvery(copiesPerYield, i)
		b.first = cells
		cells += bits.OnesCount64(b.live)
	}
	x.recentSide = min(1<<(bits.Len(uint(len(x.all)))/2+1), maxRecentSide)
	x.recent = make([]recentBlock, x.recentSide*x.recentSide)
	x.putBack()
	return x
}

// add puts in one row of a block. A world's strips start at the left of a tile, and so of a block.
func (x *cellIndex) add(left engine.Point, row uint8) {
	if row == 0 {
		return
	}
	key, bit := blockOf(left)
	b := x.blocks[key]
	if b == nil {
		b = &block{}
		x.blocks[key] = b
		x.all = append(x.all, b)
	}
	b.live |= uint64(row) * bit
}

// putBack makes every cell untaken.
func (x *cellIndex) putBack() {
	for i, b := range x.all {
		parallel.YieldEvery(copiesPerYield, i)
		b.untaken = b.live
	}
}

func (x *cellIndex) blockAt(key engine.Point) *block {
	mask := x.recentSide - 1
	r := &x.recent[key.Y&mask*x.recentSide+key.X&mask]
	if r.block == nil || r.key != key {
		*r = recentBlock{key: key, block: cmp.Or(x.blocks[key], noBlock)}
	}
	return r.block
}

// onBoard is Space.Locate, without its divisions for a square that needs none.
func (x *cellIndex) onBoard(square engine.Point) engine.Point {
	if x.space.Edge != engine.Wrap || square.In(engine.Rect{Max: x.space.Size}) {
		return square
	}
	return x.space.Locate(square)
}

// number returns the number of the cell that a square stands for, or false if there is none.
func (x *cellIndex) number(square engine.Point) (int, bool) {
	key, bit := blockOf(x.onBoard(square))
	b := x.blockAt(key)
	return b.first + bits.OnesCount64(b.live&(bit-1)), b.live&bit != 0
}

// take takes the cell that a square stands for, and reports whether it was there to take.
func (x *cellIndex) take(square engine.Point) bool {
	key, bit := blockOf(x.onBoard(square))
	b := x.blockAt(key)
	if b.untaken&bit == 0 {
		return false
	}
	b.untaken &^= bit
	return true
}

// takeNear takes the untaken cells within reach of a square, and appends them to a list, a block at a time.
// Under wrap, it gives those across the edge as if the board went on.
func (x *cellIndex) takeNear(list cellList, square engine.Point, reach int) cellList {
	center := x.onBoard(square)
	first := center.Sub(engine.Pt(reach, reach))
	last := center.Add(engine.Pt(reach, reach))
	if x.onBoard(first) != first || x.onBoard(last) != last {
		for near := range engine.Squares(engine.Square(square).Inset(-reach)) {
			if x.take(near) {
				list = append(list, near)
			}
		}
		return list
	}
	for keyY := first.Y >> blockShift; keyY <= last.Y>>blockShift; keyY++ {
		for keyX := first.X >> blockShift; keyX <= last.X>>blockShift; keyX++ {
			key := engine.Pt(keyX, keyY)
			origin := key.Mul(blockSide)
			b := x.blockAt(key)
			for taken := b.untaken & window(first.Sub(origin), last.Sub(origin)); taken != 0; taken &= taken - 1 {
				i := bits.TrailingZeros64(taken)
				b.untaken &^= 1 << i
				list = append(list, origin.Add(engine.Pt(i&blockMask, i>>blockShift)).Add(square.Sub(center)))
			}
		}
	}
	return list
}

// window returns the bits of a block from one of its squares to another, across and down. They may lie outside it.
func window(first, last engine.Point) uint64 {
	const everyRow = 0x0101010101010101
	columns := uint8(math.MaxUint8) << uint(max(first.X, 0)) & (math.MaxUint8 >> uint(max(blockMask-last.X, 0)))
	rows := uint64(math.MaxUint64) << uint(max(first.Y, 0)*blockSide) & (math.MaxUint64 >> uint(max(blockMask-last.Y, 0)*blockSide))
	return uint64(columns) * everyRow & rows
}
