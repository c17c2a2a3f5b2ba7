package kernel_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"lifelesson/engine/kernel"
	"lifelesson/engine/kernel/kerneltest"
)

const side = kernel.LeafSide

func randomLeaves(random *rand.Rand) (leaves [4]kernel.Leaf) {
	for i := range leaves {
		fill(random, leaves[i][:])
	}
	return leaves
}

// plainMiddle is StepLeaves, a cell at a time.
func plainMiddle(r rule, leaves [4]kernel.Leaf, generations int) (middle kernel.Leaf) {
	var cells [2 * side][2 * side]uint64
	for y := range cells {
		for x := range cells[y] {
			cells[y][x] = leaves[y/side*2+x/side][y%side/4] >> (y%4*side + x%side) & 1
		}
	}
	for range generations {
		before := cells
		for y := 1; y < len(cells)-1; y++ {
			for x := 1; x < len(cells)-1; x++ {
				cells[y][x] = r.nextAt(func(x, y int) uint64 { return before[y][x] }, x, y)
			}
		}
	}
	for i := range side * side {
		middle[i/64] |= cells[side/2+i/side][side/2+i%side] << (i % 64)
	}
	return middle
}

func TestLeavesMatchTheReference(t *testing.T) {
	kerneltest.Each(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 2))
		for i := range 900 {
			r := randomRule(random)
			leaves := randomLeaves(random)
			generations := i % (kernel.MaxLeafGenerations + 1)
			got := randomLeaves(random)[0]
			kernel.Compile(r.next).StepLeaves(&got, &leaves[0], &leaves[1], &leaves[2], &leaves[3], generations)
			if want := plainMiddle(r, leaves, generations); got != want {
				t.Fatalf("%+v, %d generations from %x: got %x, want %x", r, generations, leaves, got, want)
			}
		}
	})
}

func TestLeavesStayOnTheStack(t *testing.T) {
	allocations := testing.AllocsPerRun(10, func() {
		var middle, quarter kernel.Leaf
		kernel.Compile(life.next).StepLeaves(&middle, &quarter, &quarter, &quarter, &quarter, kernel.MaxLeafGenerations)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkStepLeaves(b *testing.B) {
	leaves := randomLeaves(rand.New(rand.NewPCG(1, 2)))
	kerneltest.Each(b, func(b *testing.B) {
		for name, r := range map[string]rule{"life": life, "highlife": highLife} {
			compiled := kernel.Compile(r.next)
			for _, generations := range []int{0, 1, kernel.MaxLeafGenerations} {
				b.Run(fmt.Sprint(name, "x", generations), func(b *testing.B) {
					var middle kernel.Leaf
					for b.Loop() {
						compiled.StepLeaves(&middle, &leaves[0], &leaves[1], &leaves[2], &leaves[3], generations)
					}
				})
			}
		}
	})
}
