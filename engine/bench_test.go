package engine

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"lifelesson/engine/kernel/kerneltest"
)

func soup(t testing.TB, space Space, rule Rule, side int) *World {
	w, err := New(space, rule)
	must(t, err)
	random := rand.New(rand.NewPCG(1, 2))
	for y := range side {
		for x := 0; x < side; x += 64 {
			must(t, w.Add(Strip{Pt(x, y), random.Uint64() & bitRange(0, min(64, side-x))}))
		}
	}
	return w
}

// BenchmarkTiles times tiles alone, for profiling. The race against bgolly is in lesson/cli.
func BenchmarkTiles(b *testing.B) {
	highLife, _ := ParseRule("B36/S23")
	for name, c := range map[string]struct {
		world *World
		steps int
	}{
		"tutorial":  {tutorial(b, Wrap), 100},
		"dead10":    {tutorial(b, Dead), 18},
		"glider":    {glider(b, Infinite), 10_000},
		"acorn":     {board(b, Infinite, 0, ".O...../...O.../OO..OOO", Point{}), 10_000},
		"wrap50":    {soup(b, Space{Wrap, Pt(50, 50)}, Life, 50), 200},
		"plane256":  {soup(b, Space{}, Life, 256), 500},
		"wrap2048":  {soup(b, Space{Wrap, Pt(2048, 2048)}, Life, 2048), 1000},
		"plane2048": {soup(b, Space{}, Life, 2048), 1000},
		"highlife":  {soup(b, Space{}, highLife, 1024), 1000},
	} {
		b.Run(fmt.Sprint(name, "x", c.steps), func(b *testing.B) {
			kerneltest.Each(b, func(b *testing.B) {
				for b.Loop() {
					must(b, c.world.Clone().advanceTiles(c.steps))
				}
			})
		})
	}
}
