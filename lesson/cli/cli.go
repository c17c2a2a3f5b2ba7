// Package cli is the command line.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lifelesson/lesson/app"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui"
	"lifelesson/patterns/phrase"
)

// Exit codes.
const (
	exitBadInput    = 1
	exitBadUsage    = 2
	exitInterrupted = 130
)

// program is one run of the command line.
type program struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	options        app.Options
	ascii          bool
	started        bool // the arguments were understood
}

// usageError is a fault in the arguments that only the command itself can see.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// Main runs the command line and returns the exit code.
func Main(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	cobra.MousetrapHelpText = "" // a double click on Windows starts the lesson
	p := &program{stdin: stdin, stdout: stdout, stderr: stderr, options: app.Options{Language: languageIn(args)}}
	root := p.root()
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	if _, usage := err.(usageError); usage || !p.started { //nolint:errorlint // commands return it unwrapped
		p.complain(text.SeeHelp.With(phrase.Of(err), command.CommandPath()))
		return exitBadUsage
	}
	faults := []error{err}
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		faults = several.Unwrap()
	}
	for _, fault := range faults {
		p.complain(phrase.Of(fault))
	}
	if errors.Is(err, errInterrupted) {
		return exitInterrupted
	}
	return exitBadInput
}

func (p *program) say(words phrase.Phrase) string { return words.In(p.options.Language) }

// complain prints one line on stderr.
func (p *program) complain(words phrase.Phrase) {
	fmt.Fprintln(p.stderr, "lifelesson:", strings.Join(strings.Fields(p.say(words)), " "))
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

func (p *program) root() *cobra.Command {
	var chapter string
	root := p.command("lifelesson", text.RootHelp, func(*cobra.Command, []string) error { return p.interact(chapter) })
	root.Args = nil // so that cobra suggests a command for a mistyped one
	root.SilenceErrors, root.SilenceUsage, root.CompletionOptions.DisableDefaultCmd = true, true, true
	root.SetVersionTemplate("lifelesson {{.Version}}\n")
	root.SetUsageTemplate(strings.NewReplacer(text.UsageHeadings(p.options.Language)...).Replace(root.UsageTemplate()))
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
			return phrase.About(phrase.Plain("--"+bad.GetFlag().Name), bad.Unwrap())
		}
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
			return text.UnknownFlag.With(unknown.GetSpecifiedName()).Err()
		}
		return err
	})
	root.Flags().StringVar(&chapter, "chapter", "1", p.say(text.ChapterFlag))
	flags := root.PersistentFlags()
	flags.Var(oneOf(&p.options.Language, phrase.Languages...), "lang", p.say(text.LangFlag))
	flags.Var(oneOf(&p.options.Theme, scene.Themes...), "theme", p.say(text.ThemeFlag))
	flags.BoolVar(&p.ascii, "ascii", false, p.say(text.ASCIIFlag))
	// Declared here, cobra knows that they take no value before it looks for the command's name.
	flags.BoolP("help", "h", false, p.say(text.HelpFlag))
	flags.Bool("version", false, p.say(text.VersionFlag))
	root.AddCommand(p.explain(), p.compare(), p.play(), p.particles(), p.run(), p.patterns(), p.worksheet(), p.teach())
	return root
}

// interact opens the interface, with the built-in course at a chapter.
func (p *program) interact(chapter string) (err error) {
	if p.options.Course, err = course.BuiltIn(); err != nil {
		return err
	}
	if p.options.Chapter, err = p.options.Course.Find(chapter); err != nil {
		return usageError{err}
	}
	return p.runInterface()
}

func (p *program) runInterface() error {
	return tui.Run(p.options, p.ascii)
}

// command returns a command that takes at most one argument.
func (p *program) command(use string, help text.CommandHelp, run func(*cobra.Command, []string) error) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: p.say(help.Short), Example: "  " + strings.Join(help.Examples, "\n  "),
		Version: version(),
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 {
				return text.ExtraArgument.With(args[1]).Err()
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			p.started = true
			return run(command, args)
		},
	}
}
