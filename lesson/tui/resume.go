package tui

import (
	"context"
	"slices"

	"lifelesson/lesson"
	"lifelesson/lesson/store"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/dialog"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// lookForEarlierWork offers what earlier runs saved. A shared computer starts fresh, so it only offers.
func (a *app) lookForEarlierWork() {
	a.Background(func(context.Context) func() {
		works, damaged := a.autosave.store.List()
		return func() {
			a.autosave.earlier = works
			switch {
			case damaged > 0:
				a.Notify(text.SetAside)
			case slices.ContainsFunc(works[:min(len(works), 3)], func(w store.Work) bool { return w.Drawing != "" }):
				a.Notify(text.DrawingOffer)
			case len(works) > 0:
				a.Notify(text.ResumeOffer)
			}
		}
	})
}

func (a *app) offerResume() {
	var items []dialog.Item
	for _, work := range a.autosave.earlier {
		var facts []ui.Phrase
		chapter, err := a.guide.Session.Course.Find(work.Chapter)
		if work.Drawing != "" {
			facts = append(facts, text.DrawingOf.With(text.Cells.Of(work.Cells)))
		} else if err == nil {
			facts = append(facts, a.guide.Session.Course[chapter].Title)
		}
		if len(work.Solved) > 0 {
			facts = append(facts, text.SolvedCount.With(len(work.Solved)))
		}
		if len(facts) == 0 {
			facts = append(facts, phrase.Plain(work.Chapter)) // a chapter of another course
		}
		items = append(items, dialog.Item{Key: work.Saved.Local().Format("01-02 15:04 "), Label: phrase.List(facts...), Do: func() { a.resume(work) }})
	}
	a.Open(dialog.NewList(a, text.ResumeTitle, items))
}

func (a *app) resume(work store.Work) {
	for _, id := range work.Solved {
		a.progress.Solved[id] = true
	}
	for _, id := range work.Found {
		a.progress.Found[id] = true
	}
	if chapter, err := a.guide.Session.Course.Find(work.Chapter); err == nil {
		a.guide.Go(chapter, min(max(work.Page, 0), len(a.guide.Session.Course[chapter].Pages)-1))
		a.screen = a.guide
	}
	if work.Drawing == "" {
		return
	}
	ui.Await(a, func(context.Context) (patterns.Pattern, error) { return work.Board() }, func(pattern patterns.Pattern) {
		ui.Report(a, a.openTool(lesson.PlayTool, &pattern))
	})
}
