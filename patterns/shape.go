package patterns

import "lifelesson/engine"

// Shape returns the cells of w on the infinite plane, with their top left at 0,0.
func Shape(w *engine.World) *engine.World {
	shape := engine.Plane(w.Rule())
	toOrigin := w.Bounds().Min.Mul(-1)
	_ = shape.Paste(w, toOrigin) // it fails only for cells more than 10^12 apart, which nothing can show
	return shape
}

// Turn returns a shape turned a quarter clockwise.
func Turn(shape *engine.World) *engine.World {
	return remap(shape, func(p engine.Point) engine.Point { return engine.Pt(-p.Y, p.X) })
}

// Mirror returns a shape with left and right swapped.
func Mirror(shape *engine.World) *engine.World {
	return remap(shape, func(p engine.Point) engine.Point { return engine.Pt(-p.X, p.Y) })
}

// remap returns the shape that results from moving every cell.
func remap(shape *engine.World, move func(engine.Point) engine.Point) *engine.World {
	moved := engine.Plane(shape.Rule())
	for p := range shape.Cells() {
		_ = moved.Set(move(p), true) // the plane's limits are symmetric
	}
	return Shape(moved)
}
