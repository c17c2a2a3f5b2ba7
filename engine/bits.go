package engine

import "math/bits"

// Two idioms recur in this package:
//
//   - x &= x-1 clears the lowest set bit of x. With bits.TrailingZeros64, it visits the set bits in turn.
//   - An index or a shift is masked, as in y&tileMask or now&1, even where it is sure to be in range.
//     That shows the compiler as much, and it drops its own check from the inner loops.

// bit returns 1 for true and 0 for false. It compiles to no branch.
func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// fill returns all ones for 1, and all zeros for 0.
func fill(bit uint64) uint64 { return -bit }

// bitRange returns n set bits, starting at bit from. The range must lie within the word, unless n is 0.
func bitRange(from, n int) uint64 { return bits.RotateLeft64(1<<n-1, from) }
