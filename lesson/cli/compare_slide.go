package cli

import (
	"context"
	"errors"

	"lifelesson/engine"
	"lifelesson/lesson/app/compare"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/handout"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// slideWorlds is the most copies of a board that making a slide holds at once.
const slideWorlds = 8

// saveSlide saves the two boards that the compare screen opens with, and prints what became of them.
func (c *compareCommand) saveSlide(ctx context.Context, pattern patterns.Pattern) error {
	if err := checkRoomToCopy(pattern.World, slideWorlds); err != nil {
		return err
	}
	left, right, err := compare.FirstPair(pattern.World)
	if err != nil {
		return err
	}
	pattern.World = left
	picture := c.program.newPicture(pattern, c.picture)
	slide := handout.Slide{Language: c.program.options.Language, Name: nameOf(pattern), Beside: right, Legend: true}
	if c.picture.caption != autoCaption {
		slide.Caption = fixedCaption(phrase.Plain(c.picture.caption))
	}
	// A start that already breaks a limit saves the run.
	if err := picture.OnSlide(slide).Check(c.output.path); err != nil {
		return phrase.About(phrase.Plain(c.output.path), err)
	}
	found, err := c.lookAhead(ctx, left, right)
	if err != nil {
		return err
	}
	story := func(generation int) phrase.Phrase { return storyOfPair(found, generation, left, right) }
	if c.picture.caption == autoCaption {
		slide.Caption = story
	}
	steps := c.stepsToShow(found, left)
	last := left.Generation() + steps
	if handout.IsAnimation(c.output.path) {
		picture.Steps = steps
	} else if err := c.advance(ctx, steps, left, right); err != nil {
		return err
	}
	if err := handout.SavePicture(ctx, files.Disk{}, c.output.path, picture.OnSlide(slide)); err != nil {
		return err
	}
	return c.program.printResult(story(last))
}

// lookAhead finds where two worlds part, and how each ends.
func (c *compareCommand) lookAhead(ctx context.Context, left, right *engine.World) (explain.Findings, error) {
	ahead := explain.NewLookahead(left, right)
	err := c.program.repeat(ctx, explain.Horizon, func(steps int) (more bool, err error) {
		for range steps {
			ahead.Step()
		}
		return !ahead.Done(), nil
	})
	return ahead.Findings, err
}

// stepsToShow returns --steps or, without it, the steps to the parting. A GIF also shows all that the left world does.
func (c *compareCommand) stepsToShow(found explain.Findings, left *engine.World) int {
	if c.stepsGiven {
		return c.steps
	}
	steps := 0
	if parting := found.Parting(0); parting != nil {
		steps = parting.Generation - left.Generation()
	}
	if handout.IsAnimation(c.output.path) {
		return max(steps, handout.DefaultSteps(left))
	}
	return steps
}

func (c *compareCommand) advance(ctx context.Context, steps int, left, right *engine.World) error {
	return nameLimit(c.program.repeat(ctx, steps, func(steps int) (more bool, err error) {
		return true, errors.Join(left.Advance(steps), right.Advance(steps))
	}))
}

// storyOfPair says whether and why two worlds part, and how each has ended by a generation.
func storyOfPair(found explain.Findings, generation int, worlds ...*engine.World) phrase.Phrase {
	story := found.NoParting()
	if parting := found.Parting(0); parting != nil {
		story = parting.Words(generation).Plain()
	}
	var endings []phrase.Phrase
	for i, w := range worlds {
		if ending := found.Ending(i); ending.SeenBy(generation) && !ending.GaveUp {
			endings = append(endings, text.EdgeIs.With(text.EdgeNames[w.Space().Edge], ending.Words))
		}
	}
	return phrase.Join(phrase.Plain("\n"), story, phrase.Join(text.SlideSeparator, endings...))
}
