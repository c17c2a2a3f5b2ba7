package freeplay

import (
	"context"
	"slices"
	"time"

	"lifelesson/lesson/app/fieldguide"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/census"
	"lifelesson/patterns/phrase"
)

// censusInterval keeps the census from crowding out the run.
const censusInterval = 400 * time.Millisecond

// analysis is what is known about the board. It is worked out in the background, and may lag a little.
type analysis struct {
	ending  explain.Ending
	verdict phrase.Phrase // the words of the latest ending that the run has reached since the last edit
	edited  int           // the generation of that edit
	watched int           // the furthest generation since then
	tallies []census.Tally
	finds   []phrase.Phrase // the names that the field guide has gained since the last edit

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
		a.verdict = phrase.Phrase{}
		a.edited = generation
		a.watched = generation
		a.finds = nil
	}
	if f.world().Large() {
		a.tallies = nil
		a.running = false
		return
	}
	ending := a.ending
	needsEnding := ending.Words.Empty() || ending.GaveUp && generation > ending.Due
	designs := f.player.Designs()
	grown := len(designs) > 0 && generation > designs[0].World.Generation() // from the learner's own work
	board := f.player.Frozen()[0]
	f.host.Background(func(ctx context.Context) func() {
		w := board.World().AsTiles()
		tallies := explain.Objects(w)
		if needsEnding {
			ending = explain.FindEnding(ctx, w)
		}
		return func() {
			a.ending = ending
			a.tallies = tallies
			a.running = false
			if grown {
				f.noteFinds(tallies)
			}
		}
	})
}

// watch notes how far the board has been seen, and gives the verdict when the run has got there.
func (a *analysis) watch(player *playback.Life) {
	if *a.revision != player.Revision() {
		a.verdict = phrase.Phrase{} // it was about the board before an edit
		return
	}
	a.watched = max(a.watched, player.Generation())
	if a.ending.SeenBy(a.watched) {
		a.verdict = a.ending.Words
	}
}

// census lists the objects on the board. One with no name of its own is described by what it does, which would give
// its ending away, so it is a mystery until it has had the time to repeat.
func (a *analysis) census() []scene.Tally {
	var lines []scene.Tally
	mysteries := 0
	for _, tally := range a.tallies {
		if tally.Entry == nil && a.watched-a.edited < max(tally.Period, 1) {
			mysteries += tally.Count
		} else {
			lines = append(lines, scene.Tally{Name: explain.ObjectName(tally.Object), Count: tally.Count})
		}
	}
	if mysteries > 0 {
		lines = append(lines, scene.Tally{Name: text.MysteryShape, Count: mysteries})
		slices.SortStableFunc(lines, func(a, b scene.Tally) int { return b.Count - a.Count })
	}
	return lines
}

// noteFinds ticks off the objects of a census in the field guide, and announces those that are new.
func (f *Screen) noteFinds(tallies []census.Tally) {
	var found learner.Set
	for _, tally := range tallies {
		if entry := tally.Entry; entry != nil && !f.host.Record().Found.Has(entry.ID) {
			found = append(found, entry.ID)
			f.analysis.finds = append(f.analysis.finds, entry.Name)
		}
	}
	if len(found) > 0 {
		f.host.Note(learner.Record{Found: found})
		f.host.Notify(text.NewFind.With(phrase.List(f.analysis.finds...), fieldguide.Title(f.host.Record())))
	}
}
