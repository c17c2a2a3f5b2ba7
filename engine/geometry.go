package engine

import (
	"cmp"
	"image"
	"iter"
)

// Point is a square: x to the right and y down, from 0 at the top left.
type Point = image.Point

// Pt returns the square at x,y.
func Pt(x, y int) Point { return Point{X: x, Y: y} }

// Rect is a block of squares. It includes Min and excludes Max.
type Rect = image.Rectangle

// Square returns the block that holds only p.
func Square(p Point) Rect { return Rect{Min: p, Max: p.Add(Pt(1, 1))} }

// Squares yields every square of r in reading order.
func Squares(r Rect) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(Pt(x, y)) {
					return
				}
			}
		}
	}
}

// ReadingOrder compares two squares by row, then by column.
func ReadingOrder(a, b Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }

// Line yields the squares on the way from one square to another, without the first.
func Line(from, to Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		shift := to.Sub(from)
		steps := Distance(shift)
		for i := 1; i <= steps; i++ {
			if !yield(from.Add(shift.Mul(i).Div(steps))) {
				return
			}
		}
	}
}

// Distance returns how many moves of a king in chess cover a shift.
func Distance(shift Point) int { return max(shift.X, -shift.X, shift.Y, -shift.Y) }

// The eight directions, in reading order. They index directions and a tile's neighbors.
const (
	northWest = iota
	north
	northEast
	west
	east
	southWest
	south
	southEast
)

// directions holds the shift of one square in each direction.
var directions = [...]Point{
	northWest: {X: -1, Y: -1},
	north:     {X: 0, Y: -1},
	northEast: {X: 1, Y: -1},
	west:      {X: -1, Y: 0},
	east:      {X: 1, Y: 0},
	southWest: {X: -1, Y: 1},
	south:     {X: 0, Y: 1},
	southEast: {X: 1, Y: 1},
}

// opposite holds the direction that leads back from each.
var opposite = [len(directions)]int{
	northWest: southEast,
	north:     south,
	northEast: southWest,
	west:      east,
	east:      west,
	southWest: northEast,
	south:     north,
	southEast: northWest,
}

// Clamp returns the square of r that is nearest to p.
func Clamp(p Point, r Rect) Point {
	x := min(max(p.X, r.Min.X), r.Max.X-1)
	y := min(max(p.Y, r.Min.Y), r.Max.Y-1)
	return Pt(x, y)
}

// Middle returns the square at the middle of r. Of two, it takes the upper or the left one.
func Middle(r Rect) Point { return r.Min.Add(r.Size().Sub(Pt(1, 1)).Div(2)) }
