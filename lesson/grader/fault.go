package grader

import (
	"errors"
	"regexp"
	"strings"

	"lifelesson/lesson/text"
	"lifelesson/patterns/format"
	"lifelesson/patterns/phrase"
)

// crashHints pairs how the usual languages word an error with what to look for. The first that matches counts.
var crashHints = []struct {
	words *regexp.Regexp
	hint  phrase.Phrase
}{
	{regexp.MustCompile(`EOFError|NoSuchElementException`), text.HintInput},
	{regexp.MustCompile(`IndexError|(?i:index.?out.?of|out.of.range)|properties of undefined \(\w+ '-?\d+'\)`), text.HintIndex},
	{regexp.MustCompile(`invalid literal for int.*'[01] [01]`), text.HintNumber},
	{regexp.MustCompile(`'NoneType'|is not iterable`), text.HintReturn},
	{regexp.MustCompile(`can't open file|Cannot find module`), text.HintNoFile},
}

// reportFault is for an attempt with no answer.
func (c *checker) reportFault(a attempt) Report {
	r := failure(a, c.edgeOr(c.tried.nearestEdge()))
	thick := c.tried.where(func(a attempt) bool { return !a.thin() })
	if a.thin() && len(thick.failing(r.Edge)) == 0 {
		r.Advice = []phrase.Phrase{text.HintThin}
	}
	return r
}

// describeFault says why an attempt has no answer.
func (r *Report) describeFault(a attempt) {
	switch {
	case a.Ending == Crashed:
		r.conclude(Crash, text.CheckCrashed.With(a.Status), crashHint(a.Stderr))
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

func crashHint(stderr string) phrase.Phrase {
	for _, known := range crashHints {
		if known.words.MatchString(stderr) {
			return known.hint
		}
	}
	return text.HintCrash
}
