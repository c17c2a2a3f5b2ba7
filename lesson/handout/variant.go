package handout

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// MaxVariants is the most boards that one worksheet can have.
const MaxVariants = 100

// variants returns n boards of different shapes, with the space and rule of like, and about as many cells.
func variants(like *engine.World, n int, seed uint64) (boards []*engine.World, err error) {
	// Fewer cells seldom meet every case, and more take too long by hand.
	const fewest, most, tries = 7, 12, 100_000
	cells, box := min(max(like.Population(), fewest), most), engine.Pt(4, 4)
	if cells > 8 {
		box = engine.Pt(5, 5)
	}
	corner := like.Space().Size.Sub(box).Div(2)
	random, seen := rand.New(rand.NewPCG(seed, 0)), map[string]bool{}
	for range tries {
		w := like.Blank()
		w.SetGeneration(0)
		for _, i := range random.Perm(box.X * box.Y)[:cells] {
			_ = w.Set(corner.Add(engine.Pt(i%box.X, i/box.X)), true) // a board that loses a cell is turned down below
		}
		if w.Population() != cells || !fair(w) {
			continue
		}
		if shape := fmt.Sprint(slices.Collect(patterns.Shape(w).Cells())); !seen[shape] {
			if seen[shape], boards = true, append(boards, w); len(boards) == n {
				return boards, nil
			}
		}
	}
	return nil, text.NoVariants.With(n).Err()
}

// fair reports whether a board uses every case of its rule, and stays about the same size, so that no pupil has more to draw than another.
func fair(w *engine.World) bool {
	for steps := 1; steps <= 2; steps++ {
		if change := w.After(steps).Population() - w.Population(); max(change, -change) > steps {
			return false
		}
	}
	cells := slices.Collect(w.Fates())
	return !slices.ContainsFunc(explain.Legend(w.Rule()), func(c scene.Case) bool { return !slices.ContainsFunc(cells, c.Covers) })
}
