package engine

import (
	"errors"
	"image"
	"iter"
	"math/bits"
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

// Line yields the squares on the way from one square to another, without the first.
func Line(from, to Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		way := to.Sub(from)
		for i, steps := 1, Distance(way); i <= steps && yield(from.Add(way.Mul(i).Div(steps))); i++ {
		}
	}
}

// Distance returns how many moves of a king in chess cover a shift.
func Distance(shift Point) int { return max(shift.X, -shift.X, shift.Y, -shift.Y) }

// Edge says what happens at the border of a world.
type Edge uint8

// The three edges.
const (
	Infinite Edge = iota // there is no border
	Dead                 // the outermost ring always dies and is never born
	Wrap                 // left joins right, and top joins bottom
)

func (e Edge) String() string { return [...]string{"infinite", "dead", "wrap"}[e] }

// Limits on a world.
const (
	MaxSide       = 16384
	MaxCoordinate = 1_000_000_000_000
	MaxBytes      = 1 << 30
)

// Errors for worlds and cells past the limits.
var (
	ErrSize    = errors.New("a side must be from 1 to 16,384")
	ErrOutside = errors.New("the cell is outside the world")
	ErrFull    = errors.New("the board has reached its limit of 1 GiB")
)

// Space is the shape of a world. The zero Space is the infinite plane.
type Space struct {
	Edge Edge
	Size Point // with the dead ring; zero on the infinite plane
}

// Bounded reports whether the space has a size.
func (s Space) Bounded() bool { return s.Edge != Infinite }

// Rect returns the squares that a cell can be put on.
func (s Space) Rect() Rect {
	if s.Bounded() {
		return Rect{Max: s.Size}
	}
	return Square(Point{}).Inset(-MaxCoordinate)
}

// OnRing reports whether p is on the dead ring.
func (s Space) OnRing(p Point) bool {
	return s.Edge == Dead && p.In(s.Rect()) && !p.In(s.Rect().Inset(1))
}

// Locate returns the square that p stands for: under wrap, the one on the opposite side.
func (s Space) Locate(p Point) Point {
	if s.Edge == Wrap {
		return p.Mod(s.Rect())
	}
	return p
}

// around lists the eight directions in reading order, so around[7-i] is opposite around[i].
var around = [8]image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}

// Indexes into around.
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

// Neighbors returns the squares that touch p: eight, or fewer at a dead edge.
func (s Space) Neighbors(p Point) []Point {
	neighbors := make([]Point, 0, len(around))
	for _, d := range around {
		if q := s.Locate(p.Add(d)); s.Edge != Dead || q.In(s.Rect()) {
			neighbors = append(neighbors, q)
		}
	}
	return neighbors
}

// tileToward returns the key of the tile beside key, or false where the world ends.
func (s Space) tileToward(key Point, direction int) (Point, bool) {
	key = key.Add(around[direction])
	if !s.Bounded() {
		return key, true
	}
	grid := Rect{Max: keyOf(s.Size.Sub(Pt(1, 1))).Add(Pt(1, 1))}
	return key.Mod(grid), s.Edge == Wrap || key.In(grid)
}

// shapeTile cuts a tile that hangs over the border, and masks out the dead ring.
func (s Space) shapeTile(t *tile) {
	whole := t.rect()
	fertile := whole
	if s.Bounded() {
		whole = whole.Intersect(s.Rect())
		fertile = whole
	}
	if s.Edge == Dead {
		fertile = whole.Intersect(s.Rect().Inset(1))
	}
	t.lastX, t.lastY = uint8(whole.Dx()-1), uint8(whole.Dy()-1)
	before := s.Locate(whole.Min.Sub(Pt(1, 1)))
	t.lastLeft, t.lastAbove = uint8(before.X&63), uint8(before.Y&63)
	t.fertileColumns = span(fertile.Min.X-whole.Min.X, fertile.Dx())
	t.fertileRows = span(fertile.Min.Y-whole.Min.Y, fertile.Dy())
}

// span returns n set bits, starting at bit from.
func span(from, n int) uint64 { return bits.RotateLeft64(1<<n-1, from) }
