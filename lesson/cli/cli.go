// Package cli is the command line.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"lifelesson/lesson/app"
	"lifelesson/lesson/text"
	"lifelesson/patterns/format"
	"lifelesson/patterns/phrase"
)

// Exit codes.
const (
	exitOK          = 0
	exitBadInput    = 1
	exitBadUsage    = 2
	exitInterrupted = 130
)

// program is one run of the command line: what all the commands share.
type program struct {
	source         fs.FS // the module's own
	stdin          io.Reader
	stdout, stderr io.Writer
	options        app.Options
	homework       homeworkFlags
	ascii          bool
	started        bool // the arguments were understood
}

// usageError is a fault in the arguments that only the command itself can see.
type usageError struct {
	cause error
}

func (e usageError) Error() string { return e.cause.Error() }

func (e usageError) Unwrap() error { return e.cause }

// Main runs the command line and returns the exit code. The web command builds from source, the module's own.
func Main(ctx context.Context, source fs.FS, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	fitToMemory()
	cobra.MousetrapHelpText = "" // a double click on Windows starts the lesson
	p := &program{source: source, stdin: stdin, stdout: stdout, stderr: stderr, options: app.Options{Language: languageIn(args)}}
	root := newRootCommand(p)
	root.SetArgs(joinLists(args))
	root.SetOut(stdout)
	root.SetErr(stderr)
	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return exitOK
	}
	if errors.Is(err, errAlreadyTold) {
		return exitBadInput
	}
	if errors.As(err, new(usageError)) || !p.started {
		p.printError(text.SeeHelp.With(phrase.Of(err), command.CommandPath()))
		return exitBadUsage
	}
	for _, fault := range splitErrors(err) {
		p.printError(phrase.Of(fault))
	}
	if errors.Is(err, errInterrupted) {
		return exitInterrupted
	}
	return exitBadInput
}

// splitErrors undoes errors.Join, so that each fault can have a line of its own.
func splitErrors(err error) []error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return joined.Unwrap()
	}
	return []error{err}
}

// localize returns words in the user's language.
func (p *program) localize(words phrase.Phrase) string { return words.In(p.options.Language) }

// printResult prints a line on stdout.
func (p *program) printResult(words phrase.Phrase) error {
	_, err := fmt.Fprintln(p.stdout, p.localize(words))
	return err
}

// printError prints an error or a warning on stderr, always as one line.
func (p *program) printError(words phrase.Phrase) {
	message, hasExample := strings.CutSuffix(p.localize(words), format.Example)
	line := strings.Join(strings.Fields(message), " ")
	if hasExample {
		line += format.Example
	}
	fmt.Fprintln(p.stderr, "lifelesson:", line)
}
