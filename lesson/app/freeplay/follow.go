package freeplay

import (
	"cmp"

	"lifelesson/engine"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/scene"
)

// This file keeps the cells in view: as they spread, after a jump, and on the way in from far out.

// whole returns the whole board or, on the plane, all the cells with some room to grow.
func (f *Screen) whole() engine.Rect {
	if space := f.world().Space(); space.HasSize() {
		return space.Rect()
	}
	cells := f.world().Bounds()
	leastRoom := engine.Square(engine.Middle(cells)).Inset(-8)
	return cells.Union(leastRoom).Inset(-2)
}

// fit shows the whole, with the cursor in the middle of the cells.
func (f *Screen) fit() {
	whole := f.whole()
	f.cursor = engine.Middle(cmp.Or(f.world().Bounds(), whole))
	f.camera = camera{fitted: whole, center: f.cursor}
}

// seeAll is fit, except that far out the cursor keeps its place. Nothing else could find that again.
func (f *Screen) seeAll() {
	cursor := f.cursor
	f.fit()
	if view := f.viewport(); f.farOut(view) && cursor.In(view.region) {
		f.cursor = cursor
	}
}

// farOut reports whether a view of the plane is too far to show each square.
func (f *Screen) farOut(view viewport) bool {
	return !f.world().Space().HasSize() && view.zoom < scene.ExactZoom
}

// followLeap keeps a view of the plane on the cells as generations rush by. One that the user has aimed stays, unless a
// jump has left nothing in it.
func (f *Screen) followLeap() {
	const longestWalk = 64 // generations in one frame
	if f.host.Display() == nil || f.world().Space().HasSize() || len(f.trend.samples) == 0 {
		return
	}
	moved := f.player.Generation() - f.trend.latest().generation
	_, jumping := f.player.Progress()
	rushing := f.player.Running() && f.player.Speed() > playback.FastestStepped
	if moved == 0 || max(moved, -moved) <= longestWalk && !jumping && !rushing || f.world().Empty() {
		return
	}
	view := f.viewport()
	if f.camera.fitted.Empty() {
		if _, seen := f.world().Nearest(f.cursor, view.region); !seen && !f.player.Running() {
			f.seeAll()
		}
		return
	}
	shrunk := f.farOut(view) && zoomToFit(f.host.Display(), f.whole().Size(), false) > view.zoom.In()
	if shrunk || !f.world().Bounds().In(view.region) {
		f.seeAll()
	}
}

// steerToCells moves the cursor to a cell that looks close to it, when the view is far out. A dot may stand for a
// trillion squares, so nobody could aim better. With anywhere set, it takes one however far, if the next view would have none.
func (f *Screen) steerToCells(anywhere bool) {
	view := f.viewport()
	if !f.farOut(view) || f.stamp != nil || f.anchor != nil {
		return
	}
	cell, found := f.world().Nearest(f.cursor, view.region)
	across := min(view.region.Dx(), view.region.Dy())
	distance := engine.Distance(cell.Sub(f.cursor))
	if found && (distance <= across/12 || anywhere && distance >= across/4) {
		f.cursor = cell
	}
}
