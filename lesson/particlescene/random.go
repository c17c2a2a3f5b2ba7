package particlescene

import (
	"math"

	"lifelesson/engine/particle"
)

const randomTotal = 1000

// Random returns a scene whose forces come from the seed. The number of colors is kept within the limit.
//
// Evenly drawn forces mostly give dust, or a few lumps that never move. So colors tend to gather and to repel the rest,
// and each color but the first chases one before it.
func Random(seed uint64, colors int) Scene {
	colors = max(1, min(colors, particle.MaxColors))
	random := stream(seed, particle.MaxColors) // the streams below this one place the particles
	between := func(least, most float64) float64 {
		force := least + (most-least)*random.Float64()
		hundredths := int(math.Round(100 * force)) // an int, so that it is never -0
		return float64(hundredths) / 100
	}
	forces := make([][]float64, colors)
	for a := range forces {
		forces[a] = make([]float64, colors)
		for b := range forces[a] {
			forces[a][b] = between(-0.08, 0.28)
		}
		forces[a][a] = between(-0.25, 0.08)
		if a > 0 {
			prey := random.IntN(a)
			forces[a][prey] = between(-0.25, -0.04)
			forces[prey][a] = between(0.02, 0.18)
		}
	}
	s := standard("", make([]int, colors), forces).withTotal(randomTotal)
	s.Seed = seed
	return s
}
