package patterns

import "lifelesson/engine"

// Turn returns a shape turned a quarter clockwise.
func Turn(shape *engine.World) *engine.World {
	return remap(shape, func(p engine.Point) engine.Point { return engine.Pt(-p.Y, p.X) })
}

// Mirror returns a shape with left and right swapped.
func Mirror(shape *engine.World) *engine.World {
	return remap(shape, func(p engine.Point) engine.Point { return engine.Pt(-p.X, p.Y) })
}

func remap(shape *engine.World, move func(engine.Point) engine.Point) *engine.World {
	moved := engine.Plane(shape.Rule())
	for p := range shape.Cells() {
		_ = moved.Set(move(p), true) // the plane's limits are symmetric
	}
	return Shape(moved)
}
