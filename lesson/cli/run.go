package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/handout"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/census"
	"lifelesson/patterns/files"
	"lifelesson/patterns/format"
	"lifelesson/patterns/phrase"
)

// settleBound ends --until-settled when --steps does not, since many patterns never repeat.
const settleBound = 100_000

// runJob is one use of the run command.
type runJob struct {
	*program
	from                   *source
	steps                  int
	settle, census, asJSON bool
	output                 string
	start                  int
	world                  *engine.World
	outcome                engine.Outcome
	picture                handout.Picture
}

func (p *program) run() *cobra.Command {
	job := &runJob{program: p}
	command := p.command("run SOURCE", text.RunHelp, job.do)
	job.from = p.sourceFlags(command)
	flags := command.Flags()
	flags.Var(count(&job.steps), "steps", p.say(text.RunStepsFlag))
	flags.BoolVar(&job.settle, "until-settled", false, p.say(text.SettledFlag))
	flags.BoolVar(&job.census, "census", false, p.say(text.CensusFlag))
	flags.BoolVar(&job.asJSON, "json", false, p.say(text.JSONFlag))
	flags.StringVarP(&job.output, "output", "o", "", p.say(text.OutputFlag))
	flags.Var(oneOf(&job.picture.Board.Counts, scene.NoCounts, scene.LiveCounts, scene.FateCounts, scene.AllCounts), "counts", p.say(text.PictureCountsFlag))
	flags.Lookup("counts").NoOptDefVal = scene.FateCounts.String()
	flags.Var(upTo(&job.picture.Cell, handout.MaxCell), "cell", p.say(text.PictureCellFlag))
	flags.Var(upTo(&job.picture.Speed, handout.MaxSpeed), "speed", p.say(text.PictureSpeedFlag))
	return command
}

// checkOutput refuses an unknown format, and a flag that the format would ignore.
func (j *runJob) checkOutput(given func(flag string) bool) error {
	if _, known := format.For(j.output); j.output != "" && !known && !handout.IsPicture(j.output) {
		return text.BadExtension.With(j.output, ".rle, .cells, .lif, .txt, .svg, .png, .gif").Err()
	}
	for _, flag := range []string{"counts", "cell"} {
		if given(flag) && !handout.IsPicture(j.output) {
			return text.FlagNeeds.With(flag, "-o FILE.svg|png|gif").Err()
		}
	}
	if given("speed") && !handout.IsAnimation(j.output) {
		return text.FlagNeeds.With("speed", "-o FILE.gif").Err()
	}
	return nil
}

func (j *runJob) do(command *cobra.Command, args []string) error {
	if err := j.checkOutput(command.Flags().Changed); err != nil {
		return usageError{err}
	}
	pattern, err := j.open(j.from, args)
	if err != nil {
		return err
	}
	j.world, j.start = pattern.World, pattern.World.Generation()
	open := !command.Flags().Changed("steps")
	if j.settle && open {
		j.steps = settleBound
	}
	if handout.IsPicture(j.output) {
		return j.photograph(command.Context(), pattern.Name, open)
	}
	stopped := j.evolve(command.Context(), j.steps, func(*engine.World) error { return nil })
	if errors.Is(stopped, errInterrupted) {
		return stopped
	}
	// A run that stopped at the board limit still has a board to keep.
	pattern.World = j.world
	if err := j.save(pattern); err != nil {
		return err
	}
	return cmp.Or(j.print(), stopped)
}

func (j *runJob) save(pattern patterns.Pattern) error {
	if j.output == "" {
		return nil
	}
	lost, err := format.Save(files.Disk{}, j.output, pattern)
	if !lost.Empty() {
		j.complain(lost)
	}
	return err
}

// photograph runs the world and saves its picture. With no set number of steps, a GIF picks its own.
func (j *runJob) photograph(ctx context.Context, title string, open bool) error {
	p, animated, stride := &j.picture, handout.IsAnimation(j.output), j.steps
	p.Title, p.Repeat = title, j.repeat
	p.Palette = j.options.Theme.Palette()
	p.Board.World, p.Board.Names = j.world, j.world.Space()
	if !j.settle {
		p.Steps = j.steps
	}
	if err := j.frame(j.world); err != nil {
		return phrase.About(phrase.Plain(j.output), err)
	}
	if animated {
		p.Board.World, stride = j.world.Clone(), 1
		if open && !j.settle {
			j.steps = handout.StoryLength(j.world)
		}
	}
	if err := j.evolve(ctx, stride, j.frame); err != nil {
		return err
	}
	if err := handout.SavePicture(ctx, j.output, *p); err != nil {
		return err
	}
	return j.print()
}

// frame fits the picture to a generation, and ends a run as soon as it outgrows a picture. A GIF keeps every generation in view.
func (j *runJob) frame(w *engine.World) error {
	p, region := &j.picture, scene.NewBoard(w).Region
	if !handout.IsAnimation(j.output) {
		p.Board.World, p.Board.Region = w, region
	} else if p.Steps = max(p.Steps, w.Generation()-j.start); !w.Empty() || p.Board.Region.Empty() {
		p.Board.Region = p.Board.Region.Union(region)
	}
	return p.Check(j.output)
}

// evolve runs the world, and shows it to watch at the end and at least once in every stride of generations.
func (j *runJob) evolve(ctx context.Context, stride int, watch func(*engine.World) error) error {
	advance, done := j.world.Advance, func() bool { return false }
	if j.settle {
		forecast := engine.NewForecast(j.world)
		done = forecast.Done
		advance = func(n int) (err error) {
			for ; n > 0 && err == nil && !done(); n-- {
				err = forecast.Step()
			}
			j.world = forecast.World()
			return err
		}
		defer func() { j.outcome = forecast.Outcome }()
	}
	err := j.repeat(ctx, j.steps, func(n int) (more bool, err error) {
		for ; n > 0 && err == nil && !done(); n -= stride {
			if err = advance(min(n, stride)); err == nil {
				err = watch(j.world)
			}
		}
		return !done(), err
	})
	return phrase.About(text.AtGeneration.With(phrase.Number(j.world.Generation())), err)
}

type outcomeJSON struct {
	Outcome string `json:"outcome"`
	Since   *int   `json:"since"`
	Period  *int   `json:"period"`
	DX      int    `json:"dx"`
	DY      int    `json:"dy"`
}

func (j *runJob) print() error {
	w := j.world
	var tallies []census.Tally
	if j.census {
		tallies = census.Of(w)
	}
	if !j.asJSON {
		var outcome phrase.Phrase
		if j.settle {
			outcome = explain.Outcome(j.outcome, j.start, w.Generation())
		}
		_, err := fmt.Fprintln(j.stdout, j.say(phrase.Join(phrase.New(". ", "。"), summary(w), outcome, explain.Census(tallies))))
		return err
	}
	result := struct {
		Generation int    `json:"generation"`
		Population int    `json:"population"`
		Rule       string `json:"rule"`
		Edge       string `json:"edge"`
		Width      int    `json:"width,omitempty"`
		Height     int    `json:"height,omitempty"`
		*outcomeJSON
		Objects map[string]int `json:"objects,omitzero"`
	}{w.Generation(), w.Population(), w.Rule().String(), w.Space().Edge.String(), w.Space().Size.X, w.Space().Size.Y, nil, nil}
	if j.census {
		result.Objects = map[string]int{}
	}
	for _, tally := range tallies {
		result.Objects[tally.ID()] = tally.Count
	}
	if o := j.outcome; j.settle {
		if result.outcomeJSON = (&outcomeJSON{Outcome: o.Ending.String(), DX: o.Shift.X, DY: o.Shift.Y}); o.Ending != engine.Running {
			result.Since, result.Period = &o.Since, &o.Period
		}
	}
	return json.NewEncoder(j.stdout).Encode(result)
}
