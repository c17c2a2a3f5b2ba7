package quadtree

import (
	"math/bits"

	"lifelesson/engine/parallel"
)

// Shared returns how many cells are alive in both trees, or math.MaxInt if there are more.
func Shared(a, b Tree) int {
	level := max(a.level(), b.level())
	return overlaps{}.count(a.rootAt(level), b.rootAt(level))
}

// overlaps remembers the count for each pair of nodes.
type overlaps map[[2]*Node]int

func (done overlaps) count(a, b *Node) int {
	if a == nil || b == nil {
		return 0
	}
	if a == b {
		return a.population
	}
	count, known := done[[2]*Node{a, b}]
	if known {
		return count
	}
	for rest := a.occupied & b.occupied; rest != 0; rest &= rest - 1 {
		y := bits.TrailingZeros64(rest)
		count += bits.OnesCount64(a.Row(y) & b.Row(y))
	}
	for i := range a.quarters {
		count = saturatingAdd(count, done.count(a.quarters[i], b.quarters[i]))
	}
	parallel.YieldEvery(nodesPerYield, len(done))
	done[[2]*Node{a, b}] = count
	return count
}
