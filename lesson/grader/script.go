package grader

import (
	"context"
	_ "embed" // for the harness
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// ScriptRunner evaluates JavaScript with an indirect eval, in a fresh global scope that has no process, require or
// network. It blocks until the script ends, the limit passes or ctx is done. The error is never the script's own fault.
type ScriptRunner func(ctx context.Context, source string, limit time.Duration) (ScriptResult, error)

// ScriptResult is how a script ended.
type ScriptResult struct {
	Value    string // its completion value
	Thrown   string // String(error), if it threw or did not parse
	Line     int    // of that error, or 0 if it is not known
	TimedOut bool
}

const (
	scriptLimit   = 2 * time.Second
	loggedLines   = 40
	loggedColumns = 160
	mostSquares   = 10_000 // in an answer that is worth reading
)

//go:embed harness.js
var harness string

// Script is a pupil's JavaScript, which defines a function named step, and the means to run it.
type Script struct {
	Source string
	Runner ScriptRunner
}

// Check judges the script under any edge. The report's Stderr is what it logged. The error is that of the runner.
func (s Script) Check(ctx context.Context) (Report, error) {
	booleans := false
	c := checker{options: Options{Limit: scriptLimit, FirstLimit: scriptLimit}, reworded: scriptWords}
	c.run = func(board *engine.World, limit time.Duration) (Run, error) {
		o, err := s.play(ctx, board, 1, limit)
		booleans = booleans || o.Booleans
		return o.run(), err
	}
	report, err := c.check()
	if booleans {
		report.Advice = append(report.Advice, text.ScriptBooleans)
	}
	return report, err
}

// Replay returns a board and the generations that the script makes of it, each from its own last answer. It returns nil
// unless they are all right.
func (s Script) Replay(ctx context.Context, board *engine.World, generations int) []*engine.World {
	o, err := s.play(ctx, board, generations, scriptLimit)
	if err != nil || len(o.Grids) != generations {
		return nil
	}
	worlds := []*engine.World{board}
	for _, grid := range o.Grids {
		board = board.After(1)
		if grid != Input(board) {
			return nil
		}
		worlds = append(worlds, board)
	}
	return worlds
}

// play has the script step a board some times, in one run.
func (s Script) play(ctx context.Context, board *engine.World, generations int, limit time.Duration) (outcome, error) {
	if ctx.Err() != nil {
		return outcome{}, ctx.Err()
	}
	rows, _ := json.Marshal(Rows(board)) // numbers always can be
	// The first call shares the pupil's first line, so that line numbers hold, and what is logged outside step is heard.
	whole := fmt.Sprintf("lifelessonListen(%d, %d);%s\n;\n%s\nlifelessonRun(%s, %d, %d);",
		loggedLines+1, loggedColumns, s.Source, harness, rows, generations, mostSquares)
	result, err := s.Runner(ctx, whole, limit)
	var o outcome
	switch {
	case err != nil:
		return o, err
	case result.TimedOut:
		o.timedOut = true
	case result.Thrown != "":
		o = outcome{Problem: thrown, Detail: result.Thrown, Line: result.Line}
	case json.Unmarshal([]byte(result.Value), &o) != nil:
		o = outcome{Problem: noRows}
	}
	if o.Line > strings.Count(s.Source, "\n")+1 { // that is in the harness
		o.Line = 0
	}
	return o, nil
}

// outcome is what the harness says of a run.
type outcome struct {
	Grids    []string // one for each generation, as Input writes them
	Booleans bool     // true or false stood for a square
	Log      []string

	Problem problem
	Detail  string       // the error, or the value of the odd square
	Line    int          // of the error, or 0
	Square  engine.Point // the odd one

	timedOut bool
}

// problem is why a script gave no grid, by the name that the harness gives it.
type problem string

const (
	thrown    problem = "thrown"
	noStep    problem = "no-step"
	noReturn  problem = "no-return"
	noRows    problem = "no-rows"
	misshapen problem = "misshapen"
	oddSquare problem = "odd-square"
)

// run returns the outcome as the checker takes it.
func (o outcome) run() Run {
	if o.timedOut {
		return Run{Ending: TimedOut}
	}
	log := o.Log
	if len(log) > loggedLines {
		log = append(log[:loggedLines:loggedLines], "...")
	}
	return Run{Stdout: strings.Join(o.Grids, ""), Stderr: strings.Join(log, "\n"), fault: o.fault()}
}

// fault words the problem, if there is one. Whatever would make a starter file throw is a crash.
func (o outcome) fault() *fault {
	detail := phrase.Plain(fmt.Sprintf("%.*s", loggedColumns, o.Detail))
	switch o.Problem {
	case thrown:
		return thrownFault(detail, o.Line)
	case noStep:
		return &fault{mistake: Crash, headline: text.ScriptNoStep, hint: text.ScriptHintStep, beforeBoard: true}
	case noReturn:
		return &fault{mistake: Crash, headline: text.ScriptNoReturn, hint: text.ScriptHintReturn}
	case noRows:
		return &fault{mistake: Crash, headline: text.ScriptNoRows, hint: text.ScriptHintSize}
	case misshapen:
		return &fault{mistake: Unreadable, headline: text.ScriptMisshapen, hint: text.ScriptHintSize}
	case oddSquare:
		headline := text.ScriptOddSquare.With(o.Square.Y, o.Square.X, detail)
		return &fault{mistake: Unreadable, headline: headline, hint: text.ScriptHintSquare}
	}
	return nil
}

func thrownFault(message phrase.Phrase, line int) *fault {
	f := fault{mistake: Crash, headline: text.CheckCrashed.With(message), hint: crashHint(message.EN, scriptHints)}
	if strings.HasPrefix(message.EN, "SyntaxError") {
		f = fault{mistake: Crash, headline: text.ScriptSyntax.With(message), hint: text.ScriptHintSyntax, beforeBoard: true}
	}
	if line > 0 {
		f.headline = phrase.Sentences(f.headline, text.ScriptAtLine.With(line))
	}
	return &f
}

// scriptWords replaces the sentences that speak of printing, or of Python.
var scriptWords = map[phrase.Phrase]phrase.Phrase{
	text.CheckStarted: text.ScriptStarted,
	text.HintTimeout:  text.ScriptHintLoop,
	text.HintPrint:    text.ScriptHintSize,
	text.HintCrash:    text.ScriptHintCrash,
	text.HintUnknown:  text.ScriptHintUnknown,
	text.BugUnchanged: text.ScriptUnchanged,
	text.BugAllEmpty:  text.ScriptAllEmpty,
	text.BugInPlace:   text.ScriptInPlace,
	text.BugNoDeaths:  text.ScriptNoDeaths,
	text.BugHalfWrap:  text.ScriptHalfWrap,
}

// ScriptStarter returns a step function for the pupil to finish.
func ScriptStarter(comments phrase.Language) string {
	return fmt.Sprintf(`// %s
// %s
function step(old) {
  const height = old.length;
  const width = old[0].length;
  const next = old.map((row) => row.map(() => 0));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // %s
      next[y][x] = old[y][x];
    }
  }
  return next;
}
`, text.StarterGiven.In(comments), text.StarterWanted.In(comments), text.StarterYourTurn.In(comments))
}
