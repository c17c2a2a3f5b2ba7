package explain

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Findings is what a Lookahead has found so far.
type Findings struct {
	start       int
	outcomes    []engine.Outcome
	populations [][]int    // of each world, from start
	partings    []*Parting // partings[i] is between worlds i and i+1; nil until found
	done        bool
}

// NothingFound returns the findings about some worlds at a generation, before they have been looked at.
func NothingFound(worlds, generation int) Findings {
	return Findings{
		start:       generation,
		outcomes:    make([]engine.Outcome, worlds),
		populations: slices.Repeat([][]int{{}}, worlds),
		partings:    make([]*Parting, worlds-1),
	}
}

// Clone returns findings that stay as they are while the lookahead goes on.
func (f Findings) Clone() Findings {
	f.outcomes = slices.Clone(f.outcomes)
	f.populations = slices.Clone(f.populations) // each is only ever appended to
	f.partings = slices.Clone(f.partings)
	return f
}

// Done reports whether there is no more to find.
func (f Findings) Done() bool { return f.done }

// Reached returns the generation that has been looked up to.
func (f Findings) Reached() int { return f.start + max(len(f.populations[0])-1, 0) }

// Settles returns the generation from which world i repeats or, failing that, its population does.
func (f Findings) Settles(i int) (since int, ok bool) {
	if outcome := f.outcomes[i]; outcome.Ending != engine.Running {
		return outcome.Since, true
	}
	since, ok = engine.Steady(f.populations[i])
	return f.start + since, ok
}

// steadyWatch is how long a population must have been repeating to be called settled. The longest period that
// engine.Steady finds has come round by then.
const steadyWatch = 60

// Ending says how world i turns out.
func (f Findings) Ending(i int) Ending {
	outcome := f.outcomes[i]
	words := Outcome(outcome, f.start, f.Reached())
	switch {
	case outcome.Ending == engine.Extinct:
		return Ending{Words: words, Due: outcome.Since}
	case outcome.Ending != engine.Running:
		return Ending{Words: words, Due: outcome.Since + outcome.Period}
	case !f.done:
		return Ending{}
	}
	if since, ok := f.Settles(i); ok {
		return Ending{Words: Steady(since), Due: since + steadyWatch}
	}
	return Ending{Words: words, Due: f.Reached(), GaveUp: true}
}

// Trend returns the populations of world i up to a generation, or as far as they are known.
func (f Findings) Trend(i, generation int) []int {
	known := f.populations[i]
	return known[:min(max(generation-f.start+1, 0), len(known))]
}

// Parting returns where world i parts from the next, or nil if they are not known to.
func (f Findings) Parting(i int) *Parting { return f.partings[i] }

// PartingWords says whether and why world i parts from the next, to someone who is at one generation and has watched
// up to another. It tells nothing that they have not seen.
func (f Findings) PartingWords(i, now, watched int) phrase.Rich {
	switch parting := f.partings[i]; {
	case parting != nil && watched >= parting.Generation:
		return parting.Words(now)
	case parting == nil && f.done && watched >= f.Reached():
		return f.NoParting().Rich()
	}
	return text.WillTheyPart.Rich()
}

// NoParting says how far worlds that have no Parting are known to stay the same.
func (f Findings) NoParting() phrase.Phrase {
	if f.done && f.Reached() < f.start+Horizon {
		return text.NeverPart
	}
	return text.SameSoFar.With(phrase.Number(f.Reached()))
}
