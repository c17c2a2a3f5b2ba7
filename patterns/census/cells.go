package census

import (
	"encoding/binary"
	"slices"

	"lifelesson/engine"
	"lifelesson/engine/parallel"
)

// How many cells pass between calls of parallel.Yield: in a search, and in a loop that only copies them.
const (
	cellsPerYield  = 256
	copiesPerYield = 8192
)

// cellList is some live cells. Under wrap, a shape that crosses the edge stays in one piece and runs on beyond it,
// so a cell may need Space.Locate to find its square on the board.
type cellList []engine.Point

// shapeKey is the same for two lists of the same shape and order, wherever they are.
func (l cellList) shapeKey() string {
	var key []byte
	for i, cell := range l {
		parallel.YieldEvery(copiesPerYield, i)
		offset := cell.Sub(l[0])
		key = binary.AppendVarint(key, int64(offset.X))
		key = binary.AppendVarint(key, int64(offset.Y))
	}
	return string(key)
}

// sameShape reports whether two lists would have the same shapeKey.
func (l cellList) sameShape(other cellList) bool {
	return slices.EqualFunc(l, other, func(a, b engine.Point) bool { return a.Sub(l[0]) == b.Sub(other[0]) })
}

// moved returns a copy that is shifted.
func (l cellList) moved(shift engine.Point) cellList {
	moved := make(cellList, len(l))
	for i, cell := range l {
		parallel.YieldEvery(copiesPerYield, i)
		moved[i] = cell.Add(shift)
	}
	return moved
}

// orientation is one of the ways to turn and mirror a shape.
type orientation struct{ transpose, flipX, flipY bool }

var orientations = [...]orientation{
	{},
	{flipX: true},
	{flipY: true},
	{flipX: true, flipY: true},
	{transpose: true},
	{transpose: true, flipX: true},
	{transpose: true, flipY: true},
	{transpose: true, flipX: true, flipY: true},
}

// oriented returns a copy that is turned and mirrored about 0,0, in reading order.
func (l cellList) oriented(o orientation) cellList {
	oriented := make(cellList, len(l))
	for i, cell := range l {
		if o.transpose {
			cell = engine.Pt(cell.Y, cell.X)
		}
		if o.flipX {
			cell.X = -cell.X
		}
		if o.flipY {
			cell.Y = -cell.Y
		}
		oriented[i] = cell
	}
	slices.SortFunc(oriented, engine.ReadingOrder)
	return oriented
}

// bounds returns the smallest block that holds the cells.
func (l cellList) bounds() engine.Rect {
	var bounds engine.Rect
	for _, cell := range l {
		bounds = bounds.Union(engine.Square(cell))
	}
	return bounds
}

// aloneIn returns the cells by themselves at generation 0, in the space and under the rule of a world.
func (l cellList) aloneIn(like *engine.World) *engine.World {
	w := like.Blank()
	w.SetGeneration(0)
	for i, cell := range l {
		parallel.YieldEvery(cellsPerYield, i)
		_ = w.Set(w.Space().Locate(cell), true) // they came from such a world
	}
	return w
}
