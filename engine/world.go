package engine

import (
	"math"

	"lifelesson/engine/kernel"
	"lifelesson/engine/quadtree"
)

// World is a board of cells under one rule, at one generation.
type World struct {
	space      Space
	rule       Rule
	kernel     *kernel.Rule
	generation int

	// On the plane, the cells may be a tree, as they are after a jump. Then there are no tiles.
	tree       *quadtree.Tree
	treeBefore *quadtree.Tree // a generation ago, if the last jump was of just one
	treeBytes  int            // what the tree does not share with the last checkpoint
	ledger     ledger

	tiles  []*tile // oldest first
	byKey  map[Point]*tile
	awake  []*tile // the tiles that a step looks at
	wakers []*tile // the tiles whose last change may touch a sleeping one, which the next step must wake

	frozen []quadtree.Placed // each tile at the last checkpoint, until the next step

	steps          int   // how many have been worked out, to time the cleanups
	now            uint8 // which of each tile's two generations is the present: 0 or 1
	tilesAfterDrop int   // how many tiles were left when the empty ones were last dropped

	maxTiles  int
	nearLimit bool // a tile has been made at the plane's coordinate limit
}

// New returns an empty world at generation 0. It fails with ErrRuleB0 or ErrSize.
func New(space Space, rule Rule) (*World, error) {
	if rule.Birth.Has(0) {
		return nil, ErrRuleB0
	}
	if !space.HasSize() {
		return Plane(rule), nil
	}
	if min(space.Size.X, space.Size.Y) < 1 || max(space.Size.X, space.Size.Y) > MaxSide {
		return nil, ErrSize
	}
	return newWorld(space, rule, 0), nil
}

// Plane returns an empty infinite world. The rule must not have B0.
func Plane(rule Rule) *World { return newWorld(Space{}, rule, 0) }

func newWorld(space Space, rule Rule, generation int) *World {
	w := &World{space: space, rule: rule, generation: generation, byKey: map[Point]*tile{}, maxTiles: TileLimit()}
	w.kernel = kernel.Compile(rule.Next)
	return w
}

// Blank returns an empty world with the same space, rule and generation.
func (w *World) Blank() *World { return newWorld(w.space, w.rule, w.generation) }

// Clone returns an independent copy.
func (w *World) Clone() *World { return w.Snapshot().World() }

// fork returns a copy that can take the world's place in a history.
func (w *World) fork() *World {
	fork := w.Clone()
	fork.treeBytes = w.treeBytes
	return fork
}

// WithRule returns a copy under another rule, which must not have B0.
func (w *World) WithRule(rule Rule) *World {
	s := w.Snapshot()
	s.rule = rule
	s.ledger = ledger{}
	return s.World()
}

// Space returns the world's edge and size.
func (w *World) Space() Space { return w.space }

// Rule returns the world's rule.
func (w *World) Rule() Rule { return w.rule }

// Generation returns the number of the present generation.
func (w *World) Generation() int { return w.generation }

// SetGeneration renumbers the present generation.
func (w *World) SetGeneration(generation int) { w.generation = generation }

// Bytes returns the memory that the world needs as tiles. Whatever goes through all of the cells costs in proportion.
func (w *World) Bytes() int {
	if w.tree != nil {
		return min(w.tree.Tiles(), math.MaxInt/tileBytes) * tileBytes
	}
	return len(w.tiles) * tileBytes
}
