package handout

import (
	"cmp"

	"lifelesson/engine"
)

// DefaultSteps returns the steps that a GIF needs to show all that w does: up to its end, or once round its cycle.
// For a pattern that goes on changing or flies away, it returns enough to get the idea.
func DefaultSteps(w *engine.World) int {
	const (
		lookAhead   = 200 // generations
		sampleSteps = 60
		shipPeriods = 6
	)
	outcome := engine.Settle(w, lookAhead)
	if outcome.Ending == engine.Running {
		return sampleSteps
	}
	beforeCycle := outcome.Since - w.Generation()
	// Under wrap, a ship comes home after some number of periods. Anything else is home after one.
	for periods := 1; periods*outcome.Period <= lookAhead; periods++ {
		if w.Space().Locate(outcome.Shift.Mul(periods)) == (engine.Point{}) {
			return beforeCycle + periods*outcome.Period - 1
		}
	}
	return beforeCycle + min(shipPeriods*outcome.Period, sampleSteps)
}

// defaultSpeed returns a pace that can be followed, in generations a second.
func (p Picture) defaultSpeed() int {
	const (
		countsSpeed = 1
		shortSpeed  = 3
		longSpeed   = 10
		longSteps   = 30 // the fewest in a long GIF
	)
	switch {
	case p.showsCounts():
		return countsSpeed
	case p.Steps < longSteps:
		return shortSpeed
	default:
		return longSpeed
	}
}

// delay returns how long a frame stays, to the nearest hundredth of a second.
func (p Picture) delay() int {
	const second = 100
	speed := min(cmp.Or(p.Speed, p.defaultSpeed()), MaxSpeed)
	return (second + speed/2) / speed
}
