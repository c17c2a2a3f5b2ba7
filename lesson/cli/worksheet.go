package cli

import (
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lifelesson/lesson/handout"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// worksheetJob is one use of the worksheet command.
type worksheetJob struct {
	*program
	from     *source
	variants int
	seed     *uint64
	output   string
}

func (p *program) worksheet() *cobra.Command {
	job := &worksheetJob{program: p, seed: new(uint64(1))}
	command := p.command("worksheet [SOURCE]", text.WorksheetHelp, job.do)
	job.from = p.sourceFlags(command)
	command.Flags().Var(upTo(&job.variants, handout.MaxVariants), "variants", p.say(text.SheetVariantsFlag))
	command.Flags().Var(optional(&job.seed, "S", parseSeed), "seed", p.say(text.SheetSeedFlag))
	command.Flags().StringVarP(&job.output, "output", "o", "", p.say(text.SheetOutputFlag))
	return command
}

func (j *worksheetJob) do(command *cobra.Command, args []string) error {
	if j.output != "" && !slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(j.output))) {
		return usageError{text.SheetNotHTML.With(j.output).Err()}
	}
	if command.Flags().Changed("seed") && j.variants == 0 {
		return usageError{text.FlagNeeds.With("seed", "--variants N").Err()}
	}
	sheet, err := j.compose(args)
	if err != nil {
		return err
	}
	write := func(out io.Writer) error { return sheet.Write(out, j.options.Language) }
	if j.output == "" {
		return write(j.stdout)
	}
	return files.Disk{}.Replace(j.output, write)
}

func (j *worksheetJob) compose(args []string) (handout.Worksheet, error) {
	if len(args) == 0 && j.variants == 0 && j.from.placement == (patterns.Placement{}) {
		return handout.ForLesson()
	}
	pattern, err := j.open(j.from, args)
	if err != nil {
		return handout.Worksheet{}, err
	}
	if j.variants > 0 {
		return handout.ForVariants(pattern.World, j.variants, *j.seed)
	}
	name := phrase.Plain(pattern.Name)
	if entry, known := patterns.Lookup(pattern.Name); known {
		name = entry.Name
	}
	return handout.ForBoard(name, pattern.World)
}
