package lesson

import (
	"cmp"
	"strconv"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/census"
	"lifelesson/patterns/phrase"
)

// Describe words an outcome that was looked for from generation start up to generation end.
func Describe(o engine.Outcome, start, end int) Phrase {
	var words Phrase
	switch o.Ending {
	case engine.Running:
		return text.EndsUnknown.With(phrase.Number(end))
	case engine.Extinct:
		if o.Since == start {
			return text.NoCells
		}
		return text.EndsExtinct.With(phrase.Number(o.Since))
	case engine.Still:
		if o.Since == start {
			return text.EndsStill
		}
		return text.StillFrom.With(phrase.Number(o.Since))
	case engine.Oscillates:
		if words = text.EndsRepeating.With(phrase.Number(o.Period)); o.Since == start {
			return text.RepeatsSteps.With(phrase.Number(o.Period))
		}
	case engine.Travels:
		words = text.EndsTraveling.With(Heading(o.Shift))
	}
	if o.Since > start {
		return text.FromThen.With(words, phrase.Number(o.Since))
	}
	return words
}

// Heading names the direction of a shift.
func Heading(shift engine.Point) Phrase {
	return text.Headings[cmp.Compare(shift.Y, 0)+1][cmp.Compare(shift.X, 0)+1]
}

// Behavior says in a few words what a catalog entry does.
func Behavior(e patterns.Entry) Phrase {
	switch {
	case e.Kind == patterns.Gun:
		return text.GunPeriod.With(e.Period)
	case e.Kind == patterns.Growth:
		return text.GrowsForEver
	case e.Travels > 0:
		return text.ShipSpeed.With(text.Squares.Of(e.Travels), e.Period)
	case e.Lifespan > 0:
		return text.Lasts.With(phrase.Number(e.Lifespan))
	case e.Period > 0:
		return text.RepeatsSteps.With(e.Period)
	}
	return text.EndsStill
}

// Credit says who found a catalog entry and when, as far as that is known.
func Credit(e patterns.Entry) Phrase {
	if e.Year == 0 {
		return phrase.Plain(e.By)
	}
	return phrase.List(phrase.Plain(e.By), phrase.Plain(strconv.Itoa(e.Year)))
}

// ObjectName names an object, or describes it by what it does.
func ObjectName(o census.Object) Phrase {
	switch {
	case o.Entry != nil:
		return o.Entry.Name
	case o.Ending == engine.Still:
		return text.OtherStill
	case o.Ending == engine.Oscillates:
		return text.OtherOscillator.With(o.Period)
	case o.Ending == engine.Travels:
		return text.OtherSpaceship.With(o.Period)
	}
	return text.StillChanging
}

// CensusWords lists a census in one line.
func CensusWords(census []census.Tally) Phrase {
	var items []Phrase
	for _, tally := range census {
		items = append(items, text.TallyOf.With(ObjectName(tally.Object), phrase.Number(tally.Count)))
	}
	return phrase.List(items...)
}
