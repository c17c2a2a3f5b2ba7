package kernel

// LeafSide is the width and height of a Leaf.
const LeafSide = 16

// MaxLeafGenerations is how far four leaves decide the future of their middle.
const MaxLeafGenerations = LeafSide / 2

// Leaf is a square of 16x16 cells, four rows to a word. The cell at x,y is bit 16*(y%4)+x of word y/4.
type Leaf [4]uint64

// Parts of a word of a Leaf.
const (
	westHalves = 0x00ff_00ff_00ff_00ff
	evenRows   = 0x0000_ffff_0000_ffff
	upperRows  = 0x0000_0000_ffff_ffff
)

// StepLeaves sets middle to the middle of a square of four leaves, 0 to MaxLeafGenerations generations on.
func (r *Rule) StepLeaves(middle, nw, ne, sw, se *Leaf, generations int) {
	switch {
	case generations == 0:
		*middle = Leaf{between(nw[2], ne[2]), between(nw[3], ne[3]), between(sw[0], se[0]), between(sw[1], se[1])}
	case !UseAVX2:
		r.stepLeavesPortable(middle, nw, ne, sw, se, generations)
	case r.isLife:
		stepLeavesLifeAVX2(r, middle, nw, ne, sw, se, generations)
	default:
		stepLeavesAnyRuleAVX2(r, middle, nw, ne, sw, se, generations)
	}
}

// between returns the four rows that lie halfway between two words.
func between(west, east uint64) uint64 { return west>>8&westHalves | east&westHalves<<8 }

func (r *Rule) stepLeavesPortable(middle, nw, ne, sw, se *Leaf, generations int) {
	var words folded
	words.fold(nw, ne, sw, se)
	if r.isLife {
		r.stepFoldedLife(&words, generations)
	} else {
		r.stepFoldedAnyRule(&words, generations)
	}
	words.middle(middle)
}

// folded is a square of four leaves, folded along its middle. Word i has row 15-i in its low half and row 16+i in its
// high half, so a kernel works on two rows at once. The last two words are padding.
type folded [LeafSide + 2]uint64

func (f *folded) fold(nw, ne, sw, se *Leaf) {
	for i := range len(Leaf{}) {
		north02, north13 := joinRows(nw[3-i], ne[3-i])
		south02, south13 := joinRows(sw[i], se[i])
		f[4*i] = north13>>32 | south02<<32
		f[4*i+1] = north02>>32 | south13<<32
		f[4*i+2] = north13&upperRows | south02&^upperRows
		f[4*i+3] = north02&upperRows | south13&^upperRows
	}
}

// joinRows puts two words side by side. It returns rows 0 and 2, and rows 1 and 3, at 32 bits each.
func joinRows(west, east uint64) (even, odd uint64) {
	return west&evenRows | east&evenRows<<16, west>>16&evenRows | east&^evenRows
}

// middle unfolds the leaf at the middle of the square.
func (f *folded) middle(leaf *Leaf) {
	twoRows := func(first, second uint64) uint64 { return first>>8&evenRows | second<<8&^evenRows }
	for i := range len(Leaf{}) / 2 {
		leaf[1-i] = twoRows(f[4*i+3], f[4*i+2])&upperRows | twoRows(f[4*i+1], f[4*i])<<32
		leaf[2+i] = twoRows(f[4*i], f[4*i+1])>>32 | twoRows(f[4*i+2], f[4*i+3])&^upperRows
	}
}
