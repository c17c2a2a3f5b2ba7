package explain

import (
	"strconv"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/census"
	"lifelesson/patterns/phrase"
)

// Behavior says in a few words what a catalog entry does.
func Behavior(e patterns.Entry) phrase.Phrase {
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
func Credit(e patterns.Entry) phrase.Phrase {
	if e.Year == 0 {
		return phrase.Plain(e.By)
	}
	return phrase.List(phrase.Plain(e.By), phrase.Plain(strconv.Itoa(e.Year)))
}

// ObjectName names an object, or describes it by what it does.
func ObjectName(o census.Object) phrase.Phrase {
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

// Census lists a census in one line.
func Census(tallies []census.Tally) phrase.Phrase {
	var items []phrase.Phrase
	for _, tally := range tallies {
		items = append(items, text.TallyOf.With(ObjectName(tally.Object), phrase.Number(tally.Count)))
	}
	return phrase.List(items...)
}
