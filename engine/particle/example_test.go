package particle_test

import (
	"fmt"
	"log"

	"lifelesson/engine/particle"
)

// When one color is drawn to another that flees from it, the pair travels.
func Example() {
	forces := [][]float64{
		{0, -1}, // color 0 is attracted by color 1
		{1, 0},  // color 1 is repelled by color 0
	}
	pair := []particle.Particle{
		{Color: 0, At: particle.Vector{X: 20, Y: 50}},
		{Color: 1, At: particle.Vector{X: 40, Y: 50}},
	}
	w, err := particle.New(particle.Vector{X: 300, Y: 100}, particle.Wrap, forces, pair)
	if err != nil {
		log.Fatal(err)
	}
	for range 3 {
		fmt.Printf("frame %d: x = %.0f and %.0f\n", w.Frame(), w.Particle(0).At.X, w.Particle(1).At.X)
		for range 100 {
			w.Step()
		}
	}
	// Output:
	// frame 0: x = 20 and 40
	// frame 100: x = 45 and 65
	// frame 200: x = 70 and 90
}
