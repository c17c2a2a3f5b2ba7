// Package hashlife jumps a plane of cells far ahead, by Gosper's algorithm.
//
// A square of side 2^n decides its own middle for the next 2^(n-2) generations. A [Universe] holds each distinct square
// once (table.go), and remembers that result beside it, so whatever recurs in space or in time is worked out once
// (jump.go). When it has used its memory, it forgets what the present pattern does not need (collect.go).
// Cells come in and go out as a [quadtree.Tree] (convert.go).
package hashlife

import (
	"errors"

	"lifelesson/engine/kernel"
	"lifelesson/engine/quadtree"
)

// A square of level n has a side of 2^n.
const (
	leafLevel    = 4
	baseLevel    = leafLevel + 1          // the kernel steps these
	minRootLevel = quadtree.TileLevel + 1 // as in a quadtree.Tree
)

// MaxExponent is the power of two of the longest jump.
const MaxExponent = quadtree.MaxLevel - 3

// Errors from Jump.
var (
	ErrFull    = errors.New("the squares in use do not fit the memory budget")
	ErrStopped = errors.New("the jump was stopped")
)

// Universe is one pattern, and all that is known about squares under its rule. It is not safe for concurrent use.
type Universe struct {
	rule   *kernel.Rule
	budget int // bytes

	leaves leafTable
	tables [quadtree.MaxLevel + 1]nodeTable // by level, from baseLevel

	root, lastRoot square        // with 0,0 at the middle
	tree           quadtree.Tree // the last that was loaded or returned
	treeRoot       square        // the same, as a square; level 0 if that has been forgotten
	exported       map[square]*quadtree.Node
	exportedBytes  int

	// Of the jump that is under way.
	stop     func() bool
	work     int
	stopped  error
	inUse    []square // what the jump was working on when it stopped
	progress float64
}

// square is a node or a leaf of any level.
type square struct {
	level int32
	id    id
}

// New returns an empty universe, whose squares may take up a budget of bytes.
func New(rule *kernel.Rule, budget int) *Universe {
	u := &Universe{rule: rule, budget: min(budget, maxBudget), root: square{level: minRootLevel}}
	u.exported = map[square]*quadtree.Node{}
	u.leaves.reset(make([]kernel.Leaf, 1))
	for level := baseLevel; level < len(u.tables); level++ {
		u.tables[level].reset(make([]node, 1))
	}
	return u
}

// Level returns n, where the cells lie in a square of side 2^n around 0,0.
func (u *Universe) Level() int { return int(u.root.level) }

// Bytes returns the memory that counts against the budget.
func (u *Universe) Bytes() int {
	bytes := u.leaves.bytes() + u.exportedBytes
	for level := baseLevel; level < len(u.tables); level++ {
		bytes += u.tables[level].bytes()
	}
	return bytes
}
