package grader

import (
	"errors"
	"regexp"
	"strings"

	"lifelesson/lesson/text"
	"lifelesson/patterns/format"
	"lifelesson/patterns/phrase"
)

// errorHint pairs how an error is worded with what to look for.
type errorHint struct {
	words *regexp.Regexp
	hint  phrase.Phrase
}

// How V8, Safari and Firefox word a read from a row that is not there, and a loop over nothing.
const (
	scriptIndexError  = `properties of undefined \(\w+ '-?\d+'\)|\(evaluating '.*\]\[|\] is undefined|access property "?-?\d`
	scriptReturnError = `is not iterable|\(evaluating '.* of |\) is undefined`
)

// crashHints is for the usual languages. The first that matches counts.
var crashHints = []errorHint{
	{regexp.MustCompile(`EOFError|NoSuchElementException`), text.HintInput},
	{regexp.MustCompile(`IndexError|(?i:index.?out.?of|out.of.range)|` + scriptIndexError), text.HintIndex},
	{regexp.MustCompile(`invalid literal for int.*'[01] [01]`), text.HintNumber},
	{regexp.MustCompile(`'NoneType'|` + scriptReturnError), text.HintReturn},
	{regexp.MustCompile(`can't open file|Cannot find module`), text.HintNoFile},
}

// scriptHints is for JavaScript in a browser.
var scriptHints = []errorHint{
	{regexp.MustCompile(scriptIndexError), text.HintIndex},
	{regexp.MustCompile(scriptReturnError), text.HintReturn},
	{regexp.MustCompile(`^ReferenceError`), text.ScriptHintName},
	{regexp.MustCompile(`(?i)assignment to const|assign to readonly`), text.ScriptHintConst},
}

// fault is why a run has no answer.
type fault struct {
	mistake        string
	headline, hint phrase.Phrase
	beforeBoard    bool // the program never got as far as the board
}

// reportFault is for an attempt with no answer.
func (c *checker) reportFault(a attempt) Report {
	r := failure(a, c.edgeOr(c.tried.nearestEdge()))
	if a.fault != nil && a.fault.beforeBoard {
		r.Board = nil
		r.Due = nil
	}
	thick := c.tried.where(func(a attempt) bool { return !a.thin() })
	if a.thin() && len(thick.failing(r.Edge)) == 0 {
		r.Advice = []phrase.Phrase{text.HintThin}
	}
	return r
}

// describeFault says why an attempt has no answer.
func (r *Report) describeFault(a attempt) {
	switch {
	case a.fault != nil:
		r.conclude(a.fault.mistake, a.fault.headline, a.fault.hint)
	case a.Ending == Crashed:
		r.conclude(Crash, text.CheckCrashed.With(a.Status), crashHint(a.Stderr, crashHints))
	case a.Ending == TimedOut:
		r.conclude(Timeout, text.CheckTimeout.With(a.limit.Seconds()), text.HintTimeout)
	case a.Ending == Flooded:
		r.conclude(Timeout, text.CheckFlooded, text.HintFlood)
	case strings.TrimSpace(a.Stdout) == "":
		r.conclude(Unreadable, text.CheckSilent, text.HintPrint)
	default:
		r.conclude(Unreadable, unreadableWords(a.readErr), text.HintPrint)
		r.Stdout = a.Stdout
	}
}

func (r *Report) conclude(mistake string, headline, hint phrase.Phrase) {
	r.Mistake = mistake
	r.Headline = headline
	r.Advice = []phrase.Phrase{hint}
}

func unreadableWords(err error) phrase.Phrase {
	if size, ok := errors.AsType[*format.SizeError](err); ok {
		return text.CheckWrongSize.With(size.Want.X, size.Want.Y, size.Found.X, size.Found.Y)
	}
	return text.CheckNoGrid.With(phrase.Of(err))
}

func crashHint(stderr string, hints []errorHint) phrase.Phrase {
	for _, known := range hints {
		if known.words.MatchString(stderr) {
			return known.hint
		}
	}
	return text.HintCrash
}
