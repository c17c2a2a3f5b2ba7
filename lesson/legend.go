package lesson

import (
	"math/bits"
	"strconv"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Case is one line of the rule card.
type Case struct {
	Sample engine.Cell // a cell that the case covers
	Name   Phrase
	Counts engine.Counts
}

// Legend returns the cases of a rule, by asking it about every count.
func Legend(rule engine.Rule) (legend []Case) {
	for _, c := range []Case{
		{Sample: engine.Cell{Alive: true, Fate: engine.Survives}, Name: text.LegendSurvives},
		{Sample: engine.Cell{Alive: true, Fate: engine.Dies, Reason: engine.Lonely}, Name: text.LegendLonely},
		{Sample: engine.Cell{Alive: true, Fate: engine.Dies, Reason: engine.Crowded}, Name: text.LegendCrowded},
		{Sample: engine.Cell{Alive: true, Fate: engine.Dies}, Name: text.LegendDies},
		{Sample: engine.Cell{Fate: engine.Born}, Name: text.LegendBorn},
	} {
		for n := range 9 {
			if c.Covers(rule.Judge(c.Sample.Alive, n, false)) {
				c.Counts |= 1 << n
			}
		}
		if counts := c.Counts.List(); len(counts) > 0 {
			c.Sample.Neighbors = counts[0]
			if c.Sample.Reason == engine.Lonely {
				c.Sample.Neighbors = counts[len(counts)-1]
			}
			legend = append(legend, c)
		}
	}
	return legend
}

// Covers reports whether a cell falls under this case.
func (c Case) Covers(cell engine.Cell) bool {
	return cell.Fate == c.Sample.Fate && cell.Reason == c.Sample.Reason
}

// When words the counts that the case takes, such as "2 or 3".
func (c Case) When() Phrase {
	counts := c.Counts.List()
	first, last := counts[0], counts[len(counts)-1]
	unbroken := bits.OnesCount16(uint16(c.Counts)) == last-first+1
	switch {
	case len(counts) == 1:
		return text.OnlyNumber.With(first)
	case len(counts) == 2:
		return text.EitherOr.With(first, last)
	case unbroken && last == 8:
		return text.OrMore.With(first)
	case unbroken:
		return text.NumberSpan.With(first, last)
	}
	var list []Phrase
	for _, n := range counts {
		list = append(list, phrase.Plain(strconv.Itoa(n)))
	}
	return phrase.List(list...)
}
