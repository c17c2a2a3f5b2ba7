package app

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"lifelesson/lesson/app/class"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/link"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
)

// classHost is the side of the app that a live class sees.
type classHost struct{ host }

func (h classHost) Course() course.Course { return h.app.lesson.Session().Course() }

func (h classHost) Page() (class.Page, bool) {
	a := h.app
	session := a.lesson.Session()
	key := session.Course()[session.Place().Chapter].PageKey(session.Attempt().Page())
	return class.Page{Attempt: session.Attempt(), Key: key, Showing: a.screen == a.lesson}, a.base() == a.lesson
}

func (h classHost) Front() screen.Screen { return h.app.screen }

func (h classHost) Place() string { return h.app.placeOf(h.app.base()).Fragment() }

// GoTo waits while something is being typed or worked out in a dialog.
func (h classHost) GoTo(place string) bool {
	_, typing := h.app.dialog.(screen.Typer)
	_, waiting := h.app.dialog.(*dialog.Busy)
	to, err := link.Parse(place)
	if typing || waiting || err != nil {
		return false
	}
	h.app.lesson.Session().SetShort(to.Short)
	went := h.app.goToPlace(to.Place, false) == nil
	if went && h.app.screen == h.app.lesson {
		h.app.lesson.NoteReached()
	}
	return went
}

func (h classHost) Continue() bool {
	a := h.app
	place, begun := a.lesson.Bookmark()
	if begun && a.screen == a.lesson && a.lesson.AtStart() {
		a.lesson.Continue(place)
	}
	return begun
}

func (h classHost) After(delay time.Duration, callback func()) {
	h.app.platform.Scheduler.After(delay, h.app.asEvent(callback))
}

// withoutProgress returns what is saved of a teacher's record. The pages that a class goes through are not their own work.
func withoutProgress(record learner.Record) learner.Record {
	record.Chapters = nil
	record.Pages = nil
	record.Practice = nil
	record.Solved = nil
	return record
}

// base returns the screen under any that have been pushed.
func (a *App) base() screen.Screen {
	if len(a.under) > 0 {
		return a.under[0]
	}
	return a.screen
}

func (a *App) asEvent(callback func()) func() {
	return func() {
		callback()
		a.update()
	}
}

// following reports whether a teacher turns this learner's pages.
func (a *App) following() bool {
	pupil, ok := a.class.(*class.Pupil)
	return ok && pupil.Following()
}

// pinForClass keeps a pupil on the teacher's page, and notes it as theirs, so that the teacher sees where they are.
func (a *App) pinForClass() {
	a.lesson.Pinned = a.following()
	if a.challenges != nil {
		a.challenges.Pinned = a.following()
	}
	if _, isPupil := a.class.(*class.Pupil); isPupil && a.screen == a.lesson && !a.lesson.AtStart() {
		a.lesson.NotePlace()
	}
}

// eventLine is a line whose callbacks are events of the app.
type eventLine struct {
	line protocol.Line
	app  *App
}

func (l eventLine) Listen(token string, heard func(protocol.Update), lost func()) {
	l.line.Listen(token, func(update protocol.Update) { l.app.asEvent(func() { heard(update) })() }, l.app.asEvent(lost))
}

func (l eventLine) Send(message protocol.Message, done func(error)) {
	l.line.Send(message, func(err error) { l.app.asEvent(func() { done(err) })() })
}

// seat is who this browser is in one class. It is kept so that a reload is the same pupil.
type seat struct {
	file    string
	token   string
	learner learner.ID
}

// joinClass takes this browser's seat in the class at the page's address. A new seat has a new learner, since the last
// class may have used the same device.
func (a *App) joinClass() {
	address := sha256.Sum256([]byte(strings.ToLower(strings.TrimSuffix(a.platform.Address, "/"))))
	s := &seat{file: fmt.Sprintf("seats/%x.txt", address[:8])}
	saved, _ := fs.ReadFile(a.platform.Saved, s.file) // there is none the first time
	token, who, seated := strings.Cut(string(saved), " ")
	s.token = token
	if !seated {
		s.token = rand.Text()
		who = string(learner.NewID())
	}
	a.seatLearner(s, learner.ID(who))
	a.begin(s.learner, a.store.Record(s.learner), a.lesson.Session().Course(), 0)
	mine := func() bool { return a.learner == s.learner }
	a.class = class.NewPupil(classHost{host{a}}, eventLine{a.platform.Line, a}, s.token, mine)
	if !seated {
		a.askNameForClass(s)
	}
}

func (a *App) seatLearner(s *seat, who learner.ID) {
	s.learner = who
	_ = a.platform.Saved.Write(s.file, []byte(s.token+" "+string(who))) // the autosave tells of storage that fails
}

// askNameForClass names the new learner or, for a name that this browser knows, goes back to that one's work.
func (a *App) askNameForClass(s *seat) {
	known := a.store.Learners()
	dialog.Ask(a.host(), text.NameForClass, "", func(typed string) error {
		if strings.TrimSpace(typed) == "" {
			return nil
		}
		name, err := learner.ParseName(typed)
		if err != nil {
			return err
		}
		if who, ok := named(known, name); ok {
			a.seatLearner(s, who)
			a.begin(who, a.store.Record(who), a.lesson.Session().Course(), 0)
		} else {
			a.note(learner.Record{Name: name, Named: a.now()})
		}
		return nil
	})
}
