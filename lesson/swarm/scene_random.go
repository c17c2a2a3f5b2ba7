package swarm

import (
	"math"

	"lifelesson/engine/particle"
)

const randomTotal = 900

// RandomScene returns a scene whose forces come from the seed. The number of colors is kept within the limit.
func RandomScene(seed uint64, colors int) Scene {
	colors = max(1, min(colors, particle.MaxColors))
	random := stream(seed, particle.MaxColors) // the streams below this one place the particles
	forces := make([][]float64, colors)
	for a := range forces {
		forces[a] = make([]float64, colors)
		for b := range forces[a] {
			forces[a][b] = math.Round(random.Float64()*60-28) / 100
		}
	}
	s := standard("", make([]int, colors), forces).withTotal(randomTotal)
	s.Seed = seed
	return s
}
