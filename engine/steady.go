package engine

import (
	"cmp"
	"slices"
)

// What Steady looks for.
const (
	maxSteadyPeriod = 60
	minSteadyRun    = 120 // generations
)

// Steady finds where a run of populations starts to repeat for good, as it does when only
// still lifes, oscillators and escaping ships are left. It wants to see that for a quarter of the run.
func Steady(populations []int) (since int, ok bool) {
	since, _, ok = steadyCycle(populations)
	return since, ok
}

// steadyCycle is Steady, and also returns the period.
func steadyCycle(populations []int) (since, period int, ok bool) {
	needed := max(len(populations)/4, minSteadyRun)
	for period := 1; period <= maxSteadyPeriod; period++ {
		since = max(len(populations)-period, 0)
		for since > 0 && populations[since-1] == populations[since-1+period] {
			since--
		}
		repeating := populations[since:]
		if len(repeating) > needed && !slices.Contains(repeating, 0) {
			return since, period, true
		}
	}
	return 0, 0, false
}

// tryEscape ends a search if ships are proved to fly away for ever. Nothing can repeat then, so it goes straight to the goal.
func (s *searcher) tryEscape() (over bool, err error) {
	w := s.history.World()
	atGoal := w.generation == s.goal
	// The proof is of use only to skip generations, or for what it says itself.
	if w.space.HasSize() || !s.FindSteady && (atGoal || s.Each != nil) {
		return false, nil
	}
	ahead := w.cloneAsTiles()
	cycle, err := s.populationCycle(ahead)
	if cycle == nil || !fliesApart(ahead) {
		return false, err
	}
	if s.FindSteady {
		s.result.SteadySince, err = s.steadySince(cycle)
		if err != nil {
			return true, err
		}
		s.result.Steady = true
	}
	return true, s.goTo(s.goal)
}

// populationCycle steps a world, and returns one period of its populations if they are steady from the first.
func (s *searcher) populationCycle(w *World) ([]int, error) {
	populations := make([]int, minSteadyRun+maxSteadyPeriod)
	for i := range populations {
		populations[i] = w.Population()
		if err := s.watch(s.history.World()); err != nil || w.Step() != nil {
			return nil, err
		}
	}
	if since, period, ok := steadyCycle(populations); ok && since == 0 {
		return populations[:period], nil
	}
	return nil, nil
}

// steadySince returns the first generation of a cycle of populations that the present one begins. It goes back in
// stretches that double, to step as little as it can of the time before, which is the slow part.
func (s *searcher) steadySince(cycle []int) (int, error) {
	present := s.history.Generation()
	expected := func(generation int) int {
		phase := (generation - present) % len(cycle)
		return cycle[(phase+len(cycle))%len(cycle)]
	}
	past := s.history.Fork()
	since := present
	for stretch := s.sampleGap(); since > s.start; stretch *= 2 {
		from := max(since-stretch, s.start)
		if err := s.seek(past, from); err != nil {
			return 0, err
		}
		w := past.World().cloneAsTiles()
		end := since
		since = from
		for w.generation < end {
			if w.Population() != expected(w.generation) {
				since = w.generation + 1
			}
			if err := cmp.Or(s.watch(w), w.Step()); err != nil {
				return 0, err
			}
		}
		if since > from {
			break
		}
	}
	return since, nil
}
