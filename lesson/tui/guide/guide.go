// Package guide is the screen that walks through a course.
package guide

import (
	"cmp"
	"fmt"
	"image"
	"strings"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/stage"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns/phrase"
)

// Model shows the open page of a session.
type Model struct {
	Session *lesson.Session
	Leave   func() // if set, it is called on going past either end of the course

	app       ui.App
	highlight int  // the option that Enter would choose
	crossed   bool // the last press revealed an answer or turned the page
}

// New opens a course at its first page.
func New(app ui.App, course lesson.Course) *Model {
	return &Model{app: app, Session: lesson.NewSession(course)}
}

// Go opens a page.
func (m *Model) Go(chapter, page int) {
	m.Session.Go(chapter, page)
	m.highlight = 0
}

// Pace returns the time until the board next moves.
func (m *Model) Pace() time.Duration { return m.Session.Attempt().Transport.Pace() }

// Tick moves the board.
func (m *Model) Tick() { m.Session.Attempt().Transport.Tick() }

// Draw shows the page.
func (m *Model) Draw(f *ui.Frame) {
	scene := m.Session.Attempt().Scene()
	m.header(f, scene).Draw(f)
	stage.Arrange(scene, f.Body(), f.Language).Draw(f, stage.Controls{Highlight: m.highlight, OnOption: m.onOption, OnSquare: m.onSquare})
}

func (m *Model) header(f *ui.Frame, scene *lesson.Scene) ui.Header {
	s, a := m.Session, m.Session.Attempt()
	chapter := s.Course[s.Chapter]
	h := ui.Header{Chip: phrase.Plain(fmt.Sprintf("%d/%d", s.Chapter+1, len(s.Course))), Title: chapter.Title}
	if pages := len(chapter.Pages); len(s.Course) == 1 {
		h.Chip = phrase.Plain(fmt.Sprintf("%d/%d", s.Page+1, pages))
	} else {
		h.Detail = phrase.Plain(strings.Repeat("●", s.Page+1) + strings.Repeat("○", pages-s.Page-1))
	}
	if !a.Page.Title.Empty() {
		h.Title, h.Detail = a.Page.Title, cmp.Or(h.Detail, chapter.Title)
	}
	if a.Controls().Run && !a.Page.Running {
		h.Status = append(h.Status, ui.RunStatus(a.Transport.Running(), a.Transport.Speed))
	}
	if len(scene.Panes) == 0 {
		h.Status = append(h.Status, ui.FrameStatus(a.Transport.Generation()))
		return h
	}
	w := scene.Panes[0].World
	h.Status = append(h.Status, ui.GenerationStatus(f, w.Generation()))
	if len(scene.Panes) == 1 {
		h.Status = append(h.Status, ui.Status{Words: text.Alive.With(phrase.Number(w.Population())), Pen: ui.Dim})
	}
	return h
}

func (m *Model) onOption(option int, kind ui.MouseKind) {
	if m.highlight = option; kind == ui.Click {
		m.choose(option)
	}
}

func (m *Model) onSquare(square engine.Point, kind ui.MouseKind) {
	switch a := m.Session.Attempt(); kind {
	case ui.Click:
		a.PointAt(square)
		a.Touch()
	case ui.Drag:
		a.Drag(square)
	default:
		a.PointAt(square)
	}
}

// Fits reports whether a scene fits a window of some size in both languages.
func Fits(scene *lesson.Scene, size image.Point) error {
	for _, language := range phrase.Languages {
		if !stage.Arrange(scene, ui.BodyOf(size), language).Fits {
			return text.DoesNotFit.With(size.X, size.Y, language).Err()
		}
	}
	return nil
}
