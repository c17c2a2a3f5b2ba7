package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"lifelesson/lesson/grader"
	"lifelesson/lesson/grader/command"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// errAlreadyTold ends a command that has printed its failure as its result.
var errAlreadyTold = errors.New("failed")

// checkCommand tests a pupil's own Life program, or writes one to start from.
type checkCommand struct {
	program *program
	options grader.Options
	starter string
	asJSON  bool
}

func newCheckCommand(p *program) *cobra.Command {
	c := &checkCommand{program: p}
	command := p.newCommand("check [flags] -- COMMAND [ARG...]", text.CheckHelp, c.execute)
	command.Long = command.Short + "\n\n" + p.localize(text.CheckContract)
	command.Args = cobra.ArbitraryArgs
	command.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		// In `check python3 -u life.py`, the flag is not the cause.
		if args := command.Flags().Args(); len(args) > 0 {
			return missingDashes(append(args, "..."))
		}
		return rewordFlagError(command, err)
	})
	starter := anyText(&c.starter)
	starter.syntax = "FILE"
	command.Flags().Var(starter, "new", p.localize(text.CheckNewFlag))
	command.Flags().Var(oneOf(&c.options.Edge, grader.Edges...), "edge", p.localize(text.CheckEdgeFlag))
	command.Flags().BoolVar(&c.asJSON, "json", false, p.localize(text.JSONFlag))
	return command
}

func (c *checkCommand) execute(command *cobra.Command, args []string) error {
	create := command.Flags().Changed("new")
	switch {
	case create && (len(args) > 0 || c.asJSON || command.Flags().Changed("edge")):
		return usageError{cause: text.CheckNewAlone.Err()}
	case create:
		return c.writeStarter(c.starter)
	case len(args) == 0:
		return usageError{cause: text.CheckNeedsCommand.Err()}
	case command.ArgsLenAtDash() != 0:
		return usageError{cause: missingDashes(args)}
	}
	return c.check(command.Context(), args)
}

// missingDashes shows the line that was most likely meant.
func missingDashes(args []string) error {
	if language, isSource := command.LanguageOf(args[0]); isSource {
		return text.CheckNeedsDashes.With(language.CommandLine(args[0])).Err()
	}
	return text.CheckNeedsDashes.With(strings.Join(args, " ")).Err()
}

// writeStarter never replaces a file.
func (c *checkCommand) writeStarter(path string) error {
	language, known := command.LanguageOf(path)
	if !known {
		return usageError{cause: text.NoStarterFor.With(path).Err()}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return phrase.About(phrase.Plain(path), text.AlreadyThere.Err())
	}
	if err != nil {
		return phrase.About(phrase.Plain(path), err)
	}
	_, err = file.WriteString(command.Starter(language, path, c.program.options.Language))
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return c.program.printResult(text.StarterMade.With(path, language.CommandLine(path)))
}

func (c *checkCommand) check(ctx context.Context, words []string) error {
	// The program is out of the terminal's reach, so each signal that would end us must end it first.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	running := c.program.localize(text.CheckRunning)
	progress := progressLine{out: terminalOrDiscard(c.program.stderr), width: text.Width(running)}
	fmt.Fprint(progress.out, running)
	report, err := command.Check(ctx, words, c.options)
	progress.clear()

	switch {
	case ctx.Err() != nil:
		return errInterrupted
	case err != nil && c.asJSON:
		return errors.Join(err, c.writeJSON(grader.Report{Mistake: grader.Crash}))
	case err != nil:
		return err
	}
	if err := c.writeReport(report); err != nil || report.Passed {
		return err
	}
	return errAlreadyTold
}

func (c *checkCommand) writeReport(report grader.Report) error {
	if !c.asJSON {
		return c.program.printReport(c.program.stdout, report)
	}
	// JSON has no field for why a program gave no answer.
	if !report.Passed && report.Got == nil {
		_ = c.program.printReport(c.program.stderr, report) // the result matters more
	}
	return c.writeJSON(report)
}

type checkJSON struct {
	Passed   bool    `json:"passed"`
	Edge     *string `json:"edge"`
	Mistake  *string `json:"mistake"`
	Board    [][]int `json:"board"`
	Expected [][]int `json:"expected"`
	Got      [][]int `json:"got"`
}

func (c *checkCommand) writeJSON(r grader.Report) error {
	result := checkJSON{Passed: r.Passed, Board: grader.Rows(r.Board), Expected: grader.Rows(r.Due), Got: grader.Rows(r.Got)}
	if r.Passed {
		result.Edge = new(r.Edge.String())
	}
	if r.Mistake != "" {
		result.Mistake = &r.Mistake
	}
	return json.NewEncoder(c.program.stdout).Encode(result)
}
