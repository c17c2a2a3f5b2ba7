package explain

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Horizon is how many generations are looked ahead.
const Horizon = 2000

// Lookahead runs copies of some worlds in lockstep, to find how each ends and where each parts from the next.
type Lookahead struct {
	start       int
	forecasts   []*engine.Forecast
	populations [][]int    // of each world, from start
	partings    []*Parting // partings[i] is between worlds i and i+1; nil until found
	done        bool
}

// NewLookahead starts at the present generation of some worlds.
func NewLookahead(worlds ...*engine.World) *Lookahead {
	l := &Lookahead{start: worlds[0].Generation(), partings: make([]*Parting, len(worlds)-1)}
	for _, w := range worlds {
		l.forecasts = append(l.forecasts, engine.NewForecast(w))
		l.populations = append(l.populations, []int{w.Population()})
	}
	for i := range l.partings {
		if !worlds[i].Equal(worlds[i+1]) {
			l.partings[i] = &Parting{Generation: l.start, Square: engine.Differences(worlds[i], worlds[i+1])[0]}
		}
	}
	return l
}

// Restarted returns a lookahead for the same worlds after an edit. Those that parted earlier and still differ keep
// their cause, which could not be found again.
func (l *Lookahead) Restarted(worlds ...*engine.World) *Lookahead {
	fresh := NewLookahead(worlds...)
	for i, earlier := range l.partings {
		if earlier != nil && earlier.Generation <= fresh.start && fresh.partings[i] != nil {
			fresh.partings[i] = earlier
		}
	}
	return fresh
}

// Done reports whether there is no more to find.
func (l *Lookahead) Done() bool { return l.done }

// Reached returns the generation that has been looked up to.
func (l *Lookahead) Reached() int { return l.start + len(l.populations[0]) - 1 }

// Step looks one generation further, unless it is done.
func (l *Lookahead) Step() {
	if l.done {
		return
	}
	before := make([]engine.Snapshot, len(l.partings))
	for i, parting := range l.partings {
		if parting == nil {
			before[i] = l.forecasts[i].World().Snapshot()
		}
	}
	for i, forecast := range l.forecasts {
		if err := forecast.Step(); err != nil {
			l.done = true
		}
		l.populations[i] = append(l.populations[i], forecast.World().Population())
	}
	for i, parting := range l.partings {
		left := l.forecasts[i].World()
		right := l.forecasts[i+1].World()
		if parting == nil && !left.Equal(right) {
			l.partings[i] = newParting(before[i].World(), engine.Differences(left, right))
		}
	}
	if !slices.ContainsFunc(l.forecasts, l.unsettled) || l.Reached() >= l.start+Horizon {
		l.done = true
	}
}

// unsettled reports whether a world may still surprise. A traveler has an outcome already, but may yet reach the edge.
func (l *Lookahead) unsettled(forecast *engine.Forecast) bool {
	return !forecast.Done() || forecast.Outcome.Ending == engine.Travels && slices.Contains(l.partings, nil)
}

// Settles returns the generation from which world i repeats or, failing that, its population does.
func (l *Lookahead) Settles(i int) (since int, ok bool) {
	if forecast := l.forecasts[i]; forecast.Done() {
		return forecast.Outcome.Since, true
	}
	since, ok = engine.Steady(l.populations[i])
	return l.start + since, ok
}

// Ending says how world i turns out. It is empty while that is being worked out.
func (l *Lookahead) Ending(i int) phrase.Phrase {
	if forecast := l.forecasts[i]; forecast.Done() {
		return Outcome(forecast.Outcome, l.start, l.Reached())
	}
	if !l.done {
		return phrase.Phrase{}
	}
	if since, ok := l.Settles(i); ok {
		return text.EndsSteady.With(phrase.Number(since))
	}
	return Outcome(engine.Outcome{}, l.start, l.Reached())
}

// Trend returns the populations of world i up to a generation, or as far as they are known.
func (l *Lookahead) Trend(i, generation int) []int {
	known := l.populations[i]
	return known[:min(max(generation-l.start+1, 0), len(known))]
}

// Parting returns where world i parts from the next, or nil if they are not known to.
func (l *Lookahead) Parting(i int) *Parting { return l.partings[i] }

// PartingWords says whether and why world i parts from the next, to someone at a generation.
func (l *Lookahead) PartingWords(i, now int) phrase.Rich {
	switch {
	case l.partings[i] != nil:
		return l.partings[i].Words(now)
	case l.done && l.Reached() < l.start+Horizon:
		return text.NeverPart.Rich()
	}
	return text.SameSoFar.With(phrase.Number(l.Reached())).Rich()
}
