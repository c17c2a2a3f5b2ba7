package cli

import (
	"context"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// simulation is a world that is being run.
type simulation struct {
	world *engine.World // the generation reached
	start int           // the first generation
	found engine.Result // by --until-settled
}

// newSimulation starts at w, which it may change.
func newSimulation(w *engine.World) *simulation { return &simulation{world: w, start: w.Generation()} }

// settled reports whether the run has found a repeat.
func (s *simulation) settled() bool { return s.found.Outcome.Ending != engine.Running }

// simulate calls advance with batches of steps, until all are taken or sim settles. An error says at which generation.
func (c *runCommand) simulate(ctx context.Context, sim *simulation, advance func(steps int) error) error {
	err := c.program.repeat(ctx, c.steps, func(steps int) (more bool, err error) {
		err = advance(steps)
		return !sim.settled(), err
	})
	return sim.stoppedBy(err)
}

// settle runs sim until it settles or all the steps are taken, and leaves its first world as it was. It calls check, if
// there is one, with some generations on the way. An error says at which generation.
func (c *runCommand) settle(ctx context.Context, sim *simulation, check func(w *engine.World) error) error {
	return sim.stoppedBy(c.program.withProgress(ctx, c.steps, func(report func(done int) error) error {
		var due time.Time
		search := engine.Search{Limit: c.steps, FindSteady: true, Watch: func(w *engine.World) error {
			if time.Until(due) > 0 {
				return nil
			}
			due = time.Now().Add(minBatchTime)
			if err := report(w.Generation() - sim.start); err != nil || check == nil {
				return err
			}
			return check(w)
		}}
		var err error
		sim.found, err = search.Run(sim.world)
		sim.world = sim.found.World
		return err
	}))
}

// stoppedBy adds to an error, if there is one, the generation that the run has reached.
func (s *simulation) stoppedBy(err error) error {
	return phrase.About(text.AtGeneration.With(phrase.Number(s.world.Generation())), nameLimit(err))
}
