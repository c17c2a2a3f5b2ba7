package engine

import (
	"math/bits"
	"slices"

	"lifelesson/engine/parallel"
	"lifelesson/engine/quadtree"
)

// Set makes the cell at p alive or dead. Making one alive can fail, as Add does.
func (w *World) Set(p Point, alive bool) error {
	if alive {
		return w.Add(Strip{At: p, Bits: 1})
	}
	if w.tree != nil {
		w.Erase(Square(p))
	} else if w.Alive(p) {
		w.flip(w.byKey[tileKey(p)], p.Y&tileMask, 1<<(p.X&tileMask))
	}
	return nil
}

// Add makes the cells of a strip alive. If it fails at a limit, it has added none.
func (w *World) Add(s Strip) error {
	if s.Bits == 0 {
		return nil
	}
	if !s.Rect().In(w.space.Rect()) {
		return ErrOutside
	}
	if w.tree == nil && !w.hasRoomFor(s.Rect()) {
		return ErrFull
	}
	if w.tree != nil && w.tree.Population()+bits.OnesCount64(s.Bits) > MaxPopulation {
		return ErrTooManyCells
	}
	// A strip can start anywhere, so it may run on into a second tile.
	key := tileKey(s.At)
	x := s.At.X & tileMask
	y := s.At.Y & tileMask
	for _, part := range [2]uint64{s.Bits << x, s.Bits >> (TileSide - x)} {
		switch {
		case part == 0:
		case w.tree != nil:
			w.addToTree(key, y, part)
		default:
			t := w.ensureTile(key)
			w.flip(t, y, part&^t.cells[w.now][y])
		}
		key.X++
	}
	return nil
}

// Paste adds the live cells of another world, moved by shift. It stops at the first that does not fit.
func (w *World) Paste(other *World, shift Point) error {
	if w.tree != nil {
		return w.pasteOnTree(other, shift)
	}
	for strip := range other.Strips() {
		strip.At = strip.At.Add(shift)
		if err := w.Add(strip); err != nil {
			return err
		}
	}
	return nil
}

// pasteOnTree changes all the tiles at once, since each change to a tree copies a path from its root.
func (w *World) pasteOnTree(other *World, shift Point) error {
	added := w.Blank()
	if err := added.Paste(other, shift); err != nil {
		return err
	}
	var tiles []quadtree.Placed
	bytes := 0
	for i, t := range added.tiles {
		parallel.YieldEvery(tilesPerYield, i)
		cells := w.tree.TileAt(t.origin()).Grid()
		for y, row := range t.cells[added.now] {
			cells[y] |= row
		}
		tiles = append(tiles, quadtree.Placed{At: t.origin(), Node: quadtree.NewTile(&cells)})
		bytes += tiles[i].Node.Bytes()
	}
	tree := w.tree.Replace(tiles...)
	if err := checkTree(tree); err != nil {
		return err
	}
	w.editTree(tree)
	w.treeBytes += bytes
	return nil
}

// Erase kills every cell inside r.
func (w *World) Erase(r Rect) {
	if w.tree != nil {
		w.editTree(w.tree.Without(r))
		return
	}
	for i, strip := range slices.Collect(w.Within(r)) {
		parallel.YieldEvery(tilesPerYield*TileSide, i)
		w.flip(w.byKey[tileKey(strip.At)], strip.At.Y&tileMask, strip.Bits)
	}
}

// flip inverts some cells in row y of a tile. Every edit goes through it, so that the next step sees the change.
func (w *World) flip(t *tile, y int, cells uint64) {
	if t.edited == 0 { // once between steps is enough
		w.wakeAround(t)
	}
	t.cells[w.now][y] ^= cells
	t.edited |= 1 << y
	t.frozen = false
	t.changed[w.now].add(1<<y, cells, t.LastX)
}
