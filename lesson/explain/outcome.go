package explain

import (
	"cmp"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Outcome words an outcome that was looked for from generation start up to generation end.
func Outcome(o engine.Outcome, start, end int) phrase.Phrase {
	if o.Ending == engine.Running {
		return text.EndsUnknown.With(phrase.Number(end))
	}
	if o.Since == start {
		return fromTheStart(o)
	}
	since := phrase.Number(o.Since)
	switch o.Ending {
	case engine.Extinct:
		return text.EndsExtinct.With(since)
	case engine.Still:
		return text.StillFrom.With(since)
	case engine.Oscillates:
		return text.FromThen.With(text.EndsRepeating.With(phrase.Number(o.Period)), since)
	default:
		return text.FromThen.With(fromTheStart(o), since)
	}
}

// Steady words a world whose population repeats from a generation on, though its cells do not.
func Steady(since int) phrase.Phrase { return text.EndsSteady.With(phrase.Number(since)) }

func fromTheStart(o engine.Outcome) phrase.Phrase {
	switch o.Ending {
	case engine.Extinct:
		return text.NoCells
	case engine.Still:
		return text.EndsStill
	case engine.Oscillates:
		return text.RepeatsSteps.With(phrase.Number(o.Period))
	default:
		return text.EndsTraveling.With(text.Headings[Heading(o.Shift)])
	}
}

// Heading returns the direction of a shift, as the signs of its x and y.
func Heading(shift engine.Point) engine.Point {
	return engine.Pt(cmp.Compare(shift.X, 0), cmp.Compare(shift.Y, 0))
}
