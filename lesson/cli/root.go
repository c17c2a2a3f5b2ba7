package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// newRootCommand returns the command that opens the course, with all the others under it.
func newRootCommand(p *program) *cobra.Command {
	chapter := firstChapter
	root := p.newCommand("lifelesson", text.RootHelp, func(command *cobra.Command, _ []string) error {
		return p.openStart(command, chapter)
	})
	root.Args = noUnknownCommand
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetVersionTemplate("lifelesson {{.Version}}\n")
	root.SetUsageFunc(p.printUsage)
	root.SetFlagErrorFunc(rewordFlagError)
	root.SetHelpCommand(newHelpCommand(p))

	root.Flags().Var(anyText(&chapter), "chapter", p.localize(text.ChapterFlag))
	root.Flags().BoolVar(&p.options.Short, "short", false, p.localize(text.ShortFlag))
	p.addHomeworkFlags(root, text.HomeworkFlag)
	flags := root.PersistentFlags()
	flags.Var(oneOf(new(phrase.Language), phrase.Languages...), "lang", p.localize(text.LangFlag)) // languageIn has read it
	flags.Var(oneOf(&p.options.Theme, scene.Themes...), "theme", p.localize(text.ThemeFlag))
	flags.BoolVar(&p.ascii, "ascii", false, p.localize(text.ASCIIFlag))
	// Declared here, cobra knows that they take no value before it looks for the command's name.
	flags.BoolP("help", "h", false, p.localize(text.HelpFlag))
	flags.Bool("version", false, p.localize(text.VersionFlag))

	root.AddCommand(
		newExplainCommand(p),
		newCompareCommand(p),
		newPlayCommand(p),
		newParticlesCommand(p),
		newRunCommand(p),
		newPatternsCommand(p),
		newWorksheetCommand(p),
		newTeachCommand(p),
		newWebCommand(p),
		newClassCommand(p),
		newReportCommand(p),
		newCheckCommand(p),
	)
	return root
}

// newCommand returns a command that takes at most one argument.
func (p *program) newCommand(use string, help text.CommandHelp, execute func(*cobra.Command, []string) error) *cobra.Command {
	return &cobra.Command{
		Use:     use,
		Short:   p.localize(help.Short),
		Example: "  " + strings.Join(help.Examples, "\n  "),
		Version: version(),
		Args:    atMostOneArgument,
		RunE: func(command *cobra.Command, args []string) error {
			p.started = true
			return execute(command, args)
		},
	}
}

func atMostOneArgument(_ *cobra.Command, args []string) error {
	if len(args) > 1 {
		return text.ExtraArgument.With(args[1]).Err()
	}
	return nil
}

// argumentOr returns a command's argument, or fallback if it has none.
func argumentOr(args []string, fallback string) string {
	if len(args) == 0 {
		return fallback
	}
	return args[0]
}

// languageIn looks ahead for --lang, because the help text is chosen before the flags are read.
// It does without the flag parser, which would stop at a bad flag that comes earlier.
func languageIn(args []string) phrase.Language {
	language := text.SystemLanguage()
	flag := oneOf(&language, phrase.Languages...)
	for i, arg := range args {
		name, value, joined := strings.Cut(arg, "=")
		switch {
		case arg == "--":
			return language
		case name != "--lang":
			continue
		case !joined:
			value = argumentOr(args[i+1:], "")
		}
		_ = flag.Set(value) // the real parse reports any fault
	}
	return language
}
