package playback

import (
	"math"
	"time"

	"lifelesson/engine"
)

// This file moves a player of one world by leaps, in which the engine need not work out every generation.

// The strides of full speed, in generations.
const (
	firstStride = 64
	boardStride = 1 << 16 // the longest on a board; one that has settled would soon run out of generations
	briskStride = 1 << 24 // a billion a second. From here it doubles only once a second, so that it can be watched
)

// How many ticks a leap at full speed may take for the next to be longer, and before the next is shorter.
const (
	quickTicks = 8
	slowTicks  = 32
)

// leaping is what a player knows about the run or the seek that is under way.
type leaping struct {
	from  int // the earliest generation that a seek has been at
	ticks int // that have ended short of the present goal

	doublings int // of the stride of full speed
	leaps     int // taken at that stride

	// A leap may overshoot the death of the last cell, which is then looked for between these.
	aliveAt int
	deadAt  int // 0 until a leap has
}

// NewLeaping is NewLife for one world, which may become a tree and even a vast one. It needs a Background.
func NewLeaping(speed Speed, w *engine.World) *Life {
	l := NewLife(speed, w)
	l.slow = (*engine.World).IsTree
	l.leaps = true
	return l
}

// Progress returns how much of the way to its target a leaping player has come, from 0 to 1, and whether that is
// taking long enough to show. In a large world each doubling of the distance takes about as long, so it counts those.
func (l *Life) Progress() (fraction float64, long bool) {
	if !l.hasTarget() || l.leaping.ticks == 0 {
		return 0, false
	}
	done := float64(l.Generation() + l.World().Underway() - l.leaping.from)
	whole := float64(max(l.target-l.leaping.from, 1))
	if l.World().Large() {
		done = math.Log1p(done)
		whole = math.Log1p(whole)
	}
	const nearlyAll = 0.99 // it has not arrived
	return min(done/whole, nearlyAll), true
}

// leapsFar reports whether the player has the speeds that only leaps can keep up.
func (p *Player[W]) leapsFar() bool { return p.leaps && !p.life().Space().HasSize() }

// life returns the world of a player that leaps, which is always one of Life.
func (p *Player[W]) life() *engine.World {
	w, _ := any(p.World()).(*engine.World)
	return w
}

// stride returns the generations of one leap in a run.
func (p *Player[W]) stride() int {
	if p.speed != FullSpeed {
		_, steps := p.speed.pace()
		return steps
	}
	return firstStride << p.leaping.doublings
}

func (p *Player[W]) leapPace() time.Duration {
	interval, _ := p.speedNow().pace()
	switch {
	case p.leaping.deadAt > 0, p.leaping.ticks > 0 && (p.isSlow() || p.speed > FastestStepped):
		return atOnce
	case p.speed == FullSpeed && p.mode == running && p.stride() >= briskStride:
		return time.Second / ticksPerSecond
	}
	return interval
}

// goal returns where the next leap ends. It stays the same while a leap is cut short, so that its work is kept.
func (p *Player[W]) goal() int {
	l := &p.leaping
	goal := p.Generation() + p.stride()
	switch {
	case p.mode == seeking:
		return p.target
	case l.deadAt > 0:
		return (l.aliveAt + l.deadAt + 1) / 2
	case p.speed > FastestStepped:
		goal -= goal % p.stride()
	}
	if p.mode == playingTo {
		return min(goal, p.target)
	}
	return goal
}

// leap does the work of one tick.
func (p *Player[W]) leap(late func() bool) {
	for p.Running() {
		goal := p.goal()
		if p.mode == running && p.leaping.deadAt == 0 {
			p.leaping.aliveAt = p.Generation()
		}
		if err := p.seekUntil(goal, late); err != nil {
			p.stop(err)
			return
		}
		p.noteLeap(p.Generation() == goal)
		hurried := p.leaping.deadAt > 0 || p.speed == FullSpeed && p.stride() < boardStride
		if !hurried || late() {
			return
		}
	}
}

func (p *Player[W]) seekUntil(goal int, late func() bool) error {
	history := p.histories[0]
	history.Approach(goal)
	p.life().PutOnScreen()
	return history.SeekUntil(goal, late)
}

// noteLeap works out what follows from a leap, or from part of one.
func (p *Player[W]) noteLeap(arrived bool) {
	l := &p.leaping
	l.from = min(l.from, p.Generation())
	if p.mode == running {
		p.closeInOnDeath()
	}
	if !arrived {
		l.ticks++
		return
	}
	if p.hasTarget() && p.Generation() == p.target {
		p.mode = paused
	}
	if p.mode == running && p.speed == FullSpeed {
		p.suitStride()
	}
	l.ticks = 0
}

// closeInOnDeath stops a run at the very generation in which its last cell died.
func (p *Player[W]) closeInOnDeath() {
	l := &p.leaping
	now := p.Generation()
	switch {
	case !p.World().Empty():
		l.aliveAt = max(l.aliveAt, now)
	case now <= l.aliveAt+1:
		p.stop(ErrAllDead)
	default:
		l.deadAt = now
	}
}

// suitStride doubles the stride of full speed for as long as the leaps stay quick.
func (p *Player[W]) suitStride() {
	l := &p.leaping
	l.leaps++
	switch {
	case l.ticks > slowTicks:
		l.doublings = max(l.doublings-1, 0)
	case l.ticks > quickTicks:
	case p.stride() >= boardStride && !p.leapsFar():
	case p.stride() < briskStride || l.leaps >= ticksPerSecond/(l.ticks+1):
		l.doublings++
		l.leaps = 0
	}
}
