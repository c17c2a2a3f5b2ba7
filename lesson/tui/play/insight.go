package play

import (
	"context"
	"time"

	"lifelesson/lesson"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/dialog"
	objects "lifelesson/patterns/census"
)

// Limits that keep the census from crowding out the run.
const (
	largestCensus  = 300_000 // cells
	censusInterval = 400 * time.Millisecond
)

// insight is what is known about the board. It is worked out in the background, and may lag a little.
type insight struct {
	fortune lesson.Fortune
	census  []objects.Tally

	edits, generation int // of the board last looked at; edits counts from 1
	busy              bool
	began             time.Time
}

// Sync looks at the board again if it has changed.
func (m *Model) Sync() {
	in, edits, generation := &m.insight, m.Edits()+1, m.Generation()
	edited := edits != in.edits
	if in.busy || !edited && generation == in.generation || !edited && m.Running() && time.Since(in.began) < censusInterval {
		return
	}
	fortune, snapshot := in.fortune, m.World().Snapshot()
	outrun := fortune.Until > 0 && generation > fortune.Until
	in.edits, in.generation, in.busy, in.began = edits, generation, true, time.Now()
	if edited {
		in.fortune = lesson.Fortune{}
	}
	m.app.Background(func(ctx context.Context) func() {
		w := snapshot.World()
		var census []objects.Tally
		if w.Population() <= largestCensus {
			census = objects.Of(w)
		}
		if edited || outrun {
			fortune = lesson.TellFortune(ctx, w)
		}
		return func() {
			in.fortune, in.census, in.busy = fortune, census, false
			m.progress.Discover(census)
		}
	})
}

func (m *Model) openFieldGuide() {
	var items []dialog.Item
	for _, entry := range lesson.FieldGuide() {
		items = append(items, dialog.Item{Key: dialog.Tick(m.progress.Found[entry.ID]), Label: entry.Name, Do: func() { m.holdEntry(entry) }})
	}
	half := (len(items) + 1) / 2
	m.app.Open(dialog.NewList(m.app, text.FieldGuide.With(len(m.progress.Found), len(items)), items[:half], items[half:]))
}
