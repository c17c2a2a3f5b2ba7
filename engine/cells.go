package engine

import (
	"iter"
	"math/bits"
	"slices"

	"lifelesson/engine/parallel"
	"lifelesson/engine/quadtree"
)

// Alive reports whether there is a live cell at p.
func (w *World) Alive(p Point) bool { return w.rowAt(p)>>(p.X&tileMask)&1 != 0 }

// rowAt returns the row of a tile that p is in.
func (w *World) rowAt(p Point) uint64 {
	if w.tree != nil {
		return w.tree.TileAt(p).Row(p.Y & tileMask)
	}
	t := w.byKey[tileKey(p)]
	if t == nil {
		return 0
	}
	return t.cells[w.now][p.Y&tileMask]
}

// Population returns the number of live cells.
func (w *World) Population() int {
	if w.tree != nil {
		return w.tree.Population()
	}
	population := 0
	for i, t := range w.tiles {
		parallel.YieldEvery(tilesPerYield, i)
		population += t.population(w.now)
	}
	return population
}

// Empty reports whether no cell is alive.
func (w *World) Empty() bool {
	if w.tree != nil {
		return w.tree.Population() == 0
	}
	for _, t := range w.tiles {
		if t.cells[w.now] != (grid{}) {
			return false
		}
	}
	return true
}

// Bounds returns the smallest block that holds every live cell.
func (w *World) Bounds() Rect {
	if w.tree != nil {
		return w.tree.Bounds()
	}
	if len(w.tiles) == 0 {
		return Rect{}
	}
	// Tiles inside the bounds so far cannot move them, and the newest tiles tend to be the outermost.
	bounds := w.tiles[0].bounds(w.now)
	for _, t := range slices.Backward(w.tiles) {
		if !t.rect().In(bounds) {
			bounds = bounds.Union(t.bounds(w.now))
		}
	}
	return bounds
}

// Turnover returns how many cells the last step gave birth to and killed. After an edit or a jump, both are 0.
func (w *World) Turnover() (births, deaths int) {
	if w.treeBefore != nil {
		survivors := quadtree.Shared(*w.treeBefore, *w.tree)
		return w.tree.Population() - survivors, w.treeBefore.Population() - survivors
	}
	for _, t := range w.tiles {
		if t.edited != 0 {
			return 0, 0
		}
		for y, row := range t.usedRows(w.now) {
			before := t.cells[otherSlot(w.now)][y]
			births += bits.OnesCount64(row &^ before)
			deaths += bits.OnesCount64(before &^ row)
		}
	}
	return births, deaths
}

// Cells yields the live cells in reading order.
func (w *World) Cells() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for strip := range w.Strips() {
			for p := range strip.Cells() {
				if !yield(p) {
					return
				}
			}
		}
	}
}

// Strips yields the live cells a strip at a time, in reading order.
func (w *World) Strips() iter.Seq[Strip] {
	if w.tree != nil {
		return treeStrips(*w.tree)
	}
	return func(yield func(Strip) bool) {
		tiles := slices.Clone(w.tiles)
		parallel.SortFunc(tiles, tileOrder)
		strips := 0
		for len(tiles) > 0 {
			band := topBand(tiles)
			tiles = tiles[len(band):]
			for y := range band[0].height() {
				for _, t := range band {
					row := t.cells[w.now][y]
					if row == 0 {
						continue
					}
					if !yield(t.strip(y, row)) {
						return
					}
					parallel.YieldEvery(stripsPerYield, strips)
					strips++
				}
			}
		}
	}
}

// topBand returns the tiles that are level with the first. The tiles must be in reading order.
func topBand(tiles []*tile) []*tile {
	for i, t := range tiles {
		if t.key.Y != tiles[0].key.Y {
			return tiles[:i]
		}
	}
	return tiles
}

// Within yields the live cells inside r, in no set order. Its cost follows the smaller of r and the world.
func (w *World) Within(r Rect) iter.Seq[Strip] {
	return func(yield func(Strip) bool) {
		grids := 0
		for origin, cells := range w.gridsIn(r) {
			parallel.YieldEvery(tilesPerYield, grids)
			grids++
			part := r.Sub(origin).Intersect(Rect{Max: Pt(TileSide, TileSide)})
			columns := bitRange(part.Min.X, part.Dx())
			for y := part.Min.Y; y < part.Max.Y; y++ {
				row := cells[y] & columns
				if row != 0 && !yield(Strip{At: origin.Add(Pt(0, y)), Bits: row}) {
					return
				}
			}
		}
	}
}

// gridsIn yields the top left and the cells of each tile that overlaps r. The cells are good until the next are yielded.
func (w *World) gridsIn(r Rect) iter.Seq2[Point, *grid] {
	return func(yield func(Point, *grid) bool) {
		for _, t := range w.tilesIn(r) {
			if !yield(t.origin(), &t.cells[w.now]) {
				return
			}
		}
		if w.tree == nil {
			return
		}
		var cells grid
		for tile := range w.tree.Within(r, quadtree.TileLevel) {
			cells = tile.Node.Grid()
			if !yield(tile.At, &cells) {
				return
			}
		}
	}
}
