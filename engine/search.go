package engine

import (
	"cmp"
	"errors"
	"math/bits"
	"sort"
)

// A fingerprint costs several steps, so a search takes one only now and then: a sample. Once two samples match, it goes
// back to just before the cycle, and a Forecast finds the very first repeat from there.
//
// Samples alone can miss a cycle for a long time. So at the end, and each time the run has doubled, the search also looks
// at each of the next generations, for as long as the widest gap between samples. If the world has been round a cycle,
// one of those must be a period after a sample.

const (
	exactStart      = 128 // generations that go to a Forecast, since most small boards have repeated by then
	minSampleGap    = 32
	firstCloseLook  = 512 // generations from the start
	samplesPerSaved = 2   // between checkpoints
)

// Search finds what a Forecast would, several times as fast.
type Search struct {
	Limit      int  // the most generations to go on
	FindSteady bool // whether to fill in Result.Steady

	// Each, if set, is given every generation after the first, once and in order. It may be given some past the first
	// repeat. If it returns false, that generation is the limit.
	Each func(w *World) (more bool)

	// Watch, if set, is given the generation that is being worked on, which may go back. It is called as often as
	// AdvanceUntil calls stop. An error from it ends the search.
	Watch func(w *World) error
}

// Result is what a Search found.
type Result struct {
	Outcome Outcome
	World   *World // at the first repeat, or else as far as the search went

	// Steady means that the world is proved never to repeat only because ships fly away from the rest, or from each
	// other. Its population repeats from SteadySince on.
	Steady      bool
	SteadySince int
}

// Settle returns how w turns out, looking at most limit generations ahead. It does not change w.
// If it runs out of generations or of room, the ending is Running.
func Settle(w *World, limit int) Outcome {
	result, _ := Search{Limit: limit}.Run(w)
	return result.Outcome
}

// Run searches from the present generation of w, which it does not change. It fails as Forecast.Step does, or as Watch does.
func (s Search) Run(w *World) (Result, error) {
	r := &searcher{Search: s, start: w.generation, furthest: w.generation}
	r.goal = r.start + min(s.Limit, MaxGeneration+1-r.start)
	err := r.run(w)
	if r.forecast == nil {
		r.result.World = r.history.World()
		return r.result, err
	}
	return Result{Outcome: r.forecast.Outcome, World: r.forecast.World()}, err
}

// searcher is a Search under way.
type searcher struct {
	Search
	start, goal int
	furthest    int // the last generation that Each was given
	result      Result

	forecast *Forecast        // nil while it goes by samples
	history  *History[*World] // nil while it does not
	samples  map[uint64]int   // the first generation that had each signature
}

// errUnsure means that samples cannot tell whether the world repeats.
var errUnsure = errors.New("the samples prove nothing")

func (s *searcher) run(w *World) error {
	s.forecast = NewForecast(w)
	err := s.runForecast(s.start + exactStart)
	if err != nil || s.forecast.Done() || s.forecast.World().generation >= s.goal {
		return err
	}

	s.history = s.forecast.history
	s.forecast = nil
	beforeCycle, err := s.runBySamples()
	if errors.Is(err, errUnsure) {
		beforeCycle = w
	}
	if beforeCycle == nil {
		return err
	}
	s.history = nil
	s.forecast = NewForecast(beforeCycle)
	return s.runForecast(s.goal)
}

// runForecast steps the forecast until it is done, or reaches a generation or the goal.
// If that is short of the goal, it takes the samples that the rest of the search will need.
func (s *searcher) runForecast(generation int) error {
	for !s.forecast.Done() && s.forecast.World().generation < min(generation, s.goal) {
		if err := s.forecast.Step(); err != nil {
			return err
		}
		w := s.forecast.World()
		if generation < s.goal && w.generation%minSampleGap == 0 {
			s.sample(w)
		}
		if err := s.show(w); err != nil {
			return err
		}
	}
	return nil
}

// runBySamples goes on to the goal. If it finds a cycle, it returns a generation that is no later than the cycle's first.
func (s *searcher) runBySamples() (beforeCycle *World, err error) {
	nextLook := firstCloseLook
	for s.history.Generation() < s.goal {
		gap := s.sampleGap()
		s.history.interval = max(s.history.interval, samplesPerSaved*gap)
		if err := s.advanceToSample(min((s.history.Generation()/gap+1)*gap, s.goal)); err != nil {
			return nil, err
		}
		w := s.history.World()
		if earlier := s.sample(w); earlier < w.generation {
			return s.rewind(earlier, w.Clone())
		}
		if w.generation-s.start < nextLook && w.generation < s.goal {
			continue
		}
		nextLook *= 2
		if over, err := s.tryEscape(); over || err != nil {
			return nil, err
		}
		if beforeCycle, err := s.lookClosely(); beforeCycle != nil || err != nil {
			return beforeCycle, err
		}
	}
	return nil, nil
}

// sampleGap returns about the square root of the run so far, which makes samples and close looks cost about the same.
func (s *searcher) sampleGap() int {
	run := uint(s.history.Generation() - s.start)
	return max(1<<(bits.Len(run)/2), minSampleGap)
}

// sample remembers a generation, and returns the first that had its signature.
func (s *searcher) sample(w *World) int {
	if s.samples == nil {
		s.samples = map[uint64]int{}
	}
	signature := w.signature()
	if earlier, seen := s.samples[signature]; seen {
		return earlier
	}
	s.samples[signature] = w.generation
	return w.generation
}

// lookClosely compares each of the next generations with the samples. It returns as runBySamples does.
func (s *searcher) lookClosely() (beforeCycle *World, err error) {
	ahead := s.history.World().cloneAsTiles()
	for range s.sampleGap() {
		if err := ahead.Step(); err != nil {
			return nil, errUnsure
		}
		if earlier, seen := s.samples[ahead.signature()]; seen {
			return s.rewind(earlier, ahead)
		}
		if err := s.watch(s.history.World()); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// rewind proves that a world repeats an earlier generation, and returns one that is no later than the cycle's first.
func (s *searcher) rewind(earlier int, repeat *World) (*World, error) {
	gap := s.sampleGap()
	period := repeat.generation - earlier
	// The world that worldAt returns is good only until the next call.
	worldAt := func(generation int) *World {
		_ = s.history.Seek(generation) // it has been reached before
		return s.history.World()
	}
	if !sameButForShift(worldAt(earlier), repeat) {
		return nil, errUnsure
	}

	// A signature can only err toward a cycle, so a generation that it puts outside is sure to be.
	gapsBack := func(gaps int) int { return max(earlier-gaps*gap, s.start) }
	var outside *World
	isOutside := func(gaps int) bool {
		generation := gapsBack(gaps)
		w := worldAt(generation).Clone()
		if generation > s.start && w.signature() == worldAt(generation+period).signature() {
			return false
		}
		outside = w
		return true
	}
	if !isOutside(1) {
		sort.Search((earlier-s.start)/gap+2, isOutside)
	}
	return outside, nil
}

// sameButForShift reports whether some shift takes the cells of one world to those of another.
func sameButForShift(from, to *World) bool {
	if from.space.Edge == Wrap {
		_, found := leastShift(from, to, MaxSide)
		return found
	}
	return from.Matches(to, to.anchor().Sub(from.anchor()))
}

// advanceToSample is goTo, held to the limits of a Forecast.
func (s *searcher) advanceToSample(generation int) error {
	from := s.history.Generation()
	err := s.goTo(generation)
	switch {
	case s.history.World().Bytes() > ForecastLimit():
		return s.stopAtMemoryLimit(from)
	case errors.Is(err, ErrFull):
		return ErrForecastFull
	case errors.Is(err, ErrOutside), errors.Is(err, ErrLastGeneration):
		return errUnsure // a ship may have repeated on its way to the limit
	}
	return err
}

// stopAtMemoryLimit takes back a jump that outgrew ForecastLimit, and steps as far as that allows.
func (s *searcher) stopAtMemoryLimit(from int) error {
	tooLarge := s.history.Generation()
	_ = s.history.Seek(from) // it has been reached before
	s.forecast = NewForecast(s.history.World())
	s.history = nil
	return cmp.Or(s.runForecast(tooLarge), ErrForecastFull)
}

// goTo moves the history on to a generation, or to the goal if Each brings that nearer.
func (s *searcher) goTo(generation int) error {
	if s.Each == nil {
		return s.seek(s.history, generation)
	}
	for s.history.Generation() < min(generation, s.goal) {
		if err := s.history.Step(); err != nil {
			return err
		}
		if err := s.show(s.history.World()); err != nil {
			return err
		}
	}
	return nil
}

// seek moves a history to a generation, unless Watch fails.
func (s *searcher) seek(h *History[*World], generation int) error {
	var stopped error
	err := h.SeekUntil(generation, func() bool {
		if stopped == nil {
			stopped = s.watch(h.World())
		}
		return stopped != nil
	})
	return cmp.Or(stopped, err)
}

// show gives a generation to Each, if it is new, and to Watch.
func (s *searcher) show(w *World) error {
	if s.Each != nil && w.generation > s.furthest {
		s.furthest = w.generation
		if !s.Each(w) {
			s.goal = w.generation
		}
	}
	return s.watch(w)
}

func (s *searcher) watch(w *World) error {
	if s.Watch == nil {
		return nil
	}
	return s.Watch(w)
}
