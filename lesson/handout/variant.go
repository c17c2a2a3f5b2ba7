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

// variants returns n boards of different shapes, with the space and rule of like, and about as many cells.
func variants(like *engine.World, n int, seed uint64) ([]*engine.World, error) {
	cells := min(max(like.Population(), minVariantCells), maxVariantCells)
	random := rand.New(rand.NewPCG(seed, 0))
	var boards, shapes []*engine.World
	for range maxVariantTries {
		w := randomBoard(like, cells, random)
		// Every pupil should meet the whole rule, and none should have more to draw than another.
		if w.Population() != cells || !keepsItsSize(w) || !usesEveryCase(w) {
			continue
		}
		shape := patterns.Shape(w)
		if slices.ContainsFunc(shapes, shape.Equal) {
			continue
		}
		shapes = append(shapes, shape)
		boards = append(boards, w)
		if len(boards) == n {
			return boards, nil
		}
	}
	return nil, text.NoVariants.With(n).Err()
}

// randomBoard scatters cells over a box in the middle of a world with the space and rule of like.
// Those that fall outside a small board are lost.
func randomBoard(like *engine.World, cells int, random *rand.Rand) *engine.World {
	// The box stays at most half full.
	const smallBox, largeBox = 4, 5
	side := smallBox
	if cells > smallBox*smallBox/2 {
		side = largeBox
	}
	corner := like.Space().Size.Sub(engine.Pt(side, side)).Div(2)
	w := like.Blank()
	w.SetGeneration(0)
	for _, i := range random.Perm(side * side)[:cells] {
		_ = w.Set(corner.Add(engine.Pt(i%side, i/side)), true)
	}
	return w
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
