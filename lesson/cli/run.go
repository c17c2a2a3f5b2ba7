package cli

import (
	"context"
	"errors"
	"runtime/debug"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lifelesson/engine"
	"lifelesson/lesson/handout"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
	"lifelesson/patterns/format"
)

// defaultSettleSteps ends --until-settled when --steps does not, since many patterns never repeat.
const defaultSettleSteps = 100_000

// runGCPercent puts off collection. Most of what a run allocates it keeps, and heapTarget still holds.
const runGCPercent = 400

// runCommand evolves a pattern, and saves it as a pattern or as a picture.
type runCommand struct {
	program      *program
	source       sourceFlags
	steps        int
	stepsGiven   bool
	untilSettled bool
	withCensus   bool
	asJSON       bool
	output       outputFlags

	// Only a picture takes these.
	picture pictureFlags
	legend  bool
}

func newRunCommand(p *program) *cobra.Command {
	c := &runCommand{program: p}
	c.source.reading.Vast = true
	command := p.newCommand("run SOURCE", text.RunHelp, c.execute)
	p.addSourceFlags(command, &c.source)
	flags := command.Flags()
	flags.Var(nonNegative(&c.steps), "steps", p.localize(text.RunStepsFlag))
	flags.BoolVar(&c.untilSettled, "until-settled", false, p.localize(text.SettledFlag))
	flags.BoolVar(&c.withCensus, "census", false, p.localize(text.CensusFlag))
	flags.BoolVar(&c.asJSON, "json", false, p.localize(text.JSONFlag))
	p.addOutputFlags(command, &c.output, text.OutputFlag)
	p.addPictureFlags(command, &c.picture)
	flags.BoolVar(&c.legend, "legend", false, p.localize(text.PictureLegendFlag))
	return command
}

func (c *runCommand) execute(command *cobra.Command, args []string) error {
	if err := c.checkOutput(command.Flags()); err != nil {
		return usageError{cause: err}
	}
	debug.SetGCPercent(runGCPercent)
	source := argumentOr(args, defaultSource)
	if err := c.program.checkReplace(c.output, source, isPatternOrHandout); err != nil {
		return err
	}
	pattern, err := c.program.readSource(source, c.source)
	if err != nil {
		return err
	}
	c.stepsGiven = command.Flags().Changed("steps")
	if c.untilSettled && !c.stepsGiven {
		c.steps = defaultSettleSteps
	}
	if err := c.checkRoom(pattern.World); err != nil {
		return err
	}
	switch {
	case handout.IsAnimation(c.output.path):
		return c.runToAnimation(command.Context(), pattern)
	case handout.IsPicture(c.output.path):
		return c.runToStillPicture(command.Context(), pattern)
	default:
		return c.runToPattern(command.Context(), pattern)
	}
}

// checkOutput refuses an unknown format, and a flag that the format would ignore.
func (c *runCommand) checkOutput(flags *pflag.FlagSet) error {
	_, isPattern := format.For(c.output.path)
	isPicture := handout.IsPicture(c.output.path)
	if c.output.path != "" && !isPattern && !isPicture {
		return text.BadExtension.With(c.output.path, ".rle, .mc, .cells, .lif, .txt, .csv, .json, .svg, .png, .gif").Err()
	}
	return checkPictureFlags(flags, c.output.path, "legend")
}

// checkRoom refuses at once a start that is sure to break a memory limit.
func (c *runCommand) checkRoom(w *engine.World) error {
	if c.untilSettled && w.Bytes() > engine.ForecastLimit() {
		return nameLimit(engine.ErrForecastFull)
	}
	if c.withCensus && c.steps == 0 {
		return checkRoomForCensus(w)
	}
	return nil
}

// runToPattern runs a pattern, and saves its last generation if there is an output.
func (c *runCommand) runToPattern(ctx context.Context, pattern patterns.Pattern) error {
	sim := newSimulation(pattern.World)
	stopped := c.simulateToEnd(ctx, sim)
	if errors.Is(stopped, errInterrupted) {
		return stopped
	}
	// A run that stopped at a limit still has a board to keep.
	pattern.World = sim.world
	if err := c.savePattern(pattern); err != nil {
		return errors.Join(stopped, err)
	}
	return errors.Join(stopped, c.report(sim))
}

// simulateToEnd is simulate for a run whose generations on the way matter to nobody.
func (c *runCommand) simulateToEnd(ctx context.Context, sim *simulation) error {
	if c.untilSettled {
		return c.settle(ctx, sim, nil)
	}
	return sim.stoppedBy(c.program.advance(ctx, sim.world, c.steps))
}

// savePattern saves a pattern to the output, if there is one, and warns of what its format cannot hold.
func (c *runCommand) savePattern(pattern patterns.Pattern) error {
	if c.output.path == "" {
		return nil
	}
	lost, err := format.Save(files.Disk{}, c.output.path, pattern)
	if !lost.Empty() {
		c.program.printError(lost)
	}
	return err
}
