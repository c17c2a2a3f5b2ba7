package cli

import (
	"io"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lifelesson/lesson/handout"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
)

const defaultVariantSeed = 1

// worksheetCommand writes a printable sheet and its key.
type worksheetCommand struct {
	program  *program
	source   sourceFlags
	variants handout.Variants // none for the source itself
	chapter  string
	code     scene.CodeLanguage
	output   outputFlags
}

func newWorksheetCommand(p *program) *cobra.Command {
	c := &worksheetCommand{program: p, code: scene.Python, variants: handout.Variants{Seed: defaultVariantSeed}}
	command := p.newCommand("worksheet [SOURCE|LESSON]", text.WorksheetHelp, c.execute)
	p.addSourceFlags(command, &c.source)
	flags := command.Flags()
	flags.Var(upTo(&c.variants.Count, handout.MaxVariants), "variants", p.localize(text.SheetVariantsFlag))
	flags.Var(randomSeed(&c.variants.Seed), "seed", p.localize(text.SheetSeedFlag))
	flags.BoolVar(&c.variants.FullKeys, "full-keys", false, p.localize(text.SheetFullKeysFlag))
	flags.Var(anyText(&c.chapter), "chapter", p.localize(text.SheetChapterFlag))
	flags.Var(oneOf(&c.code, scene.CodeLanguages...), "code", p.localize(text.SheetCodeFlag))
	p.addOutputFlags(command, &c.output, text.SheetOutputFlag)
	return command
}

func (c *worksheetCommand) execute(command *cobra.Command, args []string) error {
	ofLesson := command.Flags().Changed("chapter") || isLessonFile(argumentOr(args, ""))
	if err := c.checkFlags(command.Flags(), args, ofLesson); err != nil {
		return usageError{cause: err}
	}
	if err := c.program.checkReplace(c.output, argumentOr(args, defaultSource), isPatternOrHandout); err != nil {
		return err
	}
	build := c.patternSheet
	if ofLesson {
		build = c.lessonSheet
	}
	sheet, err := build(args)
	if err != nil {
		return err
	}
	write := func(out io.Writer) error { return sheet.Write(out, c.program.options.Language) }
	if c.output.path == "" {
		return write(c.program.stdout)
	}
	return files.Disk{}.Replace(c.output.path, write)
}

// checkFlags refuses an unknown format, and a flag that the sheet would ignore.
func (c *worksheetCommand) checkFlags(flags *pflag.FlagSet, args []string, ofLesson bool) error {
	switch {
	case c.output.path != "" && !handout.IsWorksheet(c.output.path):
		return text.SheetNotHTML.With(c.output.path).Err()
	case flags.Changed("chapter") && len(args) > 0:
		return text.SheetTwoSources.Err()
	case ofLesson:
		return refusePatternFlags(flags)
	case c.variants.Count == 0:
		if err := refuseFlags(flags, "--variants N", "seed", "full-keys"); err != nil {
			return err
		}
	}
	return refuseFlags(flags, "--chapter N", "code")
}

// patternSheet returns the sheet that the arguments ask for. If they say nothing of a board, it is the guided lesson's.
func (c *worksheetCommand) patternSheet(args []string) (handout.Worksheet, error) {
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
	return handout.ForBoard(nameOf(pattern), pattern.World)
}
