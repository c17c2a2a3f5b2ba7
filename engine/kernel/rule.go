// Package kernel applies a Life-like rule to many cells at once.
//
// Each kernel comes in four forms: for Life, which has a short formula, or for any rule; and in portable Go, or in
// assembly for AVX2. The program in the folder generate writes all of them from one adder.
package kernel

//go:generate go run -C generate . ..

// UseAVX2 starts as whether the processor can run the assembly. A test may clear it, while no kernel is running.
var UseAVX2 = hasAVX2()

// blockCells is how many cells the kernels count around each one: its neighbors, and itself.
const blockCells = 9

// terms is how many coefficients a rule has: one for each count, dead and alive.
const terms = 2 * (blockCells + 1)

// Rule is a rule that is ready to be applied.
type Rule struct {
	// The rule in algebraic normal form: an exclusive or of products of five bits. From the lowest, they are whether the
	// cell is alive, and the digits of its block's count. The index of a coefficient says which of them its product has.
	// Each coefficient is all ones or all zeros, and as wide as a vector.
	polynomial [terms][4]uint64
	isLife     bool
}

var (
	lifeTable = truthTable(func(alive bool, neighbors int) bool { return neighbors == 3 || alive && neighbors == 2 })
	life      = &Rule{isLife: true}
)

// Compile prepares the rule that next describes. An empty square with no neighbors must stay empty.
func Compile(next func(alive bool, neighbors int) bool) *Rule {
	table := truthTable(next)
	if table == lifeTable {
		return life
	}
	// The Möbius transform turns a truth table into coefficients.
	for factor := 1; factor < terms; factor <<= 1 {
		for i := range table {
			if i&factor != 0 {
				table[i] = table[i] != table[i&^factor]
			}
		}
	}
	r := &Rule{}
	for i, set := range table {
		if set {
			const ones = ^uint64(0)
			r.polynomial[i] = [...]uint64{ones, ones, ones, ones}
		}
	}
	return r
}

// truthTable returns whether a cell lives, indexed as a polynomial is.
func truthTable(next func(alive bool, neighbors int) bool) (table [terms]bool) {
	for neighbors := range blockCells {
		table[2*neighbors] = next(false, neighbors)
		table[2*(neighbors+1)+1] = next(true, neighbors)
	}
	return table
}
