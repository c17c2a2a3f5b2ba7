package tui

import (
	"image"

	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/engine"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns/phrase"
)

// stroke is a drag in progress.
type stroke struct {
	area   image.Rectangle
	handle func(ui.Mouse)
	last   image.Point
}

func (a *app) onMouse(msg tea.MouseMsg) {
	a.View() // the zones are those of the latest frame
	at := image.Pt(msg.X, msg.Y)
	area, handle := a.frame.ZoneAt(at)
	kind := ui.Hover
	switch {
	case msg.Button == tea.MouseButtonWheelUp:
		kind = ui.WheelUp
	case msg.Button == tea.MouseButtonWheelDown:
		kind = ui.WheelDown
	case msg.Button == tea.MouseButtonLeft && msg.Action == tea.MouseActionPress:
		kind, a.stroke, a.notice, a.blanked = ui.Click, stroke{area, handle, at}, phrase.Phrase{}, false
	case msg.Button == tea.MouseButtonLeft && msg.Action == tea.MouseActionMotion:
		a.stroke.extend(at)
		return
	case msg.Action != tea.MouseActionMotion:
		a.stroke = stroke{}
		return
	}
	if handle != nil {
		handle(ui.Mouse{Kind: kind, At: at})
	}
}

// extend drags through every character on the way to a new one, since terminals skip some.
func (s *stroke) extend(to image.Point) {
	for at := range engine.Line(s.last, to) {
		if s.handle != nil && at.In(s.area) {
			s.handle(ui.Mouse{Kind: ui.Drag, At: at})
		}
	}
	s.last = to
}
