package handout

import (
	"fmt"
	"slices"

	"lifelesson/engine"
	"lifelesson/patterns"
)

// shapeSet holds the shapes of some boards, in every orientation.
type shapeSet map[string]bool

// add adds a board, unless it is a mirror image, a turn or a shift of one in the set. It reports whether it did.
func (s shapeSet) add(w *engine.World) bool {
	const quarterTurns = 4
	shapes := shapesOf(w)
	if slices.ContainsFunc(shapes, s.has) {
		return false
	}
	for _, shape := range shapes {
		for range quarterTurns {
			shape = patterns.Turn(shape)
			s[shapeKey(shape)] = true
			s[shapeKey(patterns.Mirror(shape))] = true
		}
	}
	return true
}

func (s shapeSet) has(shape *engine.World) bool { return s[shapeKey(shape)] }

func shapeKey(shape *engine.World) string {
	return fmt.Sprint(slices.SortedFunc(shape.Cells(), engine.ReadingOrder))
}

// shapesOf returns the shapes that a board's cells make under any shift. Only a wrapping board has more than one.
func shapesOf(w *engine.World) []*engine.World {
	space := w.Space()
	if space.Edge != engine.Wrap {
		return []*engine.World{patterns.Shape(w)}
	}
	// The shape changes only as a column or a row of cells crosses the edge.
	corners := map[engine.Point]bool{}
	cells := slices.Collect(w.Cells())
	for _, leftmost := range cells {
		for _, topmost := range cells {
			corners[engine.Pt(leftmost.X, topmost.Y)] = true
		}
	}
	var shapes []*engine.World
	for corner := range corners {
		shape := engine.Plane(w.Rule())
		for _, cell := range cells {
			_ = shape.Set(space.Locate(cell.Sub(corner)), true) // the plane holds any board
		}
		shapes = append(shapes, shape)
	}
	return shapes
}
