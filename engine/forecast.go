package engine

import (
	"maps"
	"slices"
	"sort"
)

// Ending is how a world turns out.
type Ending uint8

// The endings. Running means that none has been found.
const (
	Running Ending = iota
	Extinct
	Still
	Oscillates
	Travels
)

func (e Ending) String() string {
	return [...]string{"running", "extinct", "still", "oscillates", "travels"}[e]
}

// Outcome is an ending and the cycle that it falls into.
type Outcome struct {
	Ending Ending
	Since  int // the first generation of the cycle
	Period int
	Shift  Point // how far the cells travel in one period
}

// maxSightings bounds a forecast's memory. Past it, only every other generation is remembered, and so on.
const maxSightings = 1 << 20

// Forecast runs a copy of a world until it repeats itself.
type Forecast struct {
	Outcome Outcome

	history  *History[*World]
	seen     map[uint64]int // the generation at which each fingerprint was seen
	interval int
}

// NewForecast starts at the present generation of w.
func NewForecast(w *World) *Forecast {
	f := &Forecast{history: NewHistory(w.Clone(), CheckpointInterval), seen: map[uint64]int{}, interval: 1}
	f.observe()
	return f
}

// Settle returns how w turns out, looking at most limit generations ahead.
func Settle(w *World, limit int) Outcome {
	f := NewForecast(w)
	for ; limit > 0 && !f.Done() && f.Step() == nil; limit-- {
	}
	return f.Outcome
}

// World returns the generation that the forecast has reached.
func (f *Forecast) World() *World { return f.history.World() }

// Done reports whether the outcome is known.
func (f *Forecast) Done() bool { return f.Outcome.Ending != Running }

// Step goes on one generation.
func (f *Forecast) Step() error {
	err := f.history.Step()
	if err == nil && !f.Done() {
		f.observe()
	}
	return err
}

func (f *Forecast) observe() {
	w := f.World()
	if w.Empty() {
		f.Outcome = Outcome{Ending: Extinct, Since: w.generation, Period: 1}
		return
	}
	fingerprint := w.fingerprint()
	if earlier, ok := f.seen[fingerprint]; ok && f.prove(earlier, w.generation-earlier) {
		f.seen = nil
		return
	}
	if w.generation%f.interval == 0 {
		f.seen[fingerprint] = w.generation
	}
	if len(f.seen) > maxSightings {
		f.interval *= 2
		maps.DeleteFunc(f.seen, func(_ uint64, generation int) bool { return generation%f.interval != 0 })
	}
}

// prove compares two generations cell by cell, since equal fingerprints may be chance, and records the outcome.
func (f *Forecast) prove(since, period int) bool {
	past := f.history.Fork()
	at := func(generation int) *World {
		_ = past.Seek(generation) // it has been reached before
		return past.World()
	}
	first := at(since).Clone()
	shift := f.World().space.shortest(f.World().anchor().Sub(first.anchor()))
	if !first.Matches(f.World(), shift) {
		return false
	}
	inCycle := func(generation int) bool { return at(generation).Clone().Matches(at(generation+period), shift) }
	if start := past.Start(); since > start && inCycle(since-1) {
		since = start + sort.Search(since-start, func(i int) bool { return inCycle(start + i) })
	}
	f.Outcome = Outcome{Ending: Oscillates, Since: since, Period: period, Shift: shift}
	if shift != (Point{}) {
		f.Outcome.Ending = Travels
	} else if period == 1 {
		f.Outcome.Ending = Still
	}
	return true
}

// Steady finds where a run of populations starts to repeat for good, as it does when only
// still lifes, oscillators and escaping ships are left. It wants to see that for a quarter of the run.
func Steady(populations []int) (since int, ok bool) {
	for period := 1; period <= 60; period++ {
		since = max(len(populations)-period, 0)
		for since > 0 && populations[since-1] == populations[since-1+period] {
			since--
		}
		if len(populations)-since > max(len(populations)/4, 120) && !slices.Contains(populations[since:], 0) {
			return since, true
		}
	}
	return 0, false
}
