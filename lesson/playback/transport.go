// Package playback runs worlds of Life or of particles forward and back, at a speed, with edits that can be undone.
package playback

import (
	"slices"
	"time"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Slice is the longest that a tick works, so that a key never waits more than a frame.
const Slice = 6 * time.Millisecond

// timeline is the history of a world of any kind.
type timeline interface {
	Step() error
	Approach(generation int)
	Generation() int
	Start() int
	Empty() bool
}

// Transport runs one world, or several in lockstep, forward and back. It does long work a slice at a time, in Tick.
type Transport struct {
	Speed   Speed
	Stopped phrase.Phrase // why the run stopped by itself
	Heavy   bool          // one step outlasts a frame, so only Tick may take it

	timelines []timeline
	running   bool
	target    int // the generation that a journey ends at
	journey   journey
}

// journey is a way of getting to a set generation.
type journey uint8

const (
	noJourney journey = iota
	gliding           // at the set speed
	rushing           // at full speed
)

// Generation returns the present generation.
func (t *Transport) Generation() int { return t.timelines[0].Generation() }

// Start returns the first generation.
func (t *Transport) Start() int { return t.timelines[0].Start() }

// Running reports whether the worlds move by themselves.
func (t *Transport) Running() bool { return t.running || t.journey != noJourney }

// Target returns the generation that it is on its way to, or else the present one.
func (t *Transport) Target() int {
	if t.journey != noJourney {
		return t.target
	}
	return t.Generation()
}

// Pause stops a run or a journey.
func (t *Transport) Pause() { t.running, t.journey, t.Stopped = false, noJourney, phrase.Phrase{} }

// RunOrPause starts the worlds if they are stopped, and stops them if not.
func (t *Transport) RunOrPause() {
	wasRunning := t.Running()
	t.Pause()
	t.running = !wasRunning
	t.stopIfAllDead()
}

// Step goes exactly one generation forward.
func (t *Transport) Step() { t.GoTo(t.Generation() + 1) }

// Back goes exactly one generation back.
func (t *Transport) Back() { t.GoTo(t.Target() - 1) }

// GoTo moves to a generation: at once if that is quick, and otherwise over the next ticks.
func (t *Transport) GoTo(generation int) {
	t.Pause()
	t.target, t.journey = max(generation, t.Start()), rushing
	for _, h := range t.timelines {
		h.Approach(t.target)
	}
	if !t.Heavy {
		t.Tick()
	}
}

// Glide plays every generation up to a later one, at the set speed.
func (t *Transport) Glide(generation int) {
	if generation <= t.Generation()+1 {
		t.GoTo(generation)
		return
	}
	t.Pause()
	t.target, t.journey = generation, gliding
}

// Pace returns the time until the next tick, or 0 when there is nothing to do.
func (t *Transport) Pace() time.Duration {
	if !t.Running() {
		return 0
	}
	interval, _ := t.speed().Pace()
	return interval
}

func (t *Transport) speed() Speed {
	if t.journey == rushing {
		return FullSpeed
	}
	return t.Speed
}

// Tick does the next slice of a run or a journey.
func (t *Transport) Tick() {
	began := time.Now()
	for _, steps := t.speed().Pace(); steps > 0 && t.Running() && time.Since(began) < Slice; steps-- {
		t.stepAll()
	}
}

func (t *Transport) stepAll() {
	next, arrived := t.Generation()+1, true
	for _, h := range t.timelines {
		if t.journey != noJourney {
			next = t.target
		}
		if h.Generation() < next {
			if err := h.Step(); err != nil {
				t.Pause()
				t.Stopped = phrase.Of(err)
				return
			}
		}
		arrived = arrived && h.Generation() == t.target
	}
	if arrived {
		t.journey = noJourney
	}
	t.stopIfAllDead()
}

func (t *Transport) stopIfAllDead() {
	if t.running && !slices.ContainsFunc(t.timelines, func(h timeline) bool { return !h.Empty() }) {
		t.running, t.Stopped = false, text.AllDead
	}
}
