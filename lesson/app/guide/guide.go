// Package guide is the screen that walks through a course.
package guide

import (
	"slices"
	"time"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/patterns/phrase"
)

// Screen shows the open page of a session.
type Screen struct {
	// Leave, if set, is called on going past either end of the course, and on Cancel.
	Leave func()
	// Pinned keeps the learner on the open page.
	Pinned bool

	host      screen.Host
	purpose   Purpose
	session   *Session
	pages     map[*course.Page]*pageNotes // of those that have been opened
	noted     *Place                      // the last that went into the record
	highlight int                         // the option that Confirm would choose
	aimed     bool                        // the learner has moved the highlight, so that Next answers with it
	revealed  bool                        // the last request revealed an answer or turned the page
}

// New opens a course at the first page of a chapter.
func New(host screen.Host, purpose Purpose, c course.Course, chapter int) *Screen {
	g := &Screen{host: host, purpose: purpose, pages: map[*course.Page]*pageNotes{}}
	g.session = NewSession(c, chapter, g.observer)
	return g
}

// Session returns the learner's place.
func (g *Screen) Session() *Session { return g.session }

// Go opens a page at its first beat.
func (g *Screen) Go(place Place) {
	g.session.Go(place)
	g.startBeat()
}

// startBeat forgets what belonged to the beat before.
func (g *Screen) startBeat() {
	g.highlight = 0
	g.aimed = false
	g.revealed = false
}

// Update brings the page up to date with its board.
func (g *Screen) Update() { g.session.attempt.Update() }

// Pace returns the time until the board next moves.
func (g *Screen) Pace() time.Duration { return g.session.attempt.Pace() }

// Tick moves the board.
func (g *Screen) Tick() { g.session.attempt.Tick() }

// HasBoards reports whether the page shows Life, and not particles or a listing alone.
func (g *Screen) HasBoards() bool { return g.session.attempt.Page().ShowsBoards() }

// Typing reports whether the page takes a word now.
func (g *Screen) Typing() bool { return g.session.attempt.Controls().Typing }

// TextField returns that word.
func (g *Screen) TextField() scene.TextField {
	return scene.TextField{Value: g.session.attempt.Typed(), OneWord: true}
}

// SetText changes it.
func (g *Screen) SetText(typed string) { g.session.attempt.Type(typed) }

// Show sets the view's scene.
func (g *Screen) Show(view *scene.View) {
	s := g.session.attempt.Scene()
	if g.session.attempt.Page().Achievements {
		g.sayAchievements(s)
	}
	s.Highlight = g.highlight
	if !g.session.attempt.Controls().Highlights() {
		s.Highlight = scene.NoHighlight
	}
	s.Header = g.header()
	s.Header.Status = g.status(s.Boards)
	view.Scene = s
}

// header counts chapters or, in a course of only one, pages.
func (g *Screen) header() scene.Header {
	s := g.session
	chapter := s.course[s.place.Chapter]
	header := scene.Header{Title: chapter.Title}
	if title := s.attempt.Page().Title; !title.Empty() {
		header.Title = title
		header.Detail = chapter.Title
	}
	pages := s.pagesOf(s.place.Chapter)
	page := slices.Index(pages, s.place) + 1
	switch {
	case g.purpose == Scratch:
		header = scene.Header{Chip: chapter.Title}
	case len(s.course) == 1:
		header.Chip = fraction(page, len(pages))
	default:
		header.Chip = fraction(s.place.Chapter+1, len(s.course))
		header.Page = page
		header.Pages = len(pages)
	}
	return header
}

func fraction(n, of int) phrase.Phrase { return phrase.Plain("%v/%v").With(n, of) }

func (g *Screen) status(boards []scene.Board) []scene.Status {
	var status []scene.Status
	attempt := g.session.attempt
	if attempt.Controls().Run && !attempt.Page().Running {
		status = append(status, screen.RunStatus(attempt.Player()))
	}
	if !attempt.Page().Code.Empty() && attempt.Page().Kind() != (course.Step{}) { // the listing has the numbers that matter
		return status
	}
	if len(boards) == 0 {
		return append(status, scene.FrameStatus(attempt.Player().Generation()))
	}
	status = append(status, scene.GenerationStatus(boards[0].World.Generation()))
	if len(boards) == 1 { // several boards each show their own
		status = append(status, scene.Status{Kind: scene.PopulationStatus, Words: explain.Population(boards[0].World)})
	}
	return status
}

// Point highlights or chooses an option, or moves the cursor to a square and perhaps touches it.
func (g *Screen) Point(p action.Pointer) {
	attempt := g.session.attempt
	switch target := p.Target.(type) {
	case action.Option:
		if target < 0 || int(target) >= len(attempt.Controls().Options) {
			return
		}
		g.highlight = int(target)
		g.aimed = true
		if p.Gesture == action.Press {
			g.choose(g.highlight)
		}
	case action.Switch:
		g.pointAtSwitch(target, p.Gesture)
	case action.Line:
		g.pointAtLine(target, p.Gesture)
	case action.Square:
		if p.Gesture == action.Drag {
			attempt.Drag(target.At)
			return
		}
		attempt.PointAt(target.At)
		if p.Gesture == action.Press {
			g.touch(attempt.Click)
		}
	}
}
