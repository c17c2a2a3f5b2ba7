package tui

import (
	"image"

	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/tui/widget"
)

// drag is a press that has not been let go of.
type drag struct {
	zone widget.Zone // where it began
	last image.Point
}

// onMouse tells the app what the mouse did to the picture, and reports whether there was anything to tell.
func (m *model) onMouse(msg tea.MouseMsg) (heard bool) {
	at := image.Pt(msg.X, msg.Y)
	zone := m.picture.Zones.At(at)
	switch {
	case msg.Button == tea.MouseButtonWheelUp:
		return m.point(action.WheelUp, zone, at)
	case msg.Button == tea.MouseButtonWheelDown:
		return m.point(action.WheelDown, zone, at)
	case msg.Button == tea.MouseButtonLeft && msg.Action == tea.MouseActionPress:
		m.drag = drag{zone: zone, last: at}
		if zone.TargetAt == nil {
			m.app.Do(action.Request{ID: zone.Button})
			return true
		}
		return m.point(action.Press, zone, at)
	case msg.Button == tea.MouseButtonLeft && msg.Action == tea.MouseActionMotion:
		return m.dragTo(at)
	case msg.Action == tea.MouseActionMotion:
		return m.point(action.Hover, zone, at)
	}
	m.drag = drag{}
	return false
}

func (m *model) point(gesture action.Gesture, zone widget.Zone, at image.Point) (heard bool) {
	if zone.TargetAt == nil {
		return false
	}
	m.app.Point(action.Pointer{Gesture: gesture, Target: zone.TargetAt(at)})
	return true
}

// dragTo drags through every character on the way to a new one, since terminals skip some.
func (m *model) dragTo(to image.Point) (heard bool) {
	zone := m.drag.zone
	if !zone.Drags {
		return false
	}
	var steps []action.Pointer
	for at := range engine.Line(m.drag.last, to) {
		if at.In(zone.Area) {
			steps = append(steps, action.Pointer{Gesture: action.Drag, Target: zone.TargetAt(at)})
		}
	}
	m.drag.last = to
	m.app.Point(steps...)
	return true
}
