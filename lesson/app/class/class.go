// Package class is a live class, at both ends. Each end is a layer over the usual screens: a Teacher puts the lesson's
// questions to the vote, and a Pupil follows the teacher and holds back verdicts.
package class

import (
	"slices"
	"time"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
)

// Layer stands between the user and whatever screen is open.
type Layer interface {
	// Update is called after every event.
	Update()
	// Show changes the view that the screen has made.
	Show(*scene.View)
	// Actions returns what works now, given what the screen offers.
	Actions(screens []screen.Action) []screen.Action
	// Point reports whether it took a pointer, which is then not the screen's.
	Point(action.Pointer) (taken bool)
}

// App is what a layer needs to know of the app, beyond what a screen does.
type App interface {
	screen.Host

	// Course returns the lesson.
	Course() course.Course
	// Page returns the lesson's open page, unless the user has left the lesson.
	Page() (page Page, ok bool)
	// Front returns the screen that is showing.
	Front() screen.Screen
	// Place returns the fragment of a link to where the user is.
	Place() string
	// GoTo goes to such a place, and reports whether it could just now.
	GoTo(place string) bool
	// Continue goes to where the learner left off, unless they are past the first page. It reports whether they had begun.
	Continue() bool
	// After calls back after a delay, as an event.
	After(time.Duration, func())
}

// Page is the open page of the lesson.
type Page struct {
	*course.Attempt

	Key     string // in a learner's record
	Showing bool   // no other screen is over it
}

// without returns some actions, less those of some IDs.
func without(actions []screen.Action, ids ...action.ID) []screen.Action {
	return slices.DeleteFunc(actions, func(a screen.Action) bool { return slices.Contains(ids, a.ID) })
}

func isQuestion(p scene.Paragraph) bool { return p.Tone == scene.Asking }

// keepQuestion drops what a scene says, apart from its question.
func keepQuestion(s *scene.Scene) {
	first := slices.IndexFunc(s.Prose, isQuestion)
	s.Prose = s.Prose[max(first, 0) : first+1]
}

// putToClass takes out of a question's scene what is meant for someone who works alone.
func putToClass(s *scene.Scene, page Page, q course.Question) {
	switch q.Form {
	case course.ChoiceForm, course.SquareForm:
	case course.LineForm:
		for i := range s.Listing.Lines {
			s.Listing.Lines[i].Mark = scene.PlainLine
		}
	case course.SquaresForm:
		s.Prose = s.Prose[:len(s.Prose)-1] // the count of finds
	case course.DrawingForm:
		task := scene.Paragraph{Tone: scene.Asking, Words: page.Page().Task()}
		if i := slices.IndexFunc(s.Prose, isQuestion); i >= 0 {
			s.Prose[i] = task
		} else {
			s.Prose = append(s.Prose, task)
		}
	}
}

func addStatus(s *scene.Scene, status scene.Status) {
	s.Header.Status = append([]scene.Status{status}, s.Header.Status...)
}
