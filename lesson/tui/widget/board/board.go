// Package board draws a world of Life at any scale. It is the only code on screen that does.
package board

import (
	"image"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/tui/term"
)

// View is a board at one scale and place.
type View struct {
	Board scene.Board
	Scale Scale
	At    image.Point // the top left on the canvas, labels included
	Bare  bool        // with no labels and no ghost ring
}

// Centered shows a board at a scale, in the middle of an area.
func Centered(board scene.Board, scale Scale, area image.Rectangle) *View {
	v := &View{Board: board, Scale: scale}
	v.At = area.Min.Add(area.Size().Sub(v.Size()).Div(2))
	return v
}

// Fitted shows a board in the middle of an area, as large as fits.
func Fitted(board scene.Board, area image.Rectangle) *View {
	for _, scale := range Between(Digits, Smallest) {
		if v := Centered(board, scale, area); v.Size().X <= area.Dx() && v.Size().Y <= area.Dy() {
			return v
		}
	}
	return Centered(board, Smallest, area)
}

// squares returns the squares that are drawn.
func (v *View) squares() engine.Rect {
	if v.Bare || v.Scale < Tiles {
		return v.Board.Region
	}
	return v.Board.WithGhosts()
}

func (v *View) lettered() bool { return !v.Bare && scene.Lettered(v.Board.Names) }

func (v *View) numbered() bool {
	return v.Board.Numbered && !v.Bare && !v.lettered() && v.Scale >= Tiles
}

// margin returns the room to the left of the squares and above them.
func (v *View) margin() image.Point {
	if v.numbered() {
		return image.Pt(numberWidth(v.Board.Names.Size.Y)+1, 1)
	}
	return v.Scale.Margin(v.lettered())
}

// Size returns the columns and rows that the view takes.
func (v *View) Size() image.Point {
	return v.Scale.Extent(v.squares().Size()).Add(v.margin())
}

// Area returns the characters that the squares are drawn on.
func (v *View) Area() image.Rectangle {
	return image.Rectangle{Min: v.At.Add(v.margin()), Max: v.At.Add(v.Size())}
}

// Overhang returns the rows drawn above the top of the board, such as a ghost ring.
func (v *View) Overhang() int { return v.Scale.Extent(image.Pt(0, max(0, -v.squares().Min.Y))).Y }

// SquareAt returns the squares under a character. It names the middle one or, for a ghost, the square that it echoes.
func (v *View) SquareAt(p image.Point) action.Square {
	_, perCharacter := v.Scale.pitch()
	corner := v.squares().Min.Add(v.Scale.Holds(p.Sub(v.Area().Min)))
	under := engine.Rect{Max: perCharacter}.Add(corner)
	middle := engine.Clamp(engine.Middle(under), v.squares())
	return action.Square{At: v.Board.World.Space().Locate(middle), Under: under}
}

// cornerOf returns the character at the top left of a square.
func (v *View) cornerOf(square engine.Point) image.Point {
	return v.Area().Min.Add(v.Scale.Extent(square.Sub(v.squares().Min)))
}

// Draw puts the view on a canvas.
func (v *View) Draw(c *term.Canvas) {
	if v.Scale < Tiles {
		v.drawDots(c)
		return
	}
	v.drawTiles(c)
	if v.lettered() {
		v.drawColumnLabels(c)
		v.drawRowLabels(c)
	}
	if v.numbered() {
		v.drawNumbers(c)
	}
}
