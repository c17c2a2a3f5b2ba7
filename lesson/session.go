package lesson

// Session is one learner's place in a course. Each page keeps its state while the learner is elsewhere.
type Session struct {
	Course        Course
	Chapter, Page int

	attempts map[*Page]*Attempt
	guesses  map[string]Phrase
}

// NewSession opens a course at its first page.
func NewSession(course Course) *Session {
	return &Session{Course: course, attempts: map[*Page]*Attempt{}, guesses: map[string]Phrase{}}
}

// Attempt returns the open page.
func (s *Session) Attempt() *Attempt {
	page := s.Course[s.Chapter].Pages[s.Page]
	if s.attempts[page] == nil {
		s.attempts[page] = NewAttempt(page, s.guesses)
	}
	return s.attempts[page]
}

// Go opens a page at its first beat.
func (s *Session) Go(chapter, page int) {
	s.Chapter, s.Page = chapter, page
	for a := s.Attempt(); a.task.back(); {
	}
}

// OnLastPage reports whether no page follows this one.
func (s *Session) OnLastPage() bool {
	return s.Chapter == len(s.Course)-1 && s.Page == len(s.Course[s.Chapter].Pages)-1
}

// Next goes on one beat, and reports whether there was one.
func (s *Session) Next() bool {
	switch {
	case s.Attempt().task.next():
	case s.OnLastPage():
		return false
	case s.Page+1 < len(s.Course[s.Chapter].Pages):
		s.Go(s.Chapter, s.Page+1)
	default:
		s.Go(s.Chapter+1, 0)
	}
	return true
}

// Back undoes one beat, and reports whether there was one.
func (s *Session) Back() bool {
	switch {
	case s.Attempt().task.back():
		return true
	case s.Page > 0:
		s.Page--
	case s.Chapter > 0:
		s.Chapter--
		s.Page = len(s.Course[s.Chapter].Pages) - 1
	default:
		return false
	}
	for a := s.Attempt(); a.task.next(); {
	}
	return true
}
