package particle

import (
	"math"
	"math/bits"
	"slices"

	"lifelesson/engine/parallel"
)

// A grid's cells are tall and thin. A row of them lists every particle within reach of any part of that row, sorted
// into columns. So all that a particle might feel is one short slice of its own row.
const (
	cellWidth  = 5
	cellHeight = Reach
)

// A sparse world gets larger cells, so that memory follows the count and not the area.
// A grid aims at no more than baseCells, and cellsPerParticle for each particle.
const (
	baseCells        = 16
	cellsPerParticle = 4
)

// noPeriod is a period so long that no distance goes round it.
const noPeriod = 4 * MaxSide

// grid is a spatial index of where the particles of one color were at one moment.
type grid struct {
	x, y     axis
	starts   []int32  // cell c holds places[starts[c]:starts[c+1]]; cells are numbered row by row
	places   []Vector // each is here once for every row that lists it
	unsorted []Vector // the particles and their images; kept only to reuse its memory
}

// axis is one direction of a grid. It covers a side of the world, and a margin of Reach at each end.
//
// Under Wrap the margins hold images, which are copies of the particles at the far end, so that a search never has to
// wrap. On a side so short that two images could be in reach at once, there are none: the axis is one cell, and each
// distance is taken the short way round.
type axis struct {
	cells        int
	cellsPerUnit float64
	hasImages    bool
	period       float64 // the side, if distances must be taken the short way; otherwise noPeriod
}

func newAxis(walls Walls, side, cellSize float64) axis {
	if walls == Wrap && side <= 2*Reach {
		return axis{cells: 1, period: side}
	}
	a := axis{cellsPerUnit: 1 / cellSize, hasImages: walls == Wrap, period: noPeriod}
	a.cells = a.cell(side+Reach) + 1
	return a
}

// cell returns the column or row that a coordinate is in.
func (a *axis) cell(at float64) int { return int((at + Reach) * a.cellsPerUnit) }

// resize lays the grid out for count particles in a world.
func (g *grid) resize(w *World, count int) {
	cells := (w.size.X + 2*Reach) / cellWidth * (w.size.Y + 2*Reach) / cellHeight
	scale := max(1, math.Sqrt(cells/float64(cellsPerParticle*count+baseCells)))
	g.x = newAxis(w.walls, w.size.X, cellWidth*scale)
	g.y = newAxis(w.walls, w.size.Y, cellHeight*scale)
}

// fill records where some particles are now. The order depends on nothing but the world's state, and so do all sums.
func (g *grid) fill(w *World, indexes []int32) {
	places := g.unsorted[:0]
	for _, i := range indexes {
		places = append(places, w.particles[i].At)
	}
	if g.x.hasImages {
		places = appendImages(places, w.size.X, Vector{X: 1})
	}
	if g.y.hasImages {
		places = appendImages(places, w.size.Y, Vector{Y: 1})
	}
	g.unsorted = places
	parallel.Yield()
	g.sort()
}

// appendImages adds an image beyond the opposite wall for each place that is near a wall in one direction.
func appendImages(places []Vector, side float64, direction Vector) []Vector {
	across := direction.Scale(side)
	for _, at := range places {
		along := at.X*direction.X + at.Y*direction.Y
		if along < Reach {
			places = append(places, at.Add(across))
		} else if along > side-Reach {
			places = append(places, at.Sub(across))
		}
	}
	return places
}

// sort is a counting sort of the unsorted places into every cell that lists them.
func (g *grid) sort() {
	rowLength := g.x.cells
	starts := withLength(g.starts, g.x.cells*g.y.cells+1)

	// Count each cell's places.
	clear(starts)
	for _, at := range g.unsorted {
		top, bottom := g.cellsListing(at)
		for c := top; c <= bottom; c += rowLength {
			starts[c]++
		}
	}
	// Turn the counts into where each cell ends.
	var total int32
	for c, count := range starts {
		total += count
		starts[c] = total
	}
	// Fill each cell from its end, which leaves where it starts.
	parallel.Yield()
	places := withLength(g.places, int(total))
	for _, at := range g.unsorted {
		top, bottom := g.cellsListing(at)
		for c := top; c <= bottom; c += rowLength {
			starts[c]--
			places[starts[c]] = at
		}
	}
	g.starts = starts
	g.places = places
	parallel.Yield()
}

// withLength returns a slice of n elements with any values, in the memory of s if that is large enough.
func withLength[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// cellsListing returns the top and bottom cells that list a place. They are in one column.
func (g *grid) cellsListing(at Vector) (top, bottom int) {
	column := g.x.cell(at.X)
	top = max(0, g.y.cell(at.Y-Reach))*g.x.cells + column
	bottom = min(g.y.cells-1, g.y.cell(at.Y+Reach))*g.x.cells + column
	return top, bottom
}

// pushOn sums the pushes of the grid's particles on one at a place.
func (g *grid) pushOn(at Vector, force float64) Vector {
	row := g.starts[g.y.cell(at.Y)*g.x.cells:]
	left := g.x.cell(at.X - Reach)
	right := g.x.cell(at.X + Reach)
	others := g.places[row[left]:row[right+1]]
	if g.x.period == noPeriod && g.y.period == noPeriod {
		return sumPushes(others, at, force)
	}
	period := Vector{X: g.x.period, Y: g.y.period}
	var sum Vector
	for _, other := range others {
		apart := shortWay(at.Sub(other), period)
		if inReach(apart) {
			sum = sum.Add(push(apart, force))
		}
	}
	return sum
}

// sumPushes sums the pushes of those others that are in reach. It first marks them in the bits of a word, and then
// visits the set bits. A branch on that test could not be predicted, and would cost more than the law does.
func sumPushes(others []Vector, at Vector, force float64) Vector {
	const wordBits = 64
	var sum Vector
	for len(others) > 0 {
		n := min(len(others), wordBits)
		var marks uint64 // bit 0 is for others[n-1]
		for _, other := range others[:n] {
			var mark uint64
			if inReach(at.Sub(other)) { // this compiles to no branch
				mark = 1
			}
			marks = marks<<1 + mark
		}
		for ; marks != 0; marks &= marks - 1 {
			other := others[n-1-bits.TrailingZeros64(marks)]
			sum = sum.Add(push(at.Sub(other), force))
		}
		others = others[n:]
	}
	return sum
}
