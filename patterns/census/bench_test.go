package census

import (
	"math/rand/v2"
	"testing"

	"lifelesson/engine"
)

// soup returns a square in which some percent of the cells are alive.
func soup(t testing.TB, edge engine.Edge, side, percent int) *engine.World {
	w, err := engine.New(engine.Space{Edge: edge, Size: engine.Pt(side, side)}, engine.Life)
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for square := range engine.Squares(engine.Rect{Max: engine.Pt(side, side)}) {
		_ = w.Set(square, random.IntN(100) < percent)
	}
	return w
}

func BenchmarkCensus(b *testing.B) {
	for name, w := range map[string]*engine.World{
		"fresh":  soup(b, engine.Infinite, 2048, 50),
		"wrap":   soup(b, engine.Wrap, 2048, 50),
		"thin":   soup(b, engine.Infinite, 512, 15),
		"young":  soup(b, engine.Infinite, 1024, 50).After(30),
		"ash":    soup(b, engine.Infinite, 1024, 50).After(20_000),
		"little": soup(b, engine.Dead, 20, 50).After(500),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Of(w)
			}
		})
	}
}
