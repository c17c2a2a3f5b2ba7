// Package board draws a world. It is the only code on screen that does.
package board

import (
	"image"
	"strconv"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/palette"
	"lifelesson/lesson/tui/canvas"
)

// View is a pane at one scale and place.
type View struct {
	lesson.Pane
	Scale Scale
	At    image.Point // the top left on the canvas, labels included
	Bare  bool        // with no labels and no ghost ring
}

// squares returns the squares that are drawn: the region, and any ghost ring.
func (v *View) squares() engine.Rect {
	if space := v.World.Space(); v.Ghosts && !v.Bare && space.Edge == engine.Wrap && v.Scale >= Tiles {
		return withGhosts(v.Region, space.Rect())
	}
	return v.Region
}

// withGhosts grows a region by one on each side where it reaches the border.
func withGhosts(region, whole engine.Rect) engine.Rect {
	for _, side := range []struct {
		edge         *int
		border, grow int
	}{
		{&region.Min.X, whole.Min.X, -1}, {&region.Min.Y, whole.Min.Y, -1},
		{&region.Max.X, whole.Max.X, 1}, {&region.Max.Y, whole.Max.Y, 1},
	} {
		if *side.edge == side.border {
			*side.edge += side.grow
		}
	}
	return region
}

func (v *View) labelled() bool { return v.Scale >= Tiles && !v.Bare && lesson.Lettered(v.Names) }

// Margin returns the room to the left of the squares and above them.
func (v *View) Margin() image.Point {
	switch {
	case v.labelled() && v.Scale > Tiles:
		return image.Pt(3, 1)
	case v.labelled():
		return image.Pt(2, 1)
	case v.Scale >= Spaced:
		return image.Pt(1, 1)
	}
	return image.Point{}
}

// Size returns the columns and rows that the view takes.
func (v *View) Size() image.Point { return v.Scale.Extent(v.squares().Size()).Add(v.Margin()) }

// Area returns the characters that the squares are drawn on.
func (v *View) Area() image.Rectangle {
	return image.Rectangle{Min: v.At.Add(v.Margin()), Max: v.At.Add(v.Size())}
}

// SquaresAt returns the squares under a character.
func (v *View) SquaresAt(p image.Point) engine.Rect {
	_, per := v.Scale.pitch()
	return engine.Rect{Max: per}.Add(v.squares().Min).Add(v.Scale.Holds(p.Sub(v.Area().Min)))
}

// SquareAt returns the middle square under a character.
func (v *View) SquareAt(p image.Point) engine.Point {
	return v.World.Space().Locate(lesson.Clamp(lesson.Middle(v.SquaresAt(p)), v.squares()))
}

// Draw puts the view on a canvas.
func (v *View) Draw(c *canvas.Canvas) {
	if v.Scale < Tiles {
		v.drawDots(c)
		return
	}
	v.drawTiles(c)
	if v.labelled() {
		v.drawLabels(c)
	}
}

// cornerOf returns the character at the top left of a square.
func (v *View) cornerOf(square engine.Point) image.Point {
	return v.Area().Min.Add(v.Scale.Extent(square.Sub(v.squares().Min)))
}

func (v *View) drawLabels(c *canvas.Canvas) {
	squares, space := v.squares(), v.World.Space()
	pen := func(onCursor, ghost bool) canvas.Pen {
		switch {
		case ghost:
			return canvas.Pen{Ink: palette.Faint}
		case onCursor:
			return canvas.Pen{Ink: palette.Accent, Bold: true}
		}
		return canvas.Pen{Ink: palette.Dim}
	}
	for x := squares.Min.X; x < squares.Max.X; x++ {
		if column := space.Locate(engine.Pt(x, 0)).X; column < v.Names.Size.X {
			at := image.Pt(v.cornerOf(engine.Pt(x, 0)).X+int(v.Scale-1)/2, v.At.Y)
			c.Fill(engine.Square(at), palette.Paper) // the cursor's frame may reach this row
			c.Text(at, at.X+1, lesson.ColumnName(column), pen(v.Cursor != nil && v.Cursor.X == x, column != x))
		}
	}
	for y := squares.Min.Y; y < squares.Max.Y; y++ {
		if row := space.Locate(engine.Pt(0, y)).Y; row >= 0 && row < v.Names.Size.Y {
			name := strconv.Itoa(row + 1)
			at := image.Pt(v.At.X+2-len(name), v.cornerOf(engine.Pt(0, y)).Y+v.textRow())
			c.Text(at, at.X+2, name, pen(v.Cursor != nil && v.Cursor.Y == y, row != y))
		}
	}
}

// textRow returns the row, within a square, that its count is written on.
func (v *View) textRow() int { return int(v.Scale-2) / 4 }

// live returns the color of a live cell with no count.
func (v *View) live() palette.Color {
	if v.Neon {
		return palette.Neon
	}
	return palette.Live
}

// Overhang returns the rows drawn above the top of the board, such as a ghost ring.
func (v *View) Overhang() int { return v.Scale.Extent(image.Pt(0, max(0, -v.squares().Min.Y))).Y }
