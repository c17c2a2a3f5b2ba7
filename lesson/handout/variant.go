package handout

import (
	"math/rand/v2"
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// MaxVariants is the most boards that one worksheet can have.
const MaxVariants = 100

const (
	minVariantCells = 7  // fewer seldom meet every case of the rule
	maxVariantCells = 12 // more take too long by hand
	maxVariantTries = 100_000
)

// variants returns n boards with the space and rule of like, and about as many cells. None is a mirror image, a turn
// or a shift of another.
func variants(like *engine.World, n int, seed uint64) ([]*engine.World, error) {
	cells := min(max(like.Population(), minVariantCells), maxVariantCells)
	random := rand.New(rand.NewPCG(seed, 0))
	var boards []*engine.World
	shapes := shapeSet{}
	for range maxVariantTries {
		w := randomBoard(like, cells, random)
		// Every pupil should meet the whole rule, and none should have more to draw than another.
		if w.Population() != cells || !keepsItsSize(w) || !usesEveryCase(w) {
			continue
		}
		if teachesEdge(w.Space()) && !edgeMatters(w) {
			continue
		}
		if shapes.add(w) {
			boards = append(boards, w)
		}
		if len(boards) == n {
			return boards, nil
		}
	}
	return nil, text.NoVariants.With(n).Err()
}

// teachesEdge reports whether variants in a space are about its edge. The dead edge is the one that the rule is learned on.
func teachesEdge(space engine.Space) bool {
	return space.Edge == engine.Wrap || space.Edge == engine.Bounded
}

// edgeMatters reports whether every other edge would give a wrong first step.
func edgeMatters(w *engine.World) bool {
	next := w.After(1)
	for _, edge := range []engine.Edge{engine.Dead, engine.Bounded, engine.Wrap, engine.Infinite} {
		if edge != w.Space().Edge && patterns.WithEdge(w, edge).After(1).Equal(next) {
			return false
		}
	}
	return true
}

// randomBoard scatters cells over a box in a world with the space and rule of like.
// Those that fall outside a small board are lost.
func randomBoard(like *engine.World, cells int, random *rand.Rand) *engine.World {
	// The box stays at most half full. In a small one, too few shapes have a birth that a wall stops.
	const smallBox, largeBox = 4, 5
	side := smallBox
	if cells > smallBox*smallBox/2 || like.Space().Edge == engine.Bounded {
		side = largeBox
	}
	space := like.Space()
	corner := boxCorner(space, side, random)
	w := like.Blank()
	w.SetGeneration(0)
	for _, i := range random.Perm(side * side)[:cells] {
		_ = w.Set(space.Locate(corner.Add(engine.Pt(i%side, i/side))), true)
	}
	return w
}

// boxCorner returns where a box of some side goes: across a wrapping edge, against a wall, or else in the middle.
func boxCorner(space engine.Space, side int, random *rand.Rand) engine.Point {
	room := space.Size.Sub(engine.Pt(side, side))
	corner := room.Div(2)
	if !teachesEdge(space) {
		return corner
	}
	atEdge := room.Mul(random.IntN(2))
	if space.Edge == engine.Wrap {
		overhang := 1 + random.IntN(side-1)
		atEdge = engine.Pt(-overhang, -overhang)
	}
	if random.IntN(2) == 0 {
		return engine.Pt(atEdge.X, corner.Y)
	}
	return engine.Pt(corner.X, atEdge.Y)
}

// keepsItsSize reports whether the population is within one of its start after one step, and within two after two.
func keepsItsSize(w *engine.World) bool {
	for steps := 1; steps <= 2; steps++ {
		change := w.After(steps).Population() - w.Population()
		if change < -steps || change > steps {
			return false
		}
	}
	return true
}

// usesEveryCase reports whether each case of the rule decides some square in the first step.
func usesEveryCase(w *engine.World) bool {
	cells := slices.Collect(w.Fates())
	for _, known := range explain.Legend(w.Rule()) {
		if !slices.ContainsFunc(cells, known.Covers) {
			return false
		}
	}
	return true
}
