package guide

import "lifelesson/lesson/course"

// Homework fences in the parts of a course that are set: going past either end of one leaves it.
type Homework struct {
	Has   func(Place) bool // reports whether a page is set
	Paged bool             // each page is a part, and not each chapter
	Leave func()
}

// SetHomework fences in what is set. The rest of the course runs on as usual.
func (g *Screen) SetHomework(homework Homework) { g.session.homework = homework }

// inHomework reports whether the open page is set.
func (s *Session) inHomework() bool { return s.homework.Has != nil && s.homework.Has(s.place) }

// turn returns the page that Next or Back turns to, unless that is beyond a fence.
func (s *Session) turn(pages int) (place Place, ok bool) {
	place, ok = s.along(pages)
	fenced := s.inHomework() && (s.homework.Paged || place.Chapter != s.place.Chapter)
	return place, ok && !fenced
}

// Furthest returns the index of the furthest page that the learner has come to from the start of a chapter. Only going on
// from there, or from before it, makes the chapter done.
func (g *Screen) Furthest(chapter *course.Chapter) (page int) {
	for _, name := range chapter.Progress(g.host.Record()).Reached {
		page = max(page, chapter.PageIndex(name))
	}
	return page
}
