package term

import (
	"time"

	"lifelesson/lesson/action"
)

// Terminals do not report that a key is held, so it is told from timing: a pause, then steady repeats.
const (
	fasterThanFingers = 45 * time.Millisecond
	slowestRepeat     = 100 * time.Millisecond
	shortestDelay     = 180 * time.Millisecond
	longestDelay      = 900 * time.Millisecond
)

// Repeats tells a held key from separate presses.
type Repeats struct {
	key     string
	at      time.Time
	delayed bool // the last gap was like a keyboard's pause before it repeats
	steady  bool // the repeats that follow such a pause are under way
}

// Press judges a key that arrives now. The first repeat looks like a fresh press until the second arrives.
func (r *Repeats) Press(key string, now time.Time) action.Repeat {
	last := *r
	*r = Repeats{key: key, at: now}
	if key != last.key {
		return action.Fresh
	}
	gap := now.Sub(last.at)
	r.delayed = gap > shortestDelay && gap < longestDelay
	r.steady = (last.delayed || last.steady) && gap < slowestRepeat
	switch {
	case r.steady && last.delayed:
		return action.HeldSinceLast
	case r.steady || gap < fasterThanFingers:
		return action.Held
	}
	return action.Fresh
}
