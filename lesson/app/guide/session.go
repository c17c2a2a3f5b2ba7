package guide

import "lifelesson/lesson/course"

// Session is one learner's place in a course. Each page keeps its state while the learner is elsewhere.
type Session struct {
	course        course.Course
	chapter, page int
	attempt       *course.Attempt // of the open page

	attempts map[*course.Page]*course.Attempt
	guesses  course.Guesses
}

// NewSession opens a course at the first page of a chapter.
func NewSession(c course.Course, chapter int) *Session {
	s := &Session{course: c, attempts: map[*course.Page]*course.Attempt{}, guesses: course.Guesses{}}
	s.open(chapter, 0)
	return s
}

// Course returns the course.
func (s *Session) Course() course.Course { return s.course }

// Place returns the indexes of the open chapter and page.
func (s *Session) Place() (chapter, page int) { return s.chapter, s.page }

// Attempt returns the open page.
func (s *Session) Attempt() *course.Attempt { return s.attempt }

// open turns to a page, as it was left.
func (s *Session) open(chapter, page int) {
	s.chapter = chapter
	s.page = page
	opened := s.course[chapter].Pages[page]
	if s.attempts[opened] == nil {
		s.attempts[opened] = course.NewAttempt(opened, s.guesses)
	}
	s.attempt = s.attempts[opened]
}

func (s *Session) lastPage(chapter int) int { return len(s.course[chapter].Pages) - 1 }

// Go opens a page at its first beat.
func (s *Session) Go(chapter, page int) {
	s.open(chapter, page)
	for more := true; more; {
		more = s.attempt.Back()
	}
}

// Next goes on one beat, and reports whether there was one.
func (s *Session) Next() bool {
	moved := s.attempt.Next()
	if moved {
		return true
	}
	switch {
	case s.page < s.lastPage(s.chapter):
		s.Go(s.chapter, s.page+1)
	case s.chapter < len(s.course)-1:
		s.Go(s.chapter+1, 0)
	default:
		return false
	}
	return true
}

// Back undoes one beat, and reports whether there was one. Before a page's first beat comes the last of the page before.
func (s *Session) Back() bool {
	moved := s.attempt.Back()
	if moved {
		return true
	}
	switch {
	case s.page > 0:
		s.open(s.chapter, s.page-1)
	case s.chapter > 0:
		s.open(s.chapter-1, s.lastPage(s.chapter-1))
	default:
		return false
	}
	for more := true; more; {
		more = s.attempt.Next()
	}
	return true
}
