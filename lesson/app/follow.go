package app

import (
	"context"
	"slices"
	"strconv"
	"time"

	"lifelesson/lesson/app/guide"
	"lifelesson/lesson/app/link"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
)

// Follow goes where a URL's fragment says. If it cannot, it says why and stays. The empty fragment changes nothing.
func (a *App) Follow(fragment string) {
	if fragment != "" {
		a.interrupt(func() { a.follow(fragment, false) })
	}
}

// Resume is Follow for a page that has been loaded again. It also brings back what the learner was making there.
func (a *App) Resume(fragment string) {
	if fragment != "" {
		a.interrupt(func() { a.follow(fragment, true) })
	}
}

// followPasted follows the link in some text, and reports whether there is one.
func (a *App) followPasted(pasted string) bool {
	fragment, found := link.Find(pasted)
	if found {
		a.follow(fragment, false)
	}
	return found
}

func (a *App) follow(fragment string, resuming bool) {
	to, err := link.Parse(fragment)
	switch {
	case err != nil:
	case to.Drawing != nil:
		a.dialog = nil
		a.openWith(course.PlayTool, *to.Drawing)
		a.received[a.freePlay.Board()] = fragment
	case resuming && !to.Work.IsZero():
		a.resumeWork(to.Place)
	default:
		err = a.goToPlace(to.Place, resuming)
	}
	screen.Report(a.host(), err)
}

// goToPlace opens a place: if resuming, with the drawing that the learner's record has for it.
func (a *App) goToPlace(to link.Place, resuming bool) error {
	if to.Tool != course.NoTool {
		a.dialog = nil
		a.visit(to.Tool)
		return nil
	}
	g, place, ok := a.findPage(to)
	if !ok {
		return link.ErrNowhere
	}
	if to.Short {
		g.Session().SetShort(true)
	}
	if to.Chapter != "" && to.Page == "" {
		place = g.Session().StartOf(place.Chapter)
	}
	// A challenge's drawing is a creation, which the link names. With none named, the board was as it starts.
	if resuming && g == a.lesson {
		g.Continue(place)
	} else {
		g.Go(place)
	}
	a.dialog = nil
	a.goTo(g)
	return nil
}

// findPage returns the page of the lesson, or the challenge, that a link names.
func (a *App) findPage(to link.Place) (g *guide.Screen, place guide.Place, ok bool) {
	if to.Chapter == "" {
		place.Page = indexOfPage(a.challengePages(), to.Challenge)
		return a.challenges, place, place.Page >= 0
	}
	lesson := a.lesson.Session().Course()
	chapter, err := lesson.Find(to.Chapter)
	place.Chapter = chapter
	if to.Page != "" {
		place.Page = indexOfPage(lesson[chapter].Pages, to.Page)
	}
	return a.lesson, place, err == nil && place.Page >= 0
}

// indexOfPage finds a page by its number or its ID, and returns -1 if there is none.
func indexOfPage(pages []*course.Page, name string) int {
	if number, err := strconv.Atoi(name); err == nil && number >= 1 && number <= len(pages) {
		return number - 1
	}
	return slices.IndexFunc(pages, func(page *course.Page) bool { return page.ID == name })
}

// resumeWork opens the creation that a link names, as whoever made it, since another tab may have switched learners.
func (a *App) resumeWork(to link.Place) {
	who := a.learner
	now := a.now()
	a.host().Wait(func(context.Context) func() {
		owner, c, found := a.findWork(who, to.Work, now)
		if found {
			return func() { a.switchTo(owner, func() { a.openCreation(c) }) }
		}
		return func() {
			a.Notify(text.WorkIsNotHere)
			screen.Report(a.host(), a.goToPlace(to, true))
		}
	})
}

// findWork returns the creation that was made at some time, looking at one learner's first. It is work for a job.
func (a *App) findWork(first learner.ID, made, now time.Time) (owner learner.ID, c learner.Creation, found bool) {
	owners := []learner.ID{first}
	for _, known := range a.store.Learners() {
		if known.ID != first {
			owners = append(owners, known.ID)
		}
	}
	for _, owner := range owners {
		for _, c := range a.store.Creations(owner, now) {
			if c.Made.Equal(made) && c.Deleted.IsZero() && !c.Earlier {
				return owner, c, true
			}
		}
	}
	return owner, c, false
}
