package freeplay

import (
	"lifelesson/engine"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// stamp is a shape that follows the cursor until it is put down.
type stamp struct {
	patterns.Stamp

	landed *engine.Point // where a copy was last put down
	from   engine.Rect   // where it is being moved from, if anywhere. Those cells stay until it lands, so giving up loses nothing
}

// canHold reports whether the cells of a block are few enough for a stamp. Only a large world can have too many.
func canHold(w *engine.World, block engine.Rect) bool {
	const mostCells, leastPerTile = 100_000, 50 // a tile costs as much as that, however few it has
	if !w.Large() {
		return true
	}
	cells := 0
	for _, population := range w.Blocks(block, engine.TileSide) {
		cells += max(population, leastPerTile)
		if cells > mostCells {
			return false
		}
	}
	return true
}

// hold takes up a shape by its middle.
func (f *Screen) hold(shape *engine.World, from engine.Rect) {
	f.stamp = &stamp{Stamp: patterns.NewStamp(shape), from: from}
	f.anchor = nil
}

// Hold takes up a catalog entry, to stamp it.
func (f *Screen) Hold(entry patterns.Entry) { f.hold(entry.Shape(), engine.Rect{}) }

func (f *Screen) stampActions() []screen.Action {
	return screen.StampActions(&f.stamp.Stamp, f.putDown, func() { f.stamp = nil })
}

// putDown adds the shape at the cursor, whole or not at all. A copy stays in hand, to be put down again.
func (f *Screen) putDown() {
	w := f.world().Clone()
	w.Erase(f.stamp.from)
	stamped, fits := f.stamp.Onto(w, f.cursor)
	if !fits {
		f.host.Notify(text.StampOffBoard)
		return
	}
	f.player.Draw(stamped)
	f.stamp.landed = new(f.cursor)
	if !f.stamp.from.Empty() {
		f.stamp = nil
	}
}
