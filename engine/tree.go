package engine

import (
	"iter"
	"math/bits"

	"lifelesson/engine/parallel"
	"lifelesson/engine/quadtree"
)

// This file holds the other form that a world on the plane can take: a tree, in which a regular pattern can have far
// more cells than memory could. Reading and editing work on either form.

// FromTree returns a world on the plane, at generation 0. The tree holds some bytes of memory.
// It fails with ErrRuleB0, ErrOutside or ErrTooManyCells.
func FromTree(rule Rule, tree quadtree.Tree, bytes int) (*World, error) {
	w, err := New(Space{}, rule)
	if err != nil {
		return nil, err
	}
	if err := checkTree(tree); err != nil {
		return nil, err
	}
	w.tree = &tree
	w.treeBytes = bytes
	return w, nil
}

// checkTree returns the limit that a tree is past, if any.
func checkTree(tree quadtree.Tree) error {
	switch {
	case !tree.Bounds().In(Space{}.Rect()):
		return ErrOutside
	case tree.Population() > MaxPopulation:
		return ErrTooManyCells
	}
	return nil
}

// Tree returns the cells as a tree.
func (w *World) Tree() quadtree.Tree {
	if w.tree != nil {
		return *w.tree
	}
	return quadtree.Tree{}.Replace(w.Snapshot().tiles...)
}

// Moved returns a copy of a world on the plane, as a tree, with every cell moved by shift.
func (w *World) Moved(shift Point) (*World, error) {
	if !w.Bounds().Add(shift).In(w.space.Rect()) {
		return nil, ErrOutside
	}
	tree, err := w.Tree().Moved(shift, jumpBudget())
	if err != nil {
		return nil, ErrFull
	}
	moved := w.Blank()
	moved.editTree(tree)
	return moved, nil
}

// IsTree reports whether the world is held as a tree. A copy then costs nothing, but a step may take any time.
func (w *World) IsTree() bool { return w.tree != nil }

// Vast reports whether the world has too many cells to go through them all. Only a tree can.
// Cells, Strips, Fates and whatever calls them must not be used on it, nor Within on a large block.
func (w *World) Vast() bool { return w.tree != nil && w.tree.Tiles() > w.maxTiles }

// AsTiles returns w if it is held as tiles, and otherwise a copy that is, in which looking up cells is faster.
// The world must not be vast.
func (w *World) AsTiles() *World {
	if w.tree == nil {
		return w
	}
	return w.cloneAsTiles()
}

func (w *World) cloneAsTiles() *World {
	clone := w.Clone()
	clone.unpack()
	return clone
}

// pack makes a world of tiles a tree. It leaves the tiles themselves as they were.
func (w *World) pack() {
	if w.tree != nil {
		return
	}
	s := w.Snapshot()
	s.tree = new(quadtree.Tree{}.Replace(s.tiles...))
	s.tiles = nil
	s.ledger.perTile = s.ledger.perGeneration / float64(max(s.tree.Tiles(), 1))
	s.ledger.packedTiles = s.tree.Tiles()
	maxTiles := w.maxTiles
	*w = *s.World()
	w.maxTiles = maxTiles
	w.treeBytes = s.bytes
}

// PutOnScreen says that the world is drawn often, which takes no time for a tree but long for many tiles.
// A large tree then stays one, unless it came from nearly as many tiles. It holds until the world next becomes tiles.
func (w *World) PutOnScreen() { w.ledger.onScreen = true }

// canUnpack reports whether a tree would leave plenty of room as tiles, and may become them.
func (w *World) canUnpack() bool {
	const mostGrowth = 4
	kept := w.ledger.onScreen && w.Large() && w.tree.Tiles() > mostGrowth*w.ledger.packedTiles
	return !kept && w.tree.Tiles() <= w.maxTiles/2
}

// unpack makes a tree a world of tiles.
func (w *World) unpack() {
	if w.tree == nil {
		return
	}
	for tile := range w.tree.Within(w.tree.Bounds(), quadtree.TileLevel) {
		w.addTile(tile)
	}
	w.tree = nil
	w.treeBefore = nil
	w.treeBytes = 0
	w.frozen = nil
}

// addToTree makes some cells alive in one row of a tile.
func (w *World) addToTree(key Point, y int, cells uint64) {
	origin := key.Mul(TileSide)
	rows := w.tree.TileAt(origin).Grid()
	rows[y] |= cells
	w.editTree(w.tree.Replace(quadtree.Placed{At: origin, Node: quadtree.NewTile(&rows)}))
}

// editTree replaces the tree with one that differs along a path or so from the root.
func (w *World) editTree(tree quadtree.Tree) {
	const pathBytes = 4096
	w.tree = &tree
	w.treeBefore = nil
	w.ledger.nearLimit = false
	w.treeBytes += pathBytes
}

// treeStrips yields the live cells of a tree in reading order.
func treeStrips(tree quadtree.Tree) iter.Seq[Strip] {
	return func(yield func(Strip) bool) {
		for band := range tree.Bands() {
			for y := range TileSide {
				for i, tile := range band {
					parallel.YieldEvery(stripsPerYield, y*len(band)+i)
					row := tile.Node.Row(y)
					if row != 0 && !yield(Strip{At: tile.At.Add(Pt(0, y)), Bits: row}) {
						return
					}
				}
			}
		}
	}
}

// Blocks yields, in no set order, some square of each block that has live cells in r, and how many the block has in all.
// The blocks lie at multiples of side, which is a power of two from TileSide up. A block may come in several parts.
// On a tree, its cost follows the number of blocks, and not of cells.
func (w *World) Blocks(r Rect, side int) iter.Seq2[Point, int] {
	return func(yield func(Point, int) bool) {
		for _, t := range w.tilesIn(r) {
			if population := t.population(w.now); population > 0 && !yield(t.origin(), population) {
				return
			}
		}
		if w.tree == nil {
			return
		}
		for block := range w.tree.Within(r, bits.TrailingZeros(uint(side))) {
			if !yield(block.At, block.Node.Population()) {
				return
			}
		}
	}
}
