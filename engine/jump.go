package engine

import (
	"errors"
	"math/bits"
	"runtime"
	"sync/atomic"
	"time"

	"lifelesson/engine/hashlife"
	"lifelesson/engine/kernel"
)

// This file moves a tree forward with HashLife, in jumps that double, and holds it to the limits.

const (
	firstExponent = 6  // a shorter jump costs nearly as much
	boldExponents = 5  // how much the exponent may grow at once, with credit to spare
	riskyLevel    = 30 // no smaller square can pass a limit
)

// jumpBudget returns the memory that HashLife may use. A browser gives a page far less than a process gets.
func jumpBudget() int {
	if runtime.GOARCH == "wasm" {
		return memoryLimit / 6
	}
	return memoryLimit / 4 * 3
}

// cache is what HashLife knows under one rule.
type cache struct {
	universe *hashlife.Universe
	rule     Rule
	budget   int
}

// spareCache passes from world to world. So the memory is spent once, and going back and forward again finds its work done.
var spareCache atomic.Pointer[cache]

// takeCache returns the spare cache if it suits, and otherwise a new one.
func takeCache(rule Rule) *cache {
	if c := spareCache.Swap(nil); c != nil && c.rule == rule && c.budget == jumpBudget() {
		return c
	}
	return newCache(rule)
}

func newCache(rule Rule) *cache {
	return &cache{universe: hashlife.New(kernel.Compile(rule.Next), jumpBudget()), rule: rule, budget: jumpBudget()}
}

// JumpUntil is AdvanceUntil by HashLife alone, for a world on the plane and n within the limit. It starts with nothing
// known and goes by no clock, so it asks stop equally often on any machine.
func (w *World) JumpUntil(n int, stop func() bool) error {
	w.pack()
	w.ledger = ledger{credit: mostCredit}
	return w.jumpToward(newCache(w.rule).universe, w.generation+n, stop)
}

// jumpToward moves a tree on until it reaches a goal or a limit, HashLife is overdrawn, or stop reports true.
func (w *World) jumpToward(u *hashlife.Universe, goal int, stop func() bool) error {
	began := time.Now()
	u.Load(*w.tree)
	w.ledger.credit -= time.Since(began)
	start := w.generation
	before := w.tree
	var err error
	for more := start < goal; more && err == nil; more = w.generation < goal && !stop() && !w.overdrawn(goal, 0) {
		err = w.jump(u, goal, stop)
	}
	w.takeTree(u)
	// The jumps were paid by the size at the start.
	w.ledger.earn(w.generation-start, max(w.tree.Tiles()-before.Tiles(), 0)/2)
	if w.generation > start {
		w.treeBefore = nil
	}
	if w.generation == start+1 {
		w.treeBefore = before
	}
	if errors.Is(err, hashlife.ErrStopped) {
		return nil
	}
	return err
}

// jump tries the longest jump that is due and leaves a rounder number to go, so that the short ones come first, while
// the pattern is likely to be small. If that would pass a limit, it halves the next, and so finds the last generation before.
func (w *World) jump(u *hashlife.Universe, goal int, stop func() bool) error {
	l := &w.ledger
	if !l.nearLimit {
		l.exponent = max(l.exponent, firstExponent)
	}
	exponent := min(bits.TrailingZeros(uint(goal-w.generation)), l.exponent)
	began := time.Now()
	err := u.Jump(exponent, func() bool {
		stepsTaken.Add(1)
		return stop() || w.overdrawn(goal, time.Since(began))
	})
	took := time.Since(began)
	l.credit -= took
	stepsTaken.Add(1)
	l.underway = int(u.Progress() * float64(int(1)<<exponent))
	if errors.Is(err, hashlife.ErrStopped) {
		return err
	}
	if err != nil {
		err = ErrFull
	} else if u.Level() >= riskyLevel {
		err = w.checkJump(u)
	}
	switch {
	case err == nil:
		w.generation += 1 << exponent
		l.earn(1<<exponent, w.tree.Tiles())
		if !l.nearLimit {
			l.exponent = max(l.exponent, w.exponentAfter(exponent, took))
		}
	case exponent == 0:
		l.nearLimit = false
		return err
	default:
		l.exponent = exponent - 1
		l.nearLimit = true
	}
	return nil
}

// exponentAfter returns that of the longest jump to try after one that took some time. A jump earns nothing until it ends.
func (w *World) exponentAfter(exponent int, took time.Duration) int {
	if w.canUnpack() && w.ledger.credit < took<<boldExponents {
		return min(exponent+1, hashlife.MaxExponent)
	}
	return min(exponent+boldExponents, hashlife.MaxExponent)
}

// checkJump takes back a jump that has passed a limit, and returns the limit.
func (w *World) checkJump(u *hashlife.Universe) error {
	tree, bytes := u.Tree()
	w.treeBytes += bytes
	err := checkTree(tree)
	if err != nil {
		u.TakeBack()
	}
	return err
}

func (w *World) takeTree(u *hashlife.Universe) {
	tree, bytes := u.Tree()
	w.tree = &tree
	w.treeBytes += bytes
}
