package freeplay

import (
	"slices"
	"time"

	"lifelesson/lesson/playback"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// maxSamples is how many generations the graph remembers.
const maxSamples = 256

// sample is a generation's population, and the births and deaths that led to it.
type sample struct {
	generation, population int

	births, deaths int
	counted        bool // they are known, which in a tree they seldom are
	shown          time.Time
}

// trend holds the generations that have been shown, up to the present one.
type trend struct {
	samples  []sample
	revision playback.Revision // of the latest sample

	rested   int // the last generation at which the board stood still
	restedAt time.Time
	ran      bool // it has run since then
	jumped   int  // generations, either way, by which a step or a jump came to that one
}

// record forgets the future, and adds the present generation if it is new or has been edited.
func (t *trend) record(player *playback.Life, at time.Time) {
	now := player.Generation()
	edited := t.revision != player.Revision()
	if t.revision.Board != player.Revision().Board {
		t.samples = nil
	}
	t.revision = player.Revision()
	t.noteRest(player, edited || t.samples == nil, at)
	t.samples = slices.DeleteFunc(t.samples, func(s sample) bool { return s.generation > now || s.generation == now && edited })
	if len(t.samples) > 0 && t.latest().generation == now {
		return
	}
	if len(t.samples) == maxSamples {
		t.samples = slices.Delete(t.samples, 0, 1)
	}
	w := player.World()
	s := sample{generation: now, population: w.Population(), shown: at}
	if !w.Large() {
		s.births, s.deaths = w.Turnover()
	}
	s.counted = !w.IsTree() || s.births+s.deaths > 0
	t.samples = append(t.samples, s)
}

func (t *trend) noteRest(player *playback.Life, edited bool, at time.Time) {
	now := player.Generation()
	t.ran = t.ran || player.Running() && player.Target() == now
	switch {
	case edited || t.ran:
		t.jumped = 0
	case !player.Running() && now != t.rested:
		t.jumped = now - t.rested
	}
	if edited || !player.Running() {
		t.rested = now
		t.restedAt = at
		t.ran = false
	}
}

func (t *trend) latest() sample { return t.samples[len(t.samples)-1] }

// change says how the present generation came about: its births and deaths or, where leaps hide those, how fast or how
// far the board has gone.
func (t *trend) change(player *playback.Life) phrase.Phrase {
	now := t.latest()
	rate := t.rate()
	switch {
	case player.Running() && (player.Speed() > playback.FastestStepped || !now.counted) && rate > 0:
		return text.RunningAt.With(text.Roughly(rate))
	case now.counted && (now.births+now.deaths > 0 || max(t.jumped, -t.jumped) <= 1):
		return text.Turnover.With(phrase.Number(now.births), phrase.Number(now.deaths))
	case t.jumped > 1 && !player.Running():
		return text.Jumped.With(phrase.Number(t.jumped))
	}
	return phrase.Phrase{}
}

// rate returns the generations a second of about the last half second of a run, or 0 if it is too soon to tell.
func (t *trend) rate() int {
	const span = time.Second / 2
	now := t.latest()
	from := sample{generation: t.rested, shown: t.restedAt}
	for _, s := range t.samples {
		if s.generation > from.generation && s.shown.After(from.shown) && now.shown.Sub(s.shown) >= span {
			from = s
		}
	}
	took := now.shown.Sub(from.shown)
	if took < span {
		return 0
	}
	return int(float64(now.generation-from.generation) / took.Seconds())
}

func (t *trend) populations() []int {
	populations := make([]int, len(t.samples))
	for i, s := range t.samples {
		populations[i] = s.population
	}
	return populations
}
