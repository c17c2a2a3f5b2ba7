package engine

import (
	"errors"
	"maps"
	"sort"

	"lifelesson/engine/parallel"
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

var endingNames = [...]string{
	Running:    "running",
	Extinct:    "extinct",
	Still:      "still",
	Oscillates: "oscillates",
	Travels:    "travels",
}

// String returns the ending's name for scripts and lesson files.
func (e Ending) String() string { return endingNames[e] }

// Outcome is an ending and the cycle that it falls into.
type Outcome struct {
	Ending Ending
	Since  int // the first generation of the cycle
	Period int
	Shift  Point // how far the cells travel in one period; under wrap, the least shift that fits
}

// maxFingerprints bounds a forecast's memory. Past it, only every other generation is remembered, and so on.
const maxFingerprints = 1 << 20

// forecastCheckpoints is the generations between checkpoints. They can be few, since a forecast goes back only for its proof.
const forecastCheckpoints = 64

// Forecast runs a copy of a world until it repeats itself, in the same place or another.
// It finds a likely repeat by its fingerprint, and then proves it cell by cell.
// It knows of a repeat as soon as it comes. For a caller that can wait until the end, a Search is faster.
type Forecast struct {
	Outcome Outcome

	world    *World           // the generation reached
	history  *History[*World] // nil if the world was too large to copy
	seen     map[uint64]int   // the generation at which each fingerprint was seen
	interval int              // generations between the fingerprints in seen
}

// NewForecast starts at the present generation of w. It does not change w.
// If w is past ForecastLimit, it is not copied: World returns w itself, and Step fails.
func NewForecast(w *World) *Forecast {
	if w.Bytes() > ForecastLimit() {
		return &Forecast{world: w}
	}
	f := &Forecast{world: w.cloneAsTiles(), seen: map[uint64]int{}, interval: 1}
	f.world.maxTiles = ForecastLimit() / tileBytes
	f.history = NewHistory(f.world, forecastCheckpoints)
	f.observe()
	return f
}

// World returns the generation that the forecast has reached.
func (f *Forecast) World() *World { return f.world }

// Done reports whether the outcome is known.
func (f *Forecast) Done() bool { return f.Outcome.Ending != Running }

// Step goes on one generation. It fails as World.Step does, but with ErrForecastFull at ForecastLimit.
func (f *Forecast) Step() error {
	if f.history == nil {
		return ErrForecastFull
	}
	parallel.Yield()
	err := f.history.Step()
	f.world = f.history.World()
	if errors.Is(err, ErrFull) {
		return ErrForecastFull
	}
	if err != nil {
		return err
	}
	if !f.Done() {
		f.observe()
	}
	return nil
}

// observe sets the outcome if the present generation shows it, and otherwise remembers the generation.
func (f *Forecast) observe() {
	w := f.World()
	if w.Empty() {
		f.Outcome = Outcome{Ending: Extinct, Since: w.generation, Period: 1}
		return
	}
	fingerprint := w.fingerprint()
	if earlier, ok := f.seen[fingerprint]; ok {
		f.Outcome = f.prove(earlier)
	}
	if f.Done() {
		f.seen = nil
		return
	}
	if w.generation%f.interval == 0 {
		f.seen[fingerprint] = w.generation
	}
	if len(f.seen) > maxFingerprints {
		f.interval *= 2
		maps.DeleteFunc(f.seen, func(_ uint64, generation int) bool { return generation%f.interval != 0 })
	}
}

// prove compares the present generation with an earlier one cell by cell, since equal fingerprints may be chance.
// If they differ, the ending is Running.
func (f *Forecast) prove(earlier int) Outcome {
	past := f.history.Fork()
	// The world that worldAt returns is good only until the next call.
	worldAt := func(generation int) *World {
		_ = past.Seek(generation) // it has been reached before, or repeats one that has
		return past.World()
	}
	present := f.World()
	before := worldAt(earlier)
	period := present.generation - earlier
	shift := present.anchor().Sub(before.anchor())
	if !before.Matches(present, shift) {
		return Outcome{Ending: Running}
	}
	if present.space.Edge == Wrap {
		period, shift = leastRepeat(before.Clone(), period, func(generations int) *World { return worldAt(earlier + generations) })
	}

	// The cycle may have begun sooner, at a generation whose fingerprint was not kept or did not match.
	inCycle := func(generation int) bool {
		w := worldAt(generation).Clone()
		return w.Matches(worldAt(generation+period), shift)
	}
	since := earlier
	if start := past.Start(); since > start && inCycle(since-1) {
		since = start + sort.Search(since-start, func(i int) bool { return inCycle(start + i) })
	}
	return Outcome{Ending: endingOf(period, shift), Since: since, Period: period, Shift: shift}
}

func endingOf(period int, shift Point) Ending {
	switch {
	case shift != Point{}:
		return Travels
	case period == 1:
		return Still
	}
	return Oscillates
}
