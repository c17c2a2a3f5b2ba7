package freeplay

import (
	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/text"
)

func (f *Screen) startSelection() {
	f.stamp = nil
	f.anchor = new(f.cursor)
}

// selection returns the block between the anchor and the cursor. It is empty when nothing is being selected.
func (f *Screen) selection() engine.Rect {
	if f.anchor == nil {
		return engine.Rect{}
	}
	return engine.Square(*f.anchor).Union(engine.Square(f.cursor))
}

func (f *Screen) selectionActions() []screen.Action {
	return []screen.Action{
		screen.Do(action.Confirm, text.MoveCells, func() { f.holdSelection(f.selection()) }),
		screen.Do(action.Copy, text.CopyCells, func() { f.holdSelection(engine.Rect{}) }),
		screen.Do(action.Clear, text.Delete, f.deleteSelection),
		screen.Do(action.Cancel, text.Cancel, func() { f.anchor = nil }),
	}
}

// holdSelection takes up the selected cells where they lie. The block from is erased when they land.
func (f *Screen) holdSelection(from engine.Rect) {
	block := f.selection()
	if !canHold(f.world(), block) {
		f.host.Notify(text.TooLargeToHold)
		return
	}
	shape := engine.Plane(f.world().Rule())
	for strip := range f.world().Within(block) {
		strip.At = strip.At.Sub(block.Min)
		_ = shape.Add(strip) // they came from a world
	}
	f.hold(shape, from)
	f.stamp.Grip = f.cursor.Sub(block.Min)
}

func (f *Screen) deleteSelection() {
	w := f.world().Clone()
	w.Erase(f.selection())
	f.anchor = nil
	f.player.Draw(w)
}
