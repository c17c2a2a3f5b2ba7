package cli

import (
	"github.com/spf13/cobra"

	"lifelesson/engine"
	"lifelesson/lesson/app"
	"lifelesson/lesson/course"
	"lifelesson/lesson/handout"
	"lifelesson/lesson/text"
)

// compareCommand sets one start under two edges side by side, on the screen or on a slide.
type compareCommand struct {
	program *program
	source  sourceFlags
	output  outputFlags

	// Only a slide takes these.
	steps      int
	stepsGiven bool
	picture    pictureFlags
}

func newCompareCommand(p *program) *cobra.Command {
	c := &compareCommand{program: p, source: sourceFlags{onBoard: true}, picture: pictureFlags{caption: autoCaption}}
	command := p.newCommand("compare [SOURCE]", text.CompareHelp, c.execute)
	p.addSourceFlags(command, &c.source)
	p.addOutputFlags(command, &c.output, text.SlideOutputFlag)
	command.Flags().Var(nonNegative(&c.steps), "steps", p.localize(text.SlideStepsFlag))
	p.addPictureFlags(command, &c.picture)
	return command
}

func (c *compareCommand) execute(command *cobra.Command, args []string) error {
	if c.output.path != "" && !handout.IsPicture(c.output.path) {
		return usageError{cause: text.BadExtension.With(c.output.path, handout.PictureExtensions).Err()}
	}
	if err := checkPictureFlags(command.Flags(), c.output.path, "steps"); err != nil {
		return usageError{cause: err}
	}
	name := argumentOr(args, app.ComparePattern)
	if err := c.program.checkReplace(c.output, name, isPatternOrHandout); err != nil {
		return err
	}
	if edge := c.source.placement.Edge; edge != nil && *edge == engine.Infinite {
		c.source.placement.Edge = new(engine.Dead) // the plane is always shown, beside a board
	}
	if c.output.path == "" {
		return c.program.openTool(course.CompareTool, name, c.source)
	}
	pattern, err := c.program.readSource(name, c.source)
	if err != nil {
		return err
	}
	c.stepsGiven = command.Flags().Changed("steps")
	return c.saveSlide(command.Context(), pattern)
}
