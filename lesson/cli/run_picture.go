package cli

import (
	"context"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/handout"
	"lifelesson/lesson/scene"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// runToStillPicture runs a pattern, and saves a picture of its last generation.
// It ends the run as soon as the pattern outgrows a picture.
func (c *runCommand) runToStillPicture(ctx context.Context, pattern patterns.Pattern) error {
	picture, err := c.newPicture(ctx, pattern)
	if err != nil {
		return err
	}
	show := func(w *engine.World) error {
		picture.Board.World = w
		picture.Board.Region = scene.NewBoard(w).Region
		return picture.Check(c.output.path)
	}
	sim := newSimulation(pattern.World)
	if c.untilSettled {
		err = c.settle(ctx, sim, show)
		if err == nil {
			err = sim.stoppedBy(show(sim.world))
		}
	} else {
		err = c.simulate(ctx, sim, func(steps int) error {
			if err := sim.world.Advance(steps); err != nil {
				return err
			}
			return show(sim.world)
		})
	}
	if err != nil {
		return err
	}
	return c.savePictureAndReport(ctx, picture, sim)
}

// runToAnimation runs a pattern once to find the length of a GIF and the region that holds every generation, and then
// saves the GIF. It ends the run as soon as the pattern outgrows a GIF.
func (c *runCommand) runToAnimation(ctx context.Context, pattern patterns.Pattern) error {
	picture, err := c.newPicture(ctx, pattern)
	if err != nil {
		return err
	}
	if !c.stepsGiven && !c.untilSettled {
		c.steps = handout.DefaultSteps(pattern.World)
	}
	sim := newSimulation(pattern.World.Clone()) // the picture keeps the first generation
	step := c.stepper(sim)
	err = c.simulate(ctx, sim, func(steps int) error {
		for i := 0; i < steps && !sim.settled(); i++ {
			if err := step(); err != nil {
				return err
			}
			extendAnimation(&picture, sim.world)
			if err := picture.Check(c.output.path); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil && c.untilSettled && !sim.settled() {
		// Only a search can tell that it has settled while ships leave.
		sim = newSimulation(pattern.World)
		err = c.settle(ctx, sim, nil)
	}
	if err != nil {
		return err
	}
	return c.savePictureAndReport(ctx, picture, sim)
}

// stepper returns a function that moves sim on one generation. With --until-settled, sim knows of a repeat as it comes.
func (c *runCommand) stepper(sim *simulation) func() error {
	if !c.untilSettled {
		return sim.world.Step
	}
	forecast := engine.NewForecast(sim.world)
	sim.found.Outcome = forecast.Outcome
	return func() error {
		err := forecast.Step()
		sim.world = forecast.World()
		sim.found.Outcome = forecast.Outcome
		return err
	}
}

// extendAnimation makes a GIF long enough and wide enough to show a later generation.
func extendAnimation(picture *handout.Picture, later *engine.World) {
	picture.Steps = max(picture.Steps, later.Generation()-picture.Board.World.Generation())
	if !later.Empty() {
		picture.Board.Region = picture.Board.Region.Union(scene.NewBoard(later).Region)
	}
}

// newPicture returns the picture of a pattern as it starts. It fails if that already breaks a limit, which saves the run.
func (c *runCommand) newPicture(ctx context.Context, pattern patterns.Pattern) (handout.Picture, error) {
	picture := c.program.newPicture(pattern, c.picture)
	if c.legend || c.picture.caption != "" {
		picture = picture.OnSlide(c.newSlide(ctx, pattern))
	}
	// With --until-settled, the steps are only a bound.
	if !c.untilSettled {
		picture.Steps = c.steps
	}
	return picture, phrase.About(phrase.Plain(c.output.path), picture.Check(c.output.path))
}

func (c *runCommand) newSlide(ctx context.Context, pattern patterns.Pattern) handout.Slide {
	caption := phrase.Plain(c.picture.caption)
	if c.picture.caption == autoCaption {
		caption = explain.Story(ctx, pattern.World)
	}
	return handout.Slide{
		Language: c.program.options.Language,
		Name:     nameOf(pattern),
		Legend:   c.legend,
		Caption:  fixedCaption(caption),
	}
}

func (c *runCommand) savePictureAndReport(ctx context.Context, picture handout.Picture, sim *simulation) error {
	if err := handout.SavePicture(ctx, files.Disk{}, c.output.path, picture); err != nil {
		return err
	}
	return c.report(sim)
}
