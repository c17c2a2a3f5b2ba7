package engine

import (
	"cmp"
	"errors"
	"math"
	"sync/atomic"
	"time"
)

// This file chooses between the two ways to go forward. Tiles cost about the same for each generation. HashLife costs
// more at first, and then almost nothing if the pattern is regular. There is no telling which it will be, so on a long
// run HashLife is lent a share of the time that the tiles take. It earns back what tiles would have spent on the
// generations that it covers, and keeps the world for as long as it is in credit. The cells are the same either way.

const (
	minJump    = 64   // generations; for fewer, tiles go on without a look at the clock
	minHorizon = 2048 // generations; on a shorter run HashLife seldom pays its way

	firstStake   = 200 * time.Microsecond // the credit at which HashLife is first tried; each failure doubles it
	mostCredit   = 1000 * time.Hour       // far from overflow
	convertTime  = 2 * time.Microsecond   // about what it takes to move one tile between the two forms
	tileStepTime = 30 * time.Nanosecond   // for one tile and one generation, until that has been measured

	// HashLife's share is how many times longer the run looks than it has been, over longRun.
	longRun  = 32
	maxShare = 1
	minShare = 1.0 / 32

	tileStepsPerBatch = 2048 // about a tenth of a millisecond
)

// ledger is what the choice goes by. A copy of a world inherits it.
type ledger struct {
	credit   time.Duration
	failures int // how many times HashLife has given the world back

	generations   int           // that tiles have covered
	tileTime      time.Duration // that they have taken
	perGeneration float64       // nanoseconds, in their latest batch
	perTile       float64       // the same for each tile with a live cell, when HashLife took over

	packedTiles int  // how many had a live cell, when HashLife took over
	onScreen    bool // see World.PutOnScreen

	exponent  int  // of the longest jump to try
	nearLimit bool // a longer one would pass a limit
	underway  int  // see World.Underway
}

var stepsTaken atomic.Int64

// StepsTaken returns how many steps all worlds together have taken, counting a small part of a jump as one.
// It measures work with no clock.
func StepsTaken() int { return int(stepsTaken.Load()) }

// Step moves the world on one generation. At a limit it returns ErrFull, ErrOutside, ErrTooManyCells or
// ErrLastGeneration, and changes no cell.
func (w *World) Step() error { return w.Advance(1) }

// Advance moves the world on n generations, or to the last before a limit.
func (w *World) Advance(n int) error {
	if w.tree == nil && (n < minJump || w.space.HasSize()) {
		return w.advanceTiles(n)
	}
	return w.AdvanceUntil(n, func() bool { return false })
}

// AdvanceUntil is Advance, but returns early once stop reports true. It asks about every tenth of a millisecond, or
// after each step if one takes longer. A jump that is cut short leaves the generation as it was, but its work is kept
// for the next call that has the same goal.
func (w *World) AdvanceUntil(n int, stop func() bool) error {
	goal := w.generation + min(n, MaxGeneration-w.generation)
	pastLimit := goal-w.generation < n
	for w.generation < goal {
		if err := w.advanceToward(goal, stop); err != nil {
			return err
		}
		if w.generation < goal && stop() {
			return nil
		}
	}
	if pastLimit {
		return ErrLastGeneration
	}
	return nil
}

// After returns a copy of the world, some generations on. It is for boards far below the size at which a step can
// fail; one that reaches the limit stops there.
func (w *World) After(generations int) *World {
	later := w.Clone()
	_ = later.Advance(generations)
	return later
}

// Underway returns how many generations the finished part of a jump that was cut short is worth. It is for showing progress.
func (w *World) Underway() int { return w.ledger.underway }

// advanceToward gives a turn to tiles or to HashLife.
func (w *World) advanceToward(goal int, stop func() bool) error {
	if w.tree == nil && !w.worthJumping(goal) {
		return w.stepBatch(goal)
	}
	began := time.Now()
	before := *w
	w.pack()
	w.ledger.credit -= time.Since(began)
	c := takeCache(w.rule)
	err := w.jumpToward(c.universe, goal, stop)
	spareCache.Store(c)
	if outOfRoom := errors.Is(err, ErrFull) && w.canUnpack(); !outOfRoom && !w.overdrawn(goal, 0) {
		return err
	}
	l := ledger{failures: w.ledger.failures + 1, generations: w.ledger.generations, tileTime: w.ledger.tileTime}
	if w.generation == before.generation {
		*w = before
	}
	w.unpack()
	w.ledger = l
	return nil
}

// worthJumping reports whether a world of tiles should be handed to HashLife.
// It waits until the rest of the way is a round number, since short jumps cost as much as long ones.
func (w *World) worthJumping(goal int) bool {
	stake := firstStake<<min(w.ledger.failures, 30) + time.Duration(len(w.tiles))*convertTime
	return w.ledger.credit >= stake && (goal-w.generation)%minJump == 0 && w.Bytes() <= jumpBudget()/3
}

// stepBatch steps the tiles for a moment, and lends HashLife a share of that time.
func (w *World) stepBatch(goal int) error {
	left := goal - w.generation
	batch := left // with no tile awake, a world skips any number of generations at once
	if len(w.awake) > 0 {
		toRound := (left-1)%minJump + 1
		batch = min(tileStepsPerBatch/len(w.awake)+1, toRound)
	}
	began := time.Now()
	err := w.advanceTiles(batch)
	took := time.Since(began)

	l := &w.ledger
	l.generations += batch
	l.tileTime += took
	// A batch that looks far slower than the last has more likely been kept waiting.
	l.perGeneration = min(float64(took)/float64(batch), cmp.Or(l.perGeneration*5/4, math.Inf(1)))
	// A run that is taken a piece at a time is likely to last as long again as it has.
	if horizon := max(left, l.generations); horizon >= minHorizon && !w.space.HasSize() {
		share := float64(horizon) * l.perGeneration / float64(longRun*l.tileTime+1)
		l.credit += time.Duration(float64(took) * min(max(share, minShare), maxShare))
	}
	return err
}

// earn credits HashLife with what some generations of so many tiles would have taken.
func (l *ledger) earn(generations, tiles int) {
	saved := float64(generations) * float64(tiles) * cmp.Or(l.perTile, float64(tileStepTime))
	l.credit = time.Duration(min(float64(l.credit)+saved, float64(mostCredit)))
}

// overdrawn reports whether HashLife, after spending some more time, owes more than going back to tiles would cost.
// With far to go it may owe more, since there is more to gain.
func (w *World) overdrawn(goal int, spent time.Duration) bool {
	const (
		mostPatience       = 16
		generationsPerStep = 1 << 16
	)
	patience := min(1+(goal-w.generation)/generationsPerStep, mostPatience)
	return w.canUnpack() && spent-w.ledger.credit > time.Duration(patience*w.tree.Tiles())*convertTime
}
