package course

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/engine/parallel"
	"lifelesson/patterns"
)

const (
	gliderSide   = 3
	gliderPeriod = 4 // generations, in which it moves one square diagonally
)

// glider is a glider on a board.
type glider struct {
	block   engine.Rect
	heading engine.Point
}

// gliderShape says which squares of a glider's block are alive, by row and column.
type gliderShape [gliderSide][gliderSide]bool

// gliderHeadings holds every phase of a glider in every direction, so that knowing one takes no steps.
var gliderHeadings = parallel.Lazy(func() map[gliderShape]engine.Point {
	headings := map[gliderShape]engine.Point{}
	southEast := patterns.MustSketch(".O./..O/OOO")
	for phase := range gliderPeriod {
		for _, heading := range []engine.Point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}} {
			var mirrored []engine.Point
			for cell := range southEast.After(phase).Cells() {
				mirrored = append(mirrored, engine.Pt(cell.X*heading.X, cell.Y*heading.Y))
			}
			headings[shapeOf(mirrored)] = heading
		}
	}
	return headings
})

// shapeOf returns the shape of some cells, which must fit a glider's block.
func shapeOf(cells []engine.Point) gliderShape {
	var shape gliderShape
	corner := boundsOf(cells).Min
	for _, cell := range cells {
		shape[cell.Y-corner.Y][cell.X-corner.X] = true
	}
	return shape
}

func boundsOf(cells []engine.Point) engine.Rect {
	var bounds engine.Rect
	for _, cell := range cells {
		bounds = bounds.Union(engine.Square(cell))
	}
	return bounds
}

// asGlider reports whether some cells are exactly one glider.
func asGlider(cells []engine.Point) (g glider, ok bool) {
	g.block = boundsOf(cells)
	if g.block.Size() != engine.Pt(gliderSide, gliderSide) {
		return g, false
	}
	g.heading, ok = gliderHeadings()[shapeOf(cells)]
	return g, ok
}

// cellsAround returns the live cells that are in a block or touch it.
func cellsAround(w *engine.World, block engine.Rect) []engine.Point {
	var cells []engine.Point
	for strip := range w.Within(block.Inset(-1)) {
		cells = slices.AppendSeq(cells, strip.Cells())
	}
	return cells
}

// glidersOn returns the gliders that touch nothing else.
func glidersOn(w *engine.World) []glider {
	var gliders []glider
	for cell := range w.Cells() {
		// A glider is found from its first cell, which is in one of the three columns of its top row.
		for column := range gliderSide {
			block := engine.Rect{Max: engine.Pt(gliderSide, gliderSide)}.Add(cell.Sub(engine.Pt(column, 0)))
			cells := cellsAround(w, block)
			g, ok := asGlider(cells)
			if ok && g.block == block && cell == slices.MinFunc(cells, engine.ReadingOrder) {
				gliders = append(gliders, g)
			}
		}
	}
	return gliders
}
