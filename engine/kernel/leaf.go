// Package kernel applies a Life-like rule to many cells at once.
package kernel

// LeafSide is the width and height of a Leaf.
const LeafSide = 16

// MaxLeafGenerations is how far four leaves decide the future of their middle.
const MaxLeafGenerations = LeafSide / 2

// Leaf is a square of 16x16 cells, four rows to a word. The cell at x,y is bit 16*(y%4)+x of word y/4.
type Leaf [4]uint64

// Rule is a rule that is ready to be applied.
type Rule struct {
	next func(alive bool, neighbors int) bool
}

// Compile prepares the rule that next describes. An empty square with no neighbors must stay empty.
func Compile(next func(alive bool, neighbors int) bool) *Rule { return &Rule{next: next} }

// StepLeaves sets middle to the middle of a square of four leaves, 0 to MaxLeafGenerations generations on.
func (r *Rule) StepLeaves(middle, nw, ne, sw, se *Leaf, generations int) {
	var rows [2 * LeafSide]uint32
	row := func(l *Leaf, y int) uint32 { return uint32(uint16(l[y/4] >> (y % 4 * LeafSide))) }
	for y := range LeafSide {
		rows[y] = row(nw, y) | row(ne, y)<<LeafSide
		rows[y+LeafSide] = row(sw, y) | row(se, y)<<LeafSide
	}
	for range generations {
		var next [2 * LeafSide]uint32
		for y := 1; y < len(rows)-1; y++ {
			for x := 1; x < len(rows)-1; x++ {
				neighbors := 0
				for _, near := range [...]uint32{rows[y-1] >> (x - 1) & 7, rows[y] >> (x - 1) & 5, rows[y+1] >> (x - 1) & 7} {
					neighbors += int(near&1 + near>>1&1 + near>>2)
				}
				if r.next(rows[y]>>x&1 != 0, neighbors) {
					next[y] |= 1 << x
				}
			}
		}
		rows = next
	}
	*middle = Leaf{}
	for y := range LeafSide {
		middle[y/4] |= uint64(uint16(rows[y+LeafSide/2]>>(LeafSide/2))) << (y % 4 * LeafSide)
	}
}
