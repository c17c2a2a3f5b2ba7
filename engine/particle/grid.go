package particle

import (
	"math"
	"math/bits"
	"slices"
)

// A row lists every particle within reach of any part of it, sorted into thin columns. So all that a particle might feel
// is one short slice of its own row.
const (
	cellWidth  = 5
	cellHeight = Reach
)

// unfolded is a period so long that no distance goes round it.
const unfolded = 4 * MaxSide

// grid is where the particles of one color were at one moment.
type grid struct {
	x, y    axis
	starts  []int32 // cell c holds places[starts[c]:starts[c+1]]
	places  []Vector
	sources []Vector // the particles and their images
}

// axis is one direction of a grid. It covers a side of the world, and a margin of Reach at each end.
//
// Under Wrap the margins hold images of the particles at the far end, so that a search never has to wrap. On a side so
// short that two images could be in reach at once, there are none: it is one cell, and distances fold to the short way.
type axis struct {
	cells   int
	perUnit float64
	images  bool
	period  float64 // of the fold
}

func newAxis(walls Walls, side, cell float64) axis {
	if walls == Wrap && side <= 2*Reach {
		return axis{cells: 1, period: side}
	}
	a := axis{perUnit: 1 / cell, images: walls == Wrap, period: unfolded}
	a.cells = a.cell(side+Reach) + 1
	return a
}

func (a *axis) cell(at float64) int { return int((at + Reach) * a.perUnit) }

// lay sizes the grid for a world. A sparse world gets larger cells, so that memory follows the count and not the area.
func (g *grid) lay(w *World, count int) {
	cells := (w.size.X + 2*Reach) / cellWidth * (w.size.Y + 2*Reach) / cellHeight
	scale := max(1, math.Sqrt(cells/float64(4*count+16)))
	g.x, g.y = newAxis(w.walls, w.size.X, cellWidth*scale), newAxis(w.walls, w.size.Y, cellHeight*scale)
}

// fill records where the members are now. The order depends on nothing but the world's state, and so do all sums.
func (g *grid) fill(w *World, members []int32) {
	sources := g.sources[:0]
	for _, i := range members {
		sources = append(sources, w.particles[i].At)
	}
	if g.x.images {
		sources = withImages(sources, w.size.X, Vector{1, 0})
	}
	if g.y.images {
		sources = withImages(sources, w.size.Y, Vector{0, 1})
	}
	g.sources = sources
	g.sort()
}

// withImages adds an image beyond the opposite wall for each place that is near a wall in one direction.
func withImages(places []Vector, side float64, direction Vector) []Vector {
	for _, at := range places {
		if along := at.X*direction.X + at.Y*direction.Y; along < Reach {
			places = append(places, at.Add(direction.Scale(side)))
		} else if along > side-Reach {
			places = append(places, at.Sub(direction.Scale(side)))
		}
	}
	return places
}

// sort is a counting sort of the sources into every cell that lists them.
func (g *grid) sort() {
	starts, down := resize(g.starts, g.x.cells*g.y.cells+1), g.x.cells
	clear(starts)
	for _, at := range g.sources {
		for c, last := g.listing(at); c <= last; c += down {
			starts[c]++
		}
	}
	total := int32(0)
	for c, count := range starts {
		total += count
		starts[c] = total
	}
	places := resize(g.places, int(total))
	for _, at := range g.sources {
		for c, last := g.listing(at); c <= last; c += down {
			starts[c]--
			places[starts[c]] = at
		}
	}
	g.starts, g.places = starts, places
}

func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// listing returns the top and bottom cells that list a place.
func (g *grid) listing(at Vector) (first, last int) {
	column := g.x.cell(at.X)
	return max(0, g.y.cell(at.Y-Reach))*g.x.cells + column, min(g.y.cells-1, g.y.cell(at.Y+Reach))*g.x.cells + column
}

// pushOn sums the pushes of the grid's particles on one at a place.
func (g *grid) pushOn(at Vector, force float64) (sum Vector) {
	row := g.starts[g.y.cell(at.Y)*g.x.cells:]
	others := g.places[row[g.x.cell(at.X-Reach)]:row[g.x.cell(at.X+Reach)+1]]
	if g.x.period == unfolded && g.y.period == unfolded {
		return sumPushes(others, at, force)
	}
	for _, other := range others {
		if apart := shortWay(at.Sub(other), Vector{g.x.period, g.y.period}); inReach(apart) {
			sum = sum.Add(push(apart, force))
		}
	}
	return sum
}

// sumPushes first marks which of the others are in reach, 64 at a time. A branch on that test could not be predicted,
// and would cost more than the law does.
func sumPushes(others []Vector, at Vector, force float64) (sum Vector) {
	for len(others) > 0 {
		n, marks := min(len(others), 64), uint64(0)
		for _, other := range others[:n] {
			var mark uint64
			if inReach(at.Sub(other)) {
				mark = 1
			}
			marks = marks<<1 + mark
		}
		for ; marks != 0; marks &= marks - 1 {
			sum = sum.Add(push(at.Sub(others[n-1-bits.TrailingZeros64(marks)]), force))
		}
		others = others[n:]
	}
	return sum
}
