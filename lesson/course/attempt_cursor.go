package course

import (
	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/patterns"
)

// HasCursor reports whether the learner can point at squares now: to touch them, or to inspect their counts.
func (a *Attempt) HasCursor() bool {
	controls := a.Controls()
	if a.life == nil || controls.Highlights() {
		return false
	}
	return controls.Touch || a.firstBoard().Counts != scene.NoCounts
}

// PointAt puts the cursor on the nearest square that the page shows.
func (a *Attempt) PointAt(square engine.Point) {
	if a.HasCursor() {
		a.cursor = new(engine.Clamp(square, a.firstBoard().Region))
	}
}

// MoveCursor moves the cursor. If there was none, it appears in the middle.
func (a *Attempt) MoveCursor(by engine.Point) {
	switch {
	case !a.HasCursor():
	case a.cursor == nil:
		a.PointAt(engine.Middle(a.firstBoard().Core))
	default:
		a.PointAt(a.cursor.Add(by))
	}
}

// showCursor makes sure that there is a cursor on the squares that are shown.
func (a *Attempt) showCursor() { a.MoveCursor(engine.Point{}) }

// cursorLeft reports whether the learner has moved the cursor from where the page put it, which may be nowhere.
func (a *Attempt) cursorLeft(square *Square) bool {
	return a.cursor != nil && (square == nil || *a.cursor != square.at)
}

// Touch picks or toggles the square under the cursor. On a drawing it starts a stroke.
func (a *Attempt) Touch() {
	task, ok := a.task.(toucher)
	if !ok || !a.Controls().Touch || a.cursor == nil {
		return
	}
	if d, ok := a.task.(drawer); ok {
		a.strokeDraws = !d.drawing().Alive(*a.cursor)
	}
	task.touch(*a.cursor)
}

// Click is Touch for a pointer, which says where: if the board has run, the drawing comes back first.
func (a *Attempt) Click() {
	if task, ok := a.task.(reopener); ok && a.Controls().Touch {
		task.reopen()
	}
	a.Touch()
}

// Hold takes up a shape to stamp or, given nil, lets go of it.
func (a *Attempt) Hold(stamp *patterns.Stamp) { a.stamp = stamp }

// Held returns the stamp in hand, if it can be put down now.
func (a *Attempt) Held() *patterns.Stamp {
	if !a.Controls().Stamps {
		return nil
	}
	return a.stamp
}

// PutDown stamps the held shape at the cursor, and reports whether it fitted.
func (a *Attempt) PutDown() bool {
	task, ok := a.task.(stamper)
	return ok && task.stamp(*a.stamp, *a.cursor)
}

// Drag carries a stroke on to a square. The first square of the stroke decided whether it draws or erases.
func (a *Attempt) Drag(square engine.Point) {
	a.PointAt(square)
	drawing := a.Controls().Touch && a.Held() == nil
	if d, ok := a.task.(drawer); ok && a.cursor != nil && drawing && d.drawing().Alive(*a.cursor) != a.strokeDraws {
		d.stroke(*a.cursor)
	}
}

func toggle(w *engine.World, square engine.Point) {
	_ = w.Set(square, !w.Alive(square)) // the cursor is always on the board
}

// CursorSquare returns the square under the cursor, if there is a cursor.
func (a *Attempt) CursorSquare() (square engine.Point, ok bool) {
	if a.cursor == nil {
		return square, false
	}
	return *a.cursor, true
}
