package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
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
	return command
}

func (j *runJob) do(command *cobra.Command, args []string) error {
	if j.settle && !command.Flags().Changed("steps") {
		j.steps = settleBound
	}
	if _, known := patterns.FormatFor(j.output); j.output != "" && !known {
		return usageError{text.BadExtension.With(j.output, ".rle, .cells, .lif, .txt").Err()}
	}
	pattern, err := j.open(j.from, args)
	if err != nil {
		return err
	}
	j.world, j.start = pattern.World, pattern.World.Generation()
	stopped := j.evolve(command.Context())
	if stopped != nil {
		stopped = phrase.About(text.AtGeneration.With(phrase.Number(j.world.Generation())), stopped)
	}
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
	lost, err := patterns.Save(j.output, pattern)
	if !lost.Empty() {
		j.complain(lost)
	}
	return err
}

func (j *runJob) evolve(ctx context.Context) error {
	if !j.settle {
		return j.repeat(ctx, j.steps, func(n int) (bool, error) { return true, j.world.Advance(n) })
	}
	forecast := engine.NewForecast(j.world)
	defer func() { j.world, j.outcome = forecast.World(), forecast.Outcome }()
	return j.repeat(ctx, j.steps, func(n int) (more bool, err error) {
		for ; n > 0 && err == nil && !forecast.Done(); n-- {
			err = forecast.Step()
		}
		return !forecast.Done(), err
	})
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
	var census []patterns.Tally
	if j.census {
		census = patterns.Census(w)
	}
	if !j.asJSON {
		var outcome phrase.Phrase
		if j.settle {
			outcome = lesson.Describe(j.outcome, j.start, w.Generation())
		}
		_, err := fmt.Fprintln(j.stdout, j.say(phrase.Join(phrase.New(". ", "。"), summary(w), outcome, lesson.CensusWords(census))))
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
	for _, tally := range census {
		result.Objects[tally.ID()] = tally.Count
	}
	if o := j.outcome; j.settle {
		if result.outcomeJSON = (&outcomeJSON{Outcome: o.Ending.String(), DX: o.Shift.X, DY: o.Shift.Y}); o.Ending != engine.Running {
			result.Since, result.Period = &o.Since, &o.Period
		}
	}
	return json.NewEncoder(j.stdout).Encode(result)
}
