package patterns

import "lifelesson/engine"

// Stamp is a shape that follows a cursor until it is put down.
type Stamp struct {
	Shape *engine.World
	Grip  engine.Point // the square of the shape that is under the cursor
}

// NewStamp holds a shape by its middle.
func NewStamp(shape *engine.World) Stamp {
	return Stamp{Shape: shape, Grip: engine.Middle(shape.Bounds())}
}

// Corner returns where the shape's 0,0 would land.
func (s Stamp) Corner(cursor engine.Point) engine.Point { return cursor.Sub(s.Grip) }

// Onto returns a copy of a world with the shape added at the cursor, if all of it lands on the board.
func (s Stamp) Onto(w *engine.World, cursor engine.Point) (stamped *engine.World, fits bool) {
	stamped = w.Clone()
	if !w.Space().HasSize() {
		err := stamped.Paste(s.Shape, s.Corner(cursor))
		return stamped, err == nil
	}
	for cell := range s.Shape.Cells() {
		if err := stamped.Set(w.Space().Locate(cell.Add(s.Corner(cursor))), true); err != nil {
			return nil, false
		}
	}
	return stamped, true
}
