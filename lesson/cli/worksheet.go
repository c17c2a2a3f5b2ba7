package cli

import (
	"io"

	"github.com/spf13/cobra"

	"lifelesson/lesson/handout"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

const defaultVariantSeed = 1

// worksheetCommand writes a printable sheet and its key.
type worksheetCommand struct {
	program  *program
	source   sourceFlags
	variants handout.Variants // none for the source itself
	output   outputFlags
}

func newWorksheetCommand(p *program) *cobra.Command {
	c := &worksheetCommand{program: p, variants: handout.Variants{Seed: defaultVariantSeed}}
	command := p.newCommand("worksheet [SOURCE]", text.WorksheetHelp, c.execute)
	p.addSourceFlags(command, &c.source)
	flags := command.Flags()
	flags.Var(upTo(&c.variants.Count, handout.MaxVariants), "variants", p.localize(text.SheetVariantsFlag))
	flags.Var(randomSeed(&c.variants.Seed), "seed", p.localize(text.SheetSeedFlag))
	flags.BoolVar(&c.variants.FullKeys, "full-keys", false, p.localize(text.SheetFullKeysFlag))
	p.addOutputFlags(command, &c.output, text.SheetOutputFlag)
	return command
}

func (c *worksheetCommand) execute(command *cobra.Command, args []string) error {
	if c.output.path != "" && !handout.IsWorksheet(c.output.path) {
		return usageError{cause: text.SheetNotHTML.With(c.output.path).Err()}
	}
	if c.variants.Count == 0 {
		if err := refuseFlags(command.Flags(), "--variants N", "seed", "full-keys"); err != nil {
			return usageError{cause: err}
		}
	}
	if err := c.program.checkReplace(c.output, argumentOr(args, defaultSource), isPatternOrHandout); err != nil {
		return err
	}
	sheet, err := c.worksheet(args)
	if err != nil {
		return err
	}
	write := func(out io.Writer) error { return sheet.Write(out, c.program.options.Language) }
	if c.output.path == "" {
		return write(c.program.stdout)
	}
	return files.Disk{}.Replace(c.output.path, write)
}

// worksheet returns the sheet that the arguments ask for. If they say nothing of a board, it is the guided lesson's.
func (c *worksheetCommand) worksheet(args []string) (handout.Worksheet, error) {
	if len(args) == 0 && c.variants.Count == 0 && c.source.placement == (patterns.Placement{}) {
		return handout.ForLesson()
	}
	pattern, err := c.program.readSource(argumentOr(args, defaultSource), c.source)
	if err != nil {
		return handout.Worksheet{}, err
	}
	if c.variants.Count > 0 {
		return handout.ForVariants(pattern.World, c.variants)
	}
	name := phrase.Plain(titleOf(pattern))
	if entry, known := patterns.Lookup(pattern.Name); known {
		name = entry.Name
	}
	return handout.ForBoard(name, pattern.World)
}
