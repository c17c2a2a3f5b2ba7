package picture

import (
	"strconv"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
)

// named reports whether the columns and rows have their names beside them.
func (b *Board) named() bool { return b.Detailed() && (scene.Lettered(b.Names) || b.Numbered) }

// nameSize returns the height of those names.
func (b *Board) nameSize() float64 { return max(0.36*float64(b.Pitch), 10*b.Ratio) }

// drawNames names each column and row. A ghost has the name of the square that it echoes.
func (b *Board) drawNames(p *Picture) {
	squares := b.Squares()
	named := b.Names.Rect().Intersect(b.World.Space().Rect())
	size := b.nameSize()
	across := 0.7 * size
	for x := squares.Min.X; x < squares.Max.X; x++ {
		face := b.face(engine.Square(engine.Pt(x, 0)))
		if column := b.World.Space().Locate(engine.Pt(x, 0)).X; column >= named.Min.X && column < named.Max.X {
			name, _ := b.namesOf(engine.Pt(column, 0))
			color := nameColor(b.Cursor != nil && b.Cursor.X == x, column != x)
			p.Shapes = append(p.Shapes, written(color, name, float64(face.Min.X+face.Max.X)/2, across, size))
		}
	}
	for y := squares.Min.Y; y < squares.Max.Y; y++ {
		face := b.face(engine.Square(engine.Pt(0, y)))
		if row := b.World.Space().Locate(engine.Pt(0, y)).Y; row >= named.Min.Y && row < named.Max.Y {
			_, name := b.namesOf(engine.Pt(0, row))
			color := nameColor(b.Cursor != nil && b.Cursor.Y == y, row != y)
			p.Shapes = append(p.Shapes, written(color, name, across, float64(face.Min.Y+face.Max.Y)/2, size))
		}
	}
}

func (b *Board) namesOf(square engine.Point) (column, row string) {
	if scene.Lettered(b.Names) {
		return scene.ColumnName(square.X), strconv.Itoa(square.Y + 1)
	}
	return strconv.Itoa(square.X), strconv.Itoa(square.Y)
}

func nameColor(onCursor, ghost bool) palette.Color {
	switch {
	case ghost:
		return palette.Faint
	case onCursor:
		return palette.Accent
	}
	return palette.Dim
}
