package engine

import (
	"cmp"
	"math/bits"
	"slices"
)

// World is a board of cells under one rule, at one generation.
type World struct {
	space      Space
	rule       Rule
	polynomial *polynomial // the rule, ready for the kernel; nil for Life, which has a shorter way
	generation int

	tiles    []*tile
	byKey    map[Point]*tile
	awake    []*tile
	restless []*tile // those whose last change reached a tile that was asleep
	steps    int
	now      uint8 // which of each tile's two generations is the present
	swept    int   // how many tiles the last sweep left
}

// New returns an empty world at generation 0.
func New(space Space, rule Rule) (*World, error) {
	switch {
	case rule.Birth.Has(0):
		return nil, ErrRuleB0
	case !space.Bounded():
		space = Space{}
	case min(space.Size.X, space.Size.Y) < 1 || max(space.Size.X, space.Size.Y) > MaxSide:
		return nil, ErrSize
	}
	return newWorld(space, rule, 0), nil
}

// Plane returns an empty infinite world.
func Plane(rule Rule) *World { return newWorld(Space{}, rule, 0) }

func newWorld(space Space, rule Rule, generation int) *World {
	w := &World{space: space, rule: rule, generation: generation, byKey: map[Point]*tile{}}
	if rule != Life {
		w.polynomial = polynomialOf(rule)
	}
	return w
}

// Blank returns an empty world with the same space, rule and generation.
func (w *World) Blank() *World { return newWorld(w.space, w.rule, w.generation) }

// Clone returns an independent copy.
func (w *World) Clone() *World { return w.Snapshot().World() }

// WithRule returns a copy under another rule, which must not have B0.
func (w *World) WithRule(rule Rule) *World {
	s := w.Snapshot()
	s.rule = rule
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

// Alive reports whether there is a live cell at p.
func (w *World) Alive(p Point) bool { return w.wordAt(p)>>(p.X&63)&1 != 0 }

// wordAt returns the row of a tile that p is in.
func (w *World) wordAt(p Point) uint64 {
	if t := w.byKey[keyOf(p)]; t != nil {
		return t.cells[w.now][p.Y&63]
	}
	return 0
}

// Set makes the cell at p alive or dead.
func (w *World) Set(p Point, alive bool) error {
	if alive {
		return w.Add(Strip{p, 1})
	}
	if w.Alive(p) {
		t := w.byKey[keyOf(p)]
		w.flip(t, p.Y&63, 1<<(p.X&63))
	}
	return nil
}

// Add makes the cells of a strip alive. If one of them is outside the world, it adds none.
func (w *World) Add(s Strip) error {
	if s.Bits == 0 {
		return nil
	}
	if !s.Rect().In(w.space.Rect()) {
		return ErrOutside
	}
	if len(w.tiles) >= MaxTiles {
		return ErrFull
	}
	key, x, y := keyOf(s.At), s.At.X&63, s.At.Y&63
	for _, part := range [2]uint64{s.Bits << x, s.Bits >> (64 - x)} {
		if part != 0 {
			t := w.tileAt(key)
			w.flip(t, y, part&^t.cells[w.now][y])
		}
		key.X++
	}
	return nil
}

func (w *World) flip(t *tile, y int, cells uint64) {
	t.cells[w.now][y] ^= cells
	t.edited |= 1 << y
	t.changed[w.now].note(1<<y, cells, t.lastX)
	if !t.awake || t.reach(t.changed[w.now])&t.asleep != 0 {
		w.wakeAround(t)
	}
}

// Population returns the number of live cells.
func (w *World) Population() (n int) {
	for _, t := range w.tiles {
		for _, row := range t.cells[w.now][:int(t.lastY)+1] {
			n += bits.OnesCount64(row)
		}
	}
	return n
}

// Empty reports whether no cell is alive.
func (w *World) Empty() bool {
	return !slices.ContainsFunc(w.tiles, func(t *tile) bool { return t.cells[w.now] != rows{} })
}

// Bounds returns the smallest block that holds every live cell.
func (w *World) Bounds() (bounds Rect) {
	if len(w.tiles) > 0 {
		bounds = w.tiles[0].bounds(w.now)
	}
	// Tiles well inside the bounds so far cannot move them, and the newest tiles tend to be the outermost.
	for _, t := range slices.Backward(w.tiles) {
		if !t.rect().In(bounds) {
			bounds = bounds.Union(t.bounds(w.now))
		}
	}
	return bounds
}

// Equal reports whether two worlds have the same live cells.
func (w *World) Equal(other *World) bool { return w.agreesWith(other) && other.agreesWith(w) }

func (w *World) agreesWith(other *World) bool {
	return !slices.ContainsFunc(w.tiles, func(t *tile) bool {
		return t.cells[w.now] != cmp.Or(other.byKey[t.key], void).cells[other.now]
	})
}

// Matches reports whether other holds exactly the cells of w, moved by shift.
func (w *World) Matches(other *World, shift Point) bool {
	if w.Population() != other.Population() {
		return false
	}
	for p := range w.Cells() {
		if !other.Alive(other.space.Locate(p.Add(shift))) {
			return false
		}
	}
	return true
}
