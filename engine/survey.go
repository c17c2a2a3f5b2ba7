package engine

import (
	"math/bits"

	"lifelesson/engine/parallel"
	"lifelesson/engine/quadtree"
)

// This file reads a world from far away, at a cost that follows what is shown and not the number of cells.

// fewTiles is about as many as can be gone through between two frames.
const fewTiles = 4096

// Large reports whether the world is a tree with so many cells that nobody should wait for a pass through them all.
// Every vast world is large.
func (w *World) Large() bool { return w.tree != nil && w.tree.Tiles() > min(fewTiles, w.maxTiles) }

// CountBlocks cuts r into blocks with a side that is a power of two, and returns the live cells of each in reading order.
// From TileSide up, the counts are exact only if r lies at multiples of side. Otherwise a cell may count for the next block.
func (w *World) CountBlocks(r Rect, side int) (counts []int, size Point) {
	size = r.Size().Add(Pt(side-1, side-1)).Div(side)
	counts = make([]int, size.X*size.Y)
	shift := bits.TrailingZeros(uint(side))
	if side >= TileSide {
		for at, population := range w.Blocks(r, side) {
			middle := Pt(at.X&-side+side/2, at.Y&-side+side/2)
			offset := Clamp(middle, r).Sub(r.Min)
			counts[offset.Y>>shift*size.X+offset.X>>shift] += population
		}
		return counts, size
	}
	for strip := range w.Within(r) {
		start := strip.At.Sub(r.Min)
		row := counts[start.Y>>shift*size.X:]
		for rest := strip.Bits; rest != 0; {
			block := (start.X + bits.TrailingZeros64(rest)) >> shift
			inBlock := rest & (1<<((block+1)<<shift-start.X) - 1)
			row[block] += bits.OnesCount64(inBlock)
			rest &^= inBlock
		}
	}
	return counts, size
}

// Part returns a copy of the world, as tiles, with only the cells inside r. They must be few enough for that.
func (w *World) Part(r Rect) *World {
	part := w.Blank()
	for strip := range w.Within(r) {
		_ = part.Add(strip) // they came from a world
	}
	return part
}

// Nearest returns a live cell inside r at the least Distance from p, if there is any.
func (w *World) Nearest(p Point, r Rect) (cell Point, found bool) {
	s := search{from: p, within: r}
	for i, t := range w.tilesIn(r) {
		parallel.YieldEvery(tilesPerYield, i)
		if s.promising(t.rect()) {
			s.tryTile(t.origin(), &t.cells[w.now])
		}
	}
	if w.tree != nil {
		for tile := range w.tree.Search(p, s.promising) {
			s.tryTile(tile.At, new(tile.Node.Grid()))
		}
	}
	return s.best, s.found
}

// search is the state of Nearest.
type search struct {
	from   Point
	within Rect
	best   Point
	found  bool
}

// promising reports whether a block could hold a better cell.
func (s *search) promising(block Rect) bool {
	block = block.Intersect(s.within)
	return !block.Empty() && (!s.found || Distance(Clamp(s.from, block).Sub(s.from)) < Distance(s.best.Sub(s.from)))
}

func (s *search) tryTile(origin Point, cells *quadtree.Grid) {
	for y, row := range cells {
		for cell := range (Strip{At: origin.Add(Pt(0, y)), Bits: row}).Cells() {
			if s.promising(Square(cell)) {
				s.best = cell
				s.found = true
			}
		}
	}
}
