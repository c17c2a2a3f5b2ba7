package web

import (
	"image"
	"math"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/web/widget"
)

// Distances in CSS pixels.
const (
	slop      = 9  // how far a finger may wander in a tap
	wheelStep = 80 // how far the wheel turns for one zoom; a touchpad reports it a little at a time
)

// pointers is what the mouse or the fingers are doing on a surface.
type pointers struct {
	down   []pointer
	stroke stroke
	grip   grip // while panning
	wheel  float64
}

// pointer is a finger that is down, or a mouse with a button held.
type pointer struct {
	id          int
	start, last image.Point // in the screen's pixels
}

// stroke says what the pointers that are down have turned out to be doing.
type stroke uint8

const (
	undecided stroke = iota // a finger waits, since it may be the first of a pinch
	drawing
	carrying // a stamp follows the finger, and lands where that lifts
	panning
	spent // nothing more happens until all are lifted
)

func (m *Model) onSurface(e Event) (taken bool) {
	surface := m.page.Zones[e.Zone].Surface
	if surface == nil {
		m.pointers = pointers{}
		return false
	}
	at := image.Pt(int(math.Floor(e.X*m.window.Ratio)), int(math.Floor(e.Y*m.window.Ratio)))
	finger := e.Pointer == Finger
	i := m.pointers.index(e.ID)
	switch {
	case e.Kind == Wheel:
		return m.turnWheel(surface, at, e.Value)
	case e.Kind == Down:
		m.press(surface, e, at)
	case e.Kind == Move && i >= 0:
		m.move(surface, i, at, finger)
	case e.Kind == Move && !finger:
		m.point(action.Hover, surface, false, at)
	case i >= 0:
		m.lift(surface, i, e)
	}
	return true
}

func (p *pointers) index(id int) int {
	for i, one := range p.down {
		if one.id == id {
			return i
		}
	}
	return -1
}

func (m *Model) press(surface *widget.Surface, e Event, at image.Point) {
	p := &m.pointers
	if e.Primary { // any others were lifted unseen, as when their board went away
		p.down = nil
	}
	p.down = append(p.down, pointer{id: e.ID, start: at, last: at})
	switch {
	case len(p.down) > 1 || e.Button != 0:
		m.startPan(surface)
	case e.Pointer == Finger:
		p.stroke = undecided
	default:
		p.stroke = drawing
		m.useDevice(false)
		m.point(action.Press, surface, false, at)
	}
}

func (m *Model) startPan(surface *widget.Surface) {
	m.pointers.stroke = spent
	if surface.Zoom != nil {
		m.pointers.stroke = panning
		m.pointers.grip = gripOf(surface, m.pointers.down)
	}
}

func (m *Model) move(surface *widget.Surface, i int, to image.Point, finger bool) {
	p := &m.pointers
	one := &p.down[i]
	if p.stroke == undecided {
		if float64(engine.Distance(to.Sub(one.start))) < slop*m.window.Ratio {
			return
		}
		m.startStroke(surface, one.start)
	}
	from := one.last
	one.last = to
	switch p.stroke {
	case drawing:
		m.drag(surface, from, to, finger)
	case carrying:
		m.point(action.Hover, surface, finger, to)
	case panning:
		m.App.Point(action.Pointer{Gesture: action.Drag, Target: p.grip.camera(m.window, surface, p.down)})
	case undecided, spent:
	}
}

// startStroke starts a finger's drag. Where it could neither draw nor select, it moves the view.
func (m *Model) startStroke(surface *widget.Surface, at image.Point) {
	m.useDevice(true)
	switch board := surface.Board; {
	case board != nil && board.Preview != nil:
		m.pointers.stroke = carrying
	case surface.Zoom != nil && !surface.Exact(true) && board.Selection.Empty():
		m.startPan(surface)
	default:
		m.pointers.stroke = drawing
		m.point(action.Press, surface, true, at)
	}
}

func (m *Model) lift(surface *widget.Surface, i int, e Event) {
	p := &m.pointers
	if (p.stroke == undecided || p.stroke == carrying) && e.Kind == Up {
		m.useDevice(true)
		m.point(action.Press, surface, true, p.down[i].last)
	}
	p.down = append(p.down[:i], p.down[i+1:]...)
	if p.stroke == panning && len(p.down) > 0 {
		m.startPan(surface)
	} else {
		p.stroke = spent
	}
}

func (m *Model) point(gesture action.Gesture, surface *widget.Surface, finger bool, at image.Point) {
	if target, on := surface.TargetAt(at, finger); on {
		m.App.Point(action.Pointer{Gesture: gesture, Target: target})
	}
}

// drag goes through every square on the way, since a quick pointer skips some.
func (m *Model) drag(surface *widget.Surface, from, to image.Point, finger bool) {
	if surface.Board == nil { // particles are stirred by the whole of each move
		m.point(action.Drag, surface, finger, to)
		return
	}
	var steps []action.Pointer
	for at := range engine.Line(from, to) {
		target, on := surface.TargetAt(at, finger)
		if on && (len(steps) == 0 || steps[len(steps)-1].Target != target) {
			steps = append(steps, action.Pointer{Gesture: action.Drag, Target: target})
		}
	}
	m.App.Point(steps...)
}

// turnWheel zooms about the pointer, on a board that has a camera. Anywhere else the wheel scrolls the page.
func (m *Model) turnWheel(surface *widget.Surface, at image.Point, by float64) (taken bool) {
	if surface.Zoom == nil {
		return false
	}
	p := &m.pointers
	p.wheel += by
	if math.Abs(p.wheel) < wheelStep {
		return true
	}
	zoom := surface.Zoom.In()
	if p.wheel > 0 {
		zoom = surface.Zoom.Out()
	}
	p.wheel = 0
	if zoom > *surface.Zoom && zoom <= scene.ExactZoom { // from so far out, the app steers toward the cells
		m.point(action.WheelUp, surface, false, at)
		return true
	}
	held := gripOf(surface, []pointer{{last: at}})
	m.App.Point(action.Pointer{Gesture: action.Drag, Target: held.cameraAt(m.window, surface, zoom, vectorOf(at))})
	return true
}
