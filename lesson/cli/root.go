package cli

import (
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// newRootCommand returns the command that opens the course, with all the others under it.
func newRootCommand(p *program) *cobra.Command {
	var chapter string
	root := p.newCommand("lifelesson", text.RootHelp, func(*cobra.Command, []string) error { return p.openCourse(chapter) })
	root.Args = nil // so that cobra suggests a command for a mistyped one
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetVersionTemplate("lifelesson {{.Version}}\n")
	root.SetUsageFunc(p.printUsage)
	root.SetFlagErrorFunc(rewordFlagError)

	root.Flags().StringVar(&chapter, "chapter", firstChapter, p.localize(text.ChapterFlag))
	flags := root.PersistentFlags()
	flags.Var(oneOf(&p.options.Language, phrase.Languages...), "lang", p.localize(text.LangFlag))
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

// rewordFlagError gives the commonest faults in flags a message in both languages.
func rewordFlagError(_ *cobra.Command, err error) error {
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return phrase.About(phrase.Plain("--"+bad.GetFlag().Name), bad.Unwrap())
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
		return text.UnknownFlag.With(unknown.GetSpecifiedName()).Err()
	}
	return err
}

// languageIn looks ahead for --lang, because the help text is chosen before the flags are read.
func languageIn(args []string) phrase.Language {
	language := text.SystemLanguage()
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	flags.BoolP("help", "h", false, "")
	flags.Var(oneOf(&language, phrase.Languages...), "lang", "")
	_ = flags.Parse(args) // the real parse reports any fault
	return language
}
