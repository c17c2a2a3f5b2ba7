package cli

import (
	"context"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// simulation is a world that is being run.
type simulation struct {
	world    *engine.World    // the generation reached
	start    int              // the first generation
	forecast *engine.Forecast // nil unless the run ends when the world settles
}

// newSimulation starts at w, which it may change.
func newSimulation(w *engine.World, untilSettled bool) *simulation {
	sim := &simulation{world: w, start: w.Generation()}
	if untilSettled {
		sim.forecast = engine.NewForecast(w)
	}
	return sim
}

// settled reports whether the run has found how the world ends.
func (s *simulation) settled() bool { return s.forecast != nil && s.forecast.Done() }

// advance goes on some generations, or fewer if the world settles.
func (s *simulation) advance(steps int) error {
	if s.forecast == nil {
		return s.world.Advance(steps)
	}
	for range steps {
		if s.settled() {
			break
		}
		err := s.forecast.Step()
		s.world = s.forecast.World()
		if err != nil {
			return err
		}
	}
	return nil
}

// simulate calls advance with batches of steps, until all are taken or sim settles. An error says at which generation.
func (c *runCommand) simulate(ctx context.Context, sim *simulation, advance func(steps int) error) error {
	err := c.program.repeat(ctx, c.steps, func(steps int) (more bool, err error) {
		if sim.settled() {
			return false, nil
		}
		err = advance(steps)
		return !sim.settled(), err
	})
	return sim.stoppedBy(err)
}

// stoppedBy adds to an error, if there is one, the generation that the run has reached.
func (s *simulation) stoppedBy(err error) error {
	return phrase.About(text.AtGeneration.With(phrase.Number(s.world.Generation())), nameLimit(err))
}
