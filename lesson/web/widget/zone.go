package widget

import (
	"image"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/web/dom"
	"lifelesson/lesson/web/picture"
)

// Zone is what an element stands for: a target, a surface, or else the button of an action.
type Zone struct {
	Button  action.ID
	Target  action.Target
	Hovers  bool // the app hears of a mouse that is only over the target
	Surface *Surface
}

// Zones holds zones by the IDs of their elements.
type Zones map[string]Zone

// Surface is a picture on which every pixel means something.
type Surface struct {
	Size   image.Point // in the screen's pixels
	Offset image.Point // of the picture in it
	Board  *picture.Board
	Field  *picture.Field // if there is no board
	Zoom   *scene.Zoom    // of a board that can be pinched
}

// The least side of a square that can be aimed at, in CSS pixels.
const (
	mouseAim  = 5
	fingerAim = picture.Legible
)

// TargetAt returns what is at a pixel, and whether that is on the picture. For a ghost it is the square that it echoes.
func (s *Surface) TargetAt(pixel image.Point, finger bool) (target action.Target, on bool) {
	pixel = pixel.Sub(s.Offset)
	if s.Board == nil {
		return action.Place(s.Field.PlaceAt(pixel)), pixel.In(image.Rectangle{Max: s.Field.Size})
	}
	square := s.Board.SquareAt(pixel)
	under := engine.Square(square)
	if !s.Exact(finger) {
		under = under.Inset(-s.Board.PerDot)
	}
	return action.Square{At: s.Board.World.Space().Locate(square), Under: under}, square.In(s.Board.Squares())
}

// Exact reports whether one square of the board can be told from the next.
func (s *Surface) Exact(finger bool) bool {
	if finger {
		return s.Board.SquareSize() >= fingerAim
	}
	return s.Board.SquareSize() >= mouseAim
}

// zone makes an element answer the pointer.
func (f *frame) zone(n *dom.Node, id string, zone Zone) *dom.Node {
	f.Zones[id] = zone
	kind := "press"
	switch {
	case zone.Surface != nil:
		kind = "surface"
	case zone.Hovers:
		kind = "hover"
	}
	return n.Set("id", id).Set("data-zone", kind)
}
