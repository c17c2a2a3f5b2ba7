package lesson

import (
	"slices"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// horizon is how many generations an outlook looks ahead.
const horizon = 2000

// outlook runs worlds ahead in lockstep, a slice at a time, to find how each ends and where neighbors in the list part.
type outlook struct {
	start       int
	forecasts   []*engine.Forecast
	populations [][]int
	partings    []*parting // partings[i] is between worlds i and i+1; nil until found
	done        bool
}

// parting is the first difference between two worlds.
type parting struct {
	generation int
	square     engine.Point
	why        Phrase // empty if they differed before the outlook began
}

func newOutlook(worlds []*engine.World) *outlook {
	o := &outlook{start: worlds[0].Generation(), partings: make([]*parting, len(worlds)-1)}
	for _, w := range worlds {
		o.forecasts = append(o.forecasts, engine.NewForecast(w))
		o.populations = append(o.populations, []int{w.Population()})
	}
	for i := range o.partings {
		if a, b := worlds[i], worlds[i+1]; !a.Equal(b) {
			o.partings[i] = &parting{generation: o.start, square: engine.Differences(a, b)[0]}
		}
	}
	return o
}

func (o *outlook) reached() int { return o.start + len(o.populations[0]) - 1 }

func (o *outlook) work() {
	for began := time.Now(); !o.done && time.Since(began) < playback.Slice; {
		o.step()
	}
}

func (o *outlook) step() {
	before := make([]engine.Snapshot, len(o.partings))
	for i, parted := range o.partings {
		if parted == nil {
			before[i] = o.forecasts[i].World().Snapshot()
		}
	}
	for i, forecast := range o.forecasts {
		o.done = forecast.Step() != nil || o.done
		o.populations[i] = append(o.populations[i], forecast.World().Population())
	}
	for i, parted := range o.partings {
		if a, b := o.forecasts[i].World(), o.forecasts[i+1].World(); parted == nil && !a.Equal(b) {
			o.partings[i] = explainParting(before[i].World(), engine.Differences(a, b))
		}
	}
	// A traveler has an outcome already, but may yet reach the edge.
	quiet := !slices.ContainsFunc(o.forecasts, func(f *engine.Forecast) bool {
		return !f.Done() || f.Outcome.Ending == engine.Travels && slices.Contains(o.partings, nil)
	})
	o.done = o.done || quiet || o.reached() >= o.start+horizon
}

// explainParting takes the bounded world as it was just before, and the squares that then differed.
func explainParting(before *engine.World, squares []engine.Point) *parting {
	space := before.Space()
	inside := max(0, slices.IndexFunc(squares, func(p engine.Point) bool { return p.In(space.Rect()) }))
	p := &parting{generation: before.Generation() + 1, square: squares[inside]}
	switch name := Name(space, p.square); {
	case slices.ContainsFunc(squares, func(q engine.Point) bool { return !q.In(space.Rect()) }) && space.Edge == engine.Wrap:
		p.why = text.BornOutside
	case space.Edge == engine.Wrap:
		p.why = text.CountedAcross.With(name)
	case before.Alive(p.square):
		p.why = text.RingKilled.With(name)
	default:
		p.why = text.RingBlocked.With(name)
	}
	return p
}

// settles returns the generation from which world i repeats or, failing that, its population does.
func (o *outlook) settles(i int) (since int, ok bool) {
	if forecast := o.forecasts[i]; forecast.Done() {
		return forecast.Outcome.Since, true
	}
	since, ok = engine.Steady(o.populations[i])
	return o.start + since, ok
}

// ending says how world i turns out. It is empty while that is being worked out.
func (o *outlook) ending(i int) Phrase {
	if forecast := o.forecasts[i]; forecast.Done() {
		return Describe(forecast.Outcome, o.start, o.reached())
	}
	if !o.done {
		return Phrase{}
	}
	if since, ok := o.settles(i); ok {
		return text.EndsSteady.With(phrase.Number(since))
	}
	return Describe(engine.Outcome{}, o.start, o.reached())
}

// trend returns the populations of world i up to a generation, or as far as they are known.
func (o *outlook) trend(i, generation int) []int {
	return o.populations[i][:min(max(generation-o.start+1, 0), len(o.populations[i]))]
}
