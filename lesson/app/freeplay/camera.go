package freeplay

import (
	"math"

	"lifelesson/engine"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/scene"
)

// camera says what the user has chosen to look at. What that shows on a display is worked out afresh each time.
type camera struct {
	fitted engine.Rect // what to keep in view as the display changes; empty once the user zooms or pans
	zoom   scene.Zoom  // unless fitted
	center engine.Point

	// A board that has just been opened is shown near enough to draw on, for as long as that shows all its cells.
	opened   bool
	near     bool
	nearZoom scene.Zoom // how near that is
}

// viewport is the part of the world that a display shows.
type viewport struct {
	zoom   scene.Zoom
	region engine.Rect
	near   bool // it is nearer than a fit would be, so as to be drawn on
	walled bool // there is room for the wall of a bounded board
}

// largestScrolled is the longest side of a board that is better scrolled than blurred, when it does not quite fit.
const largestScrolled = 64

// viewport returns what the camera shows of a space. It never looks beyond the border.
func (c camera) viewport(display screen.Display, space engine.Space) viewport {
	lettered := scene.Lettered(space)
	bounded := space.Edge == engine.Bounded
	if !c.fitted.Empty() {
		c.zoom = zoomToFit(display, c.fitted.Size(), lettered)
		if withWall := zoomToFit(display, c.fitted.Inset(-1).Size(), lettered); bounded && withWall >= scene.DrawingZoom {
			c.zoom = withWall
		}
		c.near = c.near && c.zoom < c.nearZoom
		switch {
		case c.near:
			c.zoom = c.nearZoom
		case c.zoom < scene.ExactZoom && engine.Distance(c.fitted.Size()) <= largestScrolled:
			c.zoom = scene.ExactZoom
		default:
			c.center = engine.Middle(c.fitted)
		}
	}
	world := space.Rect()
	size := display.Squares(c.zoom, lettered)
	// A wall takes a square on each side. It gives way only where it alone would make the board scroll.
	room := engine.Rect{Max: size}
	withinWall := engine.Rect{Max: room.Inset(1).Size()}
	walled := bounded && c.zoom >= scene.DrawingZoom && world.In(room) == world.In(withinWall)
	if walled {
		size = withinWall.Size()
	}
	size.X = min(max(size.X, 1), world.Dx())
	size.Y = min(max(size.Y, 1), world.Dy())
	corners := engine.Rect{Min: world.Min, Max: world.Max.Sub(size).Add(engine.Pt(1, 1))}
	corner := c.center.Sub(engine.Middle(engine.Rect{Max: size}))
	if dot := c.zoom.SquaresPerDot(); dot >= engine.TileSide { // the engine counts such blocks only where they lie
		corner = engine.Pt((corner.X+dot/2)&-dot, (corner.Y+dot/2)&-dot)
	}
	corner = engine.Clamp(corner, corners)
	return viewport{zoom: c.zoom, region: engine.Rect{Max: size}.Add(corner), near: c.near, walled: walled}
}

// zoomToFit returns the nearest zoom at which a display holds some squares.
func zoomToFit(display screen.Display, size engine.Point, lettered bool) scene.Zoom {
	zoom := scene.FittedZoom
	for zoom > scene.FarthestZoom {
		room := display.Squares(zoom, lettered)
		if dot := zoom.SquaresPerDot(); dot >= engine.TileSide { // the view may shift, to lie on whole dots
			room = room.Sub(engine.Pt(dot+2, dot+2))
		}
		if size.X <= room.X && size.Y <= room.Y {
			break
		}
		zoom = zoom.Out()
	}
	return zoom
}

func (f *Screen) viewport() viewport { return f.camera.viewport(f.host.Display(), f.world().Space()) }

// showOpened aims the camera at a board that has just been opened.
func (f *Screen) showOpened() {
	f.fit()
	f.camera.opened = true
	f.camera.near = true
	f.camera.nearZoom = scene.DrawingZoom
}

// followCells pulls back from an opened board when a cell is out of view. It comes near again only at generation 0,
// or a glider that wraps around would make the view jump to and fro.
func (f *Screen) followCells() {
	if !f.camera.opened || f.host.Display() == nil || !f.camera.near && f.player.Generation() > 0 {
		return
	}
	near := camera{zoom: f.camera.nearZoom, center: f.camera.center}
	f.camera.near = f.world().Bounds().In(near.viewport(f.host.Display(), f.world().Space()).region)
}

func (f *Screen) zoomIn() {
	f.steerToCells(true)
	f.camera = camera{zoom: f.viewport().zoom.In(), center: f.cursor}
}

func (f *Screen) zoomOut() { f.camera = camera{zoom: f.viewport().zoom.Out(), center: f.cursor} }

// zoomAtCursor zooms, and keeps the cursor's square where it is on the display, as far as the border allows.
func (f *Screen) zoomAtCursor(zoom scene.Zoom) {
	view := f.viewport()
	lettered := scene.Lettered(f.world().Space())
	before := f.host.Display().Squares(view.zoom, lettered)
	after := f.host.Display().Squares(zoom, lettered)
	scale := func(offset, before, after int) int {
		return int(math.Round(float64(offset) * float64(after) / float64(max(before, 1))))
	}
	offset := f.cursor.Sub(engine.Middle(view.region))
	offset = engine.Pt(scale(offset.X, before.X, after.X), scale(offset.Y, before.Y, after.Y))
	f.camera = camera{zoom: zoom, center: f.cursor.Sub(offset)}
	f.scrollToCursor()
}

// aim sets the camera. The cursor comes along, since the next zoom is about it, unless it is a corner of the selection.
func (f *Screen) aim(zoom scene.Zoom, center engine.Point) {
	f.camera = camera{
		zoom:   min(max(zoom, scene.FarthestZoom), scene.NearestZoom),
		center: engine.Clamp(center, f.world().Space().Rect()),
	}
	if f.anchor == nil {
		f.cursor = engine.Clamp(f.cursor, f.viewport().region)
	}
}

// scroll moves the view by some squares.
func (f *Screen) scroll(by engine.Point) {
	view := f.viewport()
	f.camera = camera{zoom: view.zoom, center: engine.Middle(view.region).Add(by)}
}

// pan moves the view by a quarter of itself, and the cursor with it.
func (f *Screen) pan(direction engine.Point) {
	quarter := f.viewport().region.Size().Div(4).Add(engine.Pt(1, 1))
	by := engine.Pt(direction.X*quarter.X, direction.Y*quarter.Y)
	f.scroll(by)
	f.pointAt(f.cursor.Add(by))
}

// moveCursor moves the cursor by one dot, and keeps it in view.
func (f *Screen) moveCursor(direction engine.Point) {
	f.pointAt(f.cursor.Add(direction.Mul(f.viewport().zoom.SquaresPerDot())))
	f.scrollToCursor()
}

// scrollToCursor scrolls as little as brings the cursor into view.
func (f *Screen) scrollToCursor() {
	if region := f.viewport().region; !f.cursor.In(region) {
		f.scroll(f.cursor.Sub(engine.Clamp(f.cursor, region)))
	}
}

// pointAt puts the cursor on the nearest square of the world.
func (f *Screen) pointAt(square engine.Point) {
	f.cursor = engine.Clamp(square, f.world().Space().Rect())
}
