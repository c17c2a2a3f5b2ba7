package app

import (
	"context"
	"slices"

	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/store"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// recentWorks is how many of the newest works can make the first notice speak of a drawing.
const recentWorks = 3

// lookForEarlierWork offers what earlier runs saved. A shared computer starts fresh, so it only offers.
func (a *App) lookForEarlierWork() {
	if a.platform.Store == nil {
		return
	}
	a.host().Background(func(context.Context) func() {
		works, damaged := a.platform.Store.List()
		recent := works[:min(len(works), recentWorks)]
		return func() {
			a.earlier = works
			switch {
			case damaged > 0:
				a.Notify(text.SetAside)
			case slices.ContainsFunc(recent, func(w store.Work) bool { return w.Drawing != "" }):
				a.Notify(text.DrawingOffer)
			case len(works) > 0:
				a.Notify(text.ResumeOffer)
			}
		}
	})
}

func (a *App) offerEarlierWork() {
	var items []dialog.Item
	for _, work := range a.earlier {
		items = append(items, dialog.Item{
			Lead:  phrase.Plain(work.Saved.Local().Format("01-02 15:04")),
			Label: a.describe(work),
			Do:    func() { a.resume(work) },
		})
	}
	dialog.OpenList(a.host(), text.ResumeTitle, items)
}

func (a *App) describe(work store.Work) phrase.Phrase {
	var facts []phrase.Phrase
	lesson := a.lesson.Session().Course()
	chapter, err := lesson.Find(work.Chapter)
	if work.Drawing != "" {
		facts = append(facts, text.DrawingOf.With(text.Cells.Of(work.Cells)))
	} else if err == nil {
		facts = append(facts, lesson[chapter].Title)
	}
	if len(work.Solved) > 0 {
		facts = append(facts, text.SolvedCount.With(len(work.Solved)))
	}
	if len(facts) == 0 {
		return phrase.Plain(work.Chapter) // a chapter of another course
	}
	return phrase.List(facts...)
}

// resume goes to the work's place in the course and then, if it has a drawing, on to free play.
func (a *App) resume(work store.Work) {
	a.progress.Add(work)
	lesson := a.lesson.Session().Course()
	if chapter, err := lesson.Find(work.Chapter); err == nil {
		a.goToPage(chapter, min(max(work.Page, 0), len(lesson[chapter].Pages)-1))
	}
	if work.Drawing == "" {
		return
	}
	read := func(context.Context) (patterns.Pattern, error) { return work.Board() }
	screen.Await(a.host(), read, func(pattern patterns.Pattern) { a.openWith(course.PlayTool, pattern) })
}
