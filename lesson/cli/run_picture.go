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
	sim := newSimulation(pattern.World, c.untilSettled)
	err = c.simulate(ctx, sim, func(steps int) error {
		if err := sim.advance(steps); err != nil {
			return err
		}
		picture.Board.World = sim.world
		picture.Board.Region = scene.NewBoard(sim.world).Region
		return picture.Check(c.output.path)
	})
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
	sim := newSimulation(pattern.World.Clone(), c.untilSettled) // the picture keeps the first generation
	err = c.simulate(ctx, sim, func(steps int) error {
		for i := 0; i < steps && !sim.settled(); i++ {
			if err := sim.advance(1); err != nil {
				return err
			}
			extendAnimation(&picture, sim.world)
			if err := picture.Check(c.output.path); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return c.savePictureAndReport(ctx, picture, sim)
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
