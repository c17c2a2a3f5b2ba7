package freeplay

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
)

// longestJoin is the widest gap that a drag fills in. Zoomed far out, a small move is millions of squares.
const longestJoin = 64

// Point aims the camera, or moves the cursor to a square and then zooms, draws, selects or stamps.
func (f *Screen) Point(p action.Pointer) {
	if wanted, ok := p.Target.(action.Camera); ok {
		f.aim(scene.Zoom(wanted.Zoom), wanted.Center)
		return
	}
	square, ok := p.Target.(action.Square)
	if !ok || p.Gesture == action.Hover && f.anchor != nil { // the cursor is a corner of the selection
		return
	}
	from := f.cursor
	f.pointAt(square.At)
	switch p.Gesture {
	case action.Hover:
	case action.WheelUp:
		f.steerToCells(true)
		f.zoomAtCursor(f.viewport().zoom.In())
	case action.WheelDown:
		f.zoomAtCursor(f.viewport().zoom.Out())
	case action.Press:
		f.press(square)
	case action.Drag:
		if square.Exact() {
			f.dragFrom(from)
		} else if f.stamp == nil && f.anchor == nil { // the press has zoomed in, and this is still the old view
			f.cursor = from
		}
	}
}

func (f *Screen) press(square action.Square) {
	switch {
	case !square.At.In(f.world().Space().Rect()): // on the wall
	case f.stamp != nil:
		f.putDown()
	case f.anchor != nil:
		f.anchor = new(f.cursor)
	case !square.Exact():
		f.steerToCells(false)
		f.camera = camera{zoom: scene.DrawingZoom, center: f.cursor}
		f.host.Notify(text.ZoomedIn)
	default:
		f.toggle()
	}
}

// dragFrom carries the stroke on from a square to the cursor.
func (f *Screen) dragFrom(from engine.Point) {
	switch {
	case f.stamp != nil || f.anchor != nil || from == f.cursor:
	case engine.Distance(f.cursor.Sub(from)) > longestJoin:
		f.player.Stroke(f.cursor)
	default:
		f.player.Stroke(slices.Collect(engine.Line(from, f.cursor))...)
	}
}

func (f *Screen) toggle() { f.player.Paint(!f.world().Alive(f.cursor), f.cursor) }
