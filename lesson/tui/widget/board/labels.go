package board

import (
	"image"
	"strconv"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/tui/term"
)

func (v *View) drawColumnLabels(c *term.Canvas) {
	b := &v.Board
	squares := v.squares()
	for x := squares.Min.X; x < squares.Max.X; x++ {
		column := b.World.Space().Locate(engine.Pt(x, 0)).X
		if column >= b.Names.Size.X {
			continue
		}
		at := image.Pt(v.cornerOf(engine.Pt(x, 0)).X+v.textColumn(), v.At.Y)
		c.Fill(engine.Square(at), palette.Paper) // the cursor's outline may reach this row
		c.Text(at, at.X+1, scene.ColumnName(column), labelPen(b.Cursor != nil && b.Cursor.X == x, column != x))
	}
}

func (v *View) drawRowLabels(c *term.Canvas) {
	const width = 2
	b := &v.Board
	squares := v.squares()
	for y := squares.Min.Y; y < squares.Max.Y; y++ {
		row := b.World.Space().Locate(engine.Pt(0, y)).Y
		if row < 0 || row >= b.Names.Size.Y {
			continue
		}
		name := strconv.Itoa(row + 1)
		at := image.Pt(v.At.X+width-len(name), v.cornerOf(engine.Pt(0, y)).Y+v.textRow())
		c.Text(at, v.At.X+width, name, labelPen(b.Cursor != nil && b.Cursor.Y == y, row != y))
	}
}

func labelPen(onCursor, ghost bool) term.Pen {
	switch {
	case ghost:
		return term.Pen{Ink: palette.Faint}
	case onCursor:
		return term.Pen{Ink: palette.Accent, Bold: true}
	}
	return term.Pen{Ink: palette.Dim}
}
