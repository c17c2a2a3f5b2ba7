package guide

import (
	"slices"

	"lifelesson/lesson/course"
)

// Place is a page of a course, by its indexes.
type Place struct{ Chapter, Page int }

// Session is one learner's place in a course. Each page keeps its state while the learner is elsewhere.
type Session struct {
	course  course.Course
	route   []Place // the pages that Next and Back go through
	short   bool
	place   Place
	attempt *course.Attempt // of the open page
	skipped []Place         // where each skip in a row was made, for Back to undo

	homework Homework

	attempts map[*course.Page]*course.Attempt
	guesses  course.Guesses
	observer func(*course.Chapter, *course.Page) course.Observer
}

// NewSession opens a course at the first page of a chapter. Unless it is nil, observer gives each page its observer.
func NewSession(c course.Course, chapter int, observer func(*course.Chapter, *course.Page) course.Observer) *Session {
	s := &Session{course: c, attempts: map[*course.Page]*course.Attempt{}, guesses: course.Guesses{}, observer: observer}
	s.setRoute(false)
	s.open(Place{Chapter: chapter})
	return s
}

// Course returns the course.
func (s *Session) Course() course.Course { return s.course }

// Place returns the open page's place.
func (s *Session) Place() Place { return s.place }

// Attempt returns the open page.
func (s *Session) Attempt() *course.Attempt { return s.attempt }

// open turns to a page, as it was left, and reports whether it had been opened before.
func (s *Session) open(place Place) (reopened bool) {
	s.place = place
	chapter := s.course[place.Chapter]
	page := chapter.Pages[place.Page]
	s.attempt, reopened = s.attempts[page]
	switch {
	case reopened:
	case s.observer == nil:
		s.attempt = course.NewAttempt(page, s.guesses)
	default:
		s.attempt = course.NewObservedAttempt(page, s.guesses, s.observer(chapter, page))
	}
	s.attempts[page] = s.attempt
	return reopened
}

// Go opens a page at its first beat. If the short route leaves it out, the whole course takes over.
func (s *Session) Go(place Place) {
	if !slices.Contains(s.route, place) {
		s.setRoute(false)
	}
	s.skipped = nil
	reopened := s.open(place)
	if reopened {
		s.attempt.Rewind()
	}
}

// Next goes on one beat, and reports whether there was one.
func (s *Session) Next() bool {
	moved := s.attempt.Next()
	if moved {
		return true
	}
	place, ok := s.turn(1)
	if ok {
		s.Go(place)
	}
	return ok
}

// Back undoes one beat or one skip, and reports whether there was one. Before a page's first beat comes the last of the
// page before.
func (s *Session) Back() bool {
	moved := s.attempt.Back()
	if moved {
		return true
	}
	if last := len(s.skipped) - 1; last >= 0 {
		s.open(s.skipped[last])
		s.skipped = s.skipped[:last]
		return true
	}
	place, ok := s.turn(-1)
	if ok {
		s.open(place)
		s.attempt.Finish()
	}
	return ok
}

// Skip goes to the start of the next chapter on the route, if there is one.
func (s *Session) Skip() {
	if place, ok := s.nextChapter(); ok {
		skipped := slices.Concat(s.skipped, []Place{s.place})
		s.Go(place)
		s.skipped = skipped
	}
}
