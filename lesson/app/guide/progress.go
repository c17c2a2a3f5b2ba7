package guide

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
)

// notePassed records that the learner has gone on from a page. A chapter is done when they have passed every page that
// their route has in it.
func (g *Screen) notePassed(from Place) {
	chapter := g.session.course[from.Chapter]
	pages := g.session.pagesOf(from.Chapter)
	i := slices.Index(pages, from)
	names := chapter.Progress(g.host.Record()).Reached
	reached := i == 0 || slices.ContainsFunc(names, func(name string) bool { return chapter.PageIndex(name) == from.Page })
	if g.purpose != Lesson || !reached {
		return
	}
	passed := learner.Chapter{Done: i == len(pages)-1}
	if !passed.Done {
		passed.Reached = learner.Set{chapter.PageName(chapter.Pages[pages[i+1].Page])}
	}
	g.host.Note(learner.Record{Chapters: map[string]learner.Chapter{chapter.Key(): passed}})
}

// NoteReached records that a class has come to the open page, so that the pages before it leave no gap in the chapter.
func (g *Screen) NoteReached() {
	chapter := g.session.course[g.session.place.Chapter]
	reached := learner.Chapter{Reached: learner.Set{chapter.PageName(g.session.attempt.Page())}}
	g.host.Note(learner.Record{Chapters: map[string]learner.Chapter{chapter.Key(): reached}})
}

// NotePlace records the open page, once the learner has turned to it or done something there. Only opening it is looking.
func (g *Screen) NotePlace() {
	now := g.session.Place()
	if g.purpose != Lesson || g.noted != nil && *g.noted == now {
		return
	}
	g.noted = &now
	chapter := g.session.course[now.Chapter]
	place := learner.Chapter{Page: chapter.PageName(chapter.Pages[now.Page]), Visited: g.host.Now()}
	g.host.Note(learner.Record{Chapters: map[string]learner.Chapter{chapter.Key(): place}})
	if _, more := g.session.along(1); !more {
		g.notePassed(now)
	}
}

// Bookmark returns where the learner left off: the latest place in a chapter that is not done or, failing that, in any.
// So a second look at the first pages does not lose the place.
func (g *Screen) Bookmark() (place Place, ok bool) {
	var best learner.Chapter
	for i, chapter := range g.session.course {
		progress := chapter.Progress(g.host.Record())
		better := progress.Visited.After(best.Visited)
		if ok && progress.Done != best.Done {
			better = best.Done
		}
		if better && !progress.Visited.IsZero() {
			best = progress
			place = Place{Chapter: i, Page: chapter.PageIndex(progress.Page)}
			ok = true
		}
	}
	return place, ok
}

// Continue opens a page with the drawing that the learner left there, and brings back the guesses that they made.
func (g *Screen) Continue(place Place) {
	for _, chapter := range g.session.course {
		for _, page := range chapter.Pages {
			first := g.host.Record().Pages[chapter.PageKey(page)].First
			if _, guessed := g.session.guesses[page.Remember]; first != nil && !guessed {
				g.session.guesses.Recall(page, first.Choice)
			}
		}
	}
	g.Go(place)
	if g.CanRestore() {
		g.notes().restore(g.session.attempt)
	}
}

// Reopen opens a page with the drawing of a creation, and reports whether that suits the page.
func (g *Screen) Reopen(place Place, creation string, drawing *engine.World) bool {
	g.Go(place)
	restored := g.session.attempt.Restore(drawing)
	if restored {
		g.notes().creation = creation
		g.notes().resumed = true
	}
	return restored
}

func (g *Screen) notes() *pageNotes { return g.pages[g.session.attempt.Page()] }

// observer returns the observer of a page that is being opened for the first time.
func (g *Screen) observer(chapter *course.Chapter, page *course.Page) course.Observer {
	g.pages[page] = &pageNotes{host: g.host, purpose: g.purpose, key: chapter.PageKey(page), page: page, worked: g.NotePlace}
	return g.pages[page]
}

// CanRestore reports whether the page could show a drawing from earlier. It does so only when asked, since the next
// class must not see the last one's answer.
func (g *Screen) CanRestore() bool {
	return g.notes().savedDrawing() != "" && g.session.attempt.CanRestore()
}

func (g *Screen) restore() {
	restored := g.notes().restore(g.session.attempt)
	if !restored {
		g.host.Notify(text.PageHasChanged)
	}
}
