package kernel_test

import (
	"math/rand/v2"
)

// rule has a bit for each count of neighbors.
type rule struct{ birth, survival int }

var (
	life     = rule{birth: 1 << 3, survival: 1<<2 | 1<<3}
	highLife = rule{birth: 1<<3 | 1<<6, survival: life.survival}
)

func (r rule) next(alive bool, neighbors int) bool {
	if alive {
		return r.survival>>neighbors&1 != 0
	}
	return r.birth>>neighbors&1 != 0
}

// nextAt is the plain way to find one cell of the next generation. cell returns 1 for a live one.
func (r rule) nextAt(cell func(x, y int) uint64, x, y int) uint64 {
	neighbors := -cell(x, y)
	for i := range 9 {
		neighbors += cell(x+i%3-1, y+i/3-1)
	}
	if r.next(cell(x, y) != 0, int(neighbors)) {
		return 1
	}
	return 0
}

// randomRule returns Life for one call in three, and never B0.
func randomRule(random *rand.Rand) rule {
	if random.IntN(3) == 0 {
		return life
	}
	return rule{birth: random.IntN(256) << 1, survival: random.IntN(512)}
}

// fill sets about a quarter, a half or three quarters of the bits, so that every count comes up.
func fill(random *rand.Rand, words []uint64) {
	density := random.IntN(3)
	for i := range words {
		a := random.Uint64()
		b := random.Uint64()
		words[i] = [...]uint64{a & b, a, a | b}[density]
	}
}
