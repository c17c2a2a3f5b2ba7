package input

import (
	"time"

	"lifelesson/lesson/tui/ui"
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

// Press describes a key that arrives now.
func (r *Repeats) Press(key string, now time.Time) ui.Press {
	gap, same := now.Sub(r.at), key == r.key
	press := ui.Press{Key: key, Second: same && r.delayed && gap < slowestRepeat}
	steady := press.Second || same && r.steady && gap < slowestRepeat
	press.Held = steady || same && gap < fasterThanFingers
	*r = Repeats{key, now, same && gap > shortestDelay && gap < longestDelay, steady}
	return press
}
