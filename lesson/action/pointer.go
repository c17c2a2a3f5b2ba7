package action

import (
	"lifelesson/engine"
	"lifelesson/engine/particle"
)

// Pointer is something that a mouse or a finger did to a part of the scene.
type Pointer struct {
	Gesture Gesture
	Target  Target
}

// Gesture is what a pointer did.
type Gesture uint8

// The gestures. A Drag follows a Press, and stays on the same board, field or slider.
const (
	Hover Gesture = iota
	Press
	Drag
	WheelUp
	WheelDown
)

// Target is one of the types below. A screen ignores a target that it does not show.
type Target interface{ isTarget() }

// Square is a square of a board.
type Square struct {
	At    engine.Point
	Under engine.Rect // zoomed out, every square that the pointer covers; it may be left empty
}

// Exact reports whether the pointer covers this square alone. If not, its neighbors cannot all be pointed at.
func (s Square) Exact() bool { return s.Under.Dx() <= 1 && s.Under.Dy() <= 1 }

// Place is a place in a world of particles.
type Place particle.Vector

// Option is the index of one of the scene's options.
type Option int

// Item is one item of a list.
type Item struct{ Column, Index int }

// MoreItems is a part of a list other than its items, such as a page arrow. A press selects the item named, and no more.
type MoreItems Item

// Force is an entry of the force table: what particles of one color feel from those of another.
type Force struct{ On, From int }

// Slider is a place on the slider, from -1 at its left end to 1 at its right.
type Slider float64

// Switch is a switch of the rule card: one count of neighbors, for birth or for survival.
type Switch struct {
	Survival  bool // it is in the second row; the first is for birth
	Neighbors int
}

// Line is a line of the listing, by its number.
type Line int

// Camera is a view of the free-play board, as two fingers ask for it.
type Camera struct {
	Zoom   int // a scene.Zoom
	Center engine.Point
}

// Outside is anywhere outside the open dialog.
type Outside struct{}

func (Square) isTarget()    {}
func (Place) isTarget()     {}
func (Option) isTarget()    {}
func (Item) isTarget()      {}
func (MoreItems) isTarget() {}
func (Force) isTarget()     {}
func (Slider) isTarget()    {}
func (Switch) isTarget()    {}
func (Line) isTarget()      {}
func (Camera) isTarget()    {}
func (Outside) isTarget()   {}
