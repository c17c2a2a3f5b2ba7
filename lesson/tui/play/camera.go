package play

import (
	"image"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/tui/board"
	"lifelesson/lesson/tui/stage"
)

// camera says which part of the world is on screen, and how large.
type camera struct {
	fitting engine.Rect // what to keep in view as the window changes; empty once the user zooms or pans
	scale   board.Scale
	center  engine.Point
	seen    engine.Rect // what the last frame showed
}

// view shows as much of a pane as an area holds.
func (c *camera) view(pane lesson.Pane, area image.Rectangle) *board.View {
	if !c.fitting.Empty() {
		pane.Region = c.fitting
		// A board that nearly fits is better scrolled than blurred.
		if c.scale = stage.Center(pane, area).Scale; c.scale >= board.Thirds || engine.Distance(c.fitting.Size()) > 64 {
			c.center = lesson.Middle(c.fitting)
		} else {
			c.scale = board.Thirds
		}
	}
	view := &board.View{Pane: pane, Scale: c.scale}
	world, size := pane.World.Space().Rect(), c.scale.Holds(area.Size().Sub(view.Margin()))
	size = image.Pt(min(max(size.X, 1), world.Dx()), min(max(size.Y, 1), world.Dy()))
	corner := c.center.Sub(lesson.Middle(engine.Rect{Max: size}))
	corner = lesson.Clamp(corner, engine.Rect{Min: world.Min, Max: world.Max.Sub(size).Add(engine.Pt(1, 1))})
	view.Region = engine.Rect{Max: size}.Add(corner)
	view.At = area.Min.Add(area.Size().Sub(view.Size()).Div(2))
	c.seen = view.Region
	return view
}

func (c *camera) zoom(scale board.Scale, about engine.Point) {
	c.fitting, c.scale, c.center = engine.Rect{}, scale, about
}

func (c *camera) pan(by engine.Point) {
	c.zoom(c.scale, lesson.Middle(c.seen).Add(by))
	c.seen = c.seen.Add(by)
}

// follow pans as little as brings a square into view.
func (c *camera) follow(square engine.Point) {
	if !square.In(c.seen) && !c.seen.Empty() {
		c.pan(square.Sub(lesson.Clamp(square, c.seen)))
	}
}
