package freeplay

import (
	"context"
	"time"

	"lifelesson/lesson/explain"
	"lifelesson/lesson/playback"
	"lifelesson/patterns/census"
)

// Limits that keep the census from crowding out the run.
const (
	largestCensus  = 300_000 // cells
	censusInterval = 400 * time.Millisecond
)

// analysis is what is known about the board. It is worked out in the background, and may lag a little.
type analysis struct {
	ending  explain.Ending
	tallies []census.Tally

	// Of the latest job.
	revision   *playback.Revision // nil before the first
	generation int
	began      time.Time
	running    bool
}

// analyze starts a job to look at the board, if it has changed and none is running.
func (f *Screen) analyze() {
	a := &f.analysis
	generation := f.player.Generation()
	edited := a.revision == nil || *a.revision != f.player.Revision()
	tooSoon := f.player.Running() && f.host.Now().Sub(a.began) < censusInterval
	if a.running || !edited && (generation == a.generation || tooSoon) {
		return
	}
	a.revision = new(f.player.Revision())
	a.generation = generation
	a.began = f.host.Now()
	a.running = true
	if edited {
		a.ending = explain.Ending{}
	}
	ending := a.ending
	needsEnding := edited || ending.GaveUpAt > 0 && generation > ending.GaveUpAt
	snapshot := f.world().Snapshot()
	f.host.Background(func(ctx context.Context) func() {
		w := snapshot.World()
		var tallies []census.Tally
		if w.Population() <= largestCensus {
			tallies = census.Of(w)
		}
		if needsEnding {
			ending = explain.FindEnding(ctx, w)
		}
		return func() {
			a.ending = ending
			a.tallies = tallies
			a.running = false
			f.noteFinds(tallies)
		}
	})
}
