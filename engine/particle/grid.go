package particle

import (
	"math"
	"slices"
)

// Cells are thin, so that a run of them along a row fits the circle of reach closely, and is still one slice.
const (
	cellWidth  = 5
	cellHeight = Reach
)

// grid is where the particles of one color were at one moment, sorted by cell. It covers the world and a margin of
// Reach. Under Wrap the margin holds images of the particles at the far side, so that a search never has to wrap.
type grid struct {
	perUnit       Vector // cells
	height        float64
	columns, rows int
	folds         Vector // see foldsOf
	folded        bool
	starts        []int32 // cell c holds places[starts[c]:starts[c+1]]
	places        []Vector
	unsorted      []Vector
}

// never is a period so long that no distance goes round it.
const never = 4 * MaxSide

// lay sizes the grid for a world. A sparse world gets larger cells, so that memory follows the count and not the area.
func (g *grid) lay(w *World, count int) {
	extent := w.size.Add(Vector{2 * Reach, 2 * Reach})
	cell := Vector{cellWidth, cellHeight}
	cell = cell.Scale(max(1, math.Sqrt(extent.X*extent.Y/(cell.X*cell.Y)/float64(4*count+16))))
	g.perUnit, g.height = Vector{1 / cell.X, 1 / cell.Y}, cell.Y
	g.columns, g.rows = g.column(w.size.X+Reach)+1, g.row(w.size.Y+Reach)+1
	g.folds = Vector{foldOf(w.size.X), foldOf(w.size.Y)}
	g.folded = w.walls == Wrap && g.folds != Vector{never, never}
}

// foldOf returns the period of a side so short that a particle could reach two images of another. Such a side has no
// images: the search takes its whole length, and measures the short way round.
func foldOf(side float64) float64 {
	if side <= 2*Reach {
		return side
	}
	return never
}

func (g *grid) column(x float64) int { return int((x + Reach) * g.perUnit.X) }

func (g *grid) row(y float64) int { return int((y + Reach) * g.perUnit.Y) }

func (g *grid) cell(at Vector) int { return g.row(at.Y)*g.columns + g.column(at.X) }

// fill records where the members are now. The order depends on nothing but the world's state, and so do all sums.
func (g *grid) fill(w *World, members []int32) {
	all := g.unsorted[:0]
	for _, i := range members {
		all = append(all, w.particles[i].At)
	}
	if w.walls == Wrap && g.folds.X == never {
		all = withImages(all, w.size.X, Vector{1, 0})
	}
	if w.walls == Wrap && g.folds.Y == never {
		all = withImages(all, w.size.Y, Vector{0, 1})
	}
	g.unsorted, g.places, g.starts = all, resize(g.places, len(all)), resize(g.starts, g.columns*g.rows+1)
	clear(g.starts)
	for _, at := range all {
		g.starts[g.cell(at)]++
	}
	total := int32(0)
	for c, count := range g.starts {
		total += count
		g.starts[c] = total
	}
	for _, at := range all {
		c := g.cell(at)
		g.starts[c]--
		g.places[g.starts[c]] = at
	}
}

// withImages adds an image beyond the opposite wall for each place near a wall across the axis.
func withImages(places []Vector, side float64, axis Vector) []Vector {
	for _, at := range places {
		if along := at.X*axis.X + at.Y*axis.Y; along < Reach {
			places = append(places, at.Add(axis.Scale(side)))
		} else if along > side-Reach {
			places = append(places, at.Sub(axis.Scale(side)))
		}
	}
	return places
}

func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// pushOn sums the pushes of the grid's particles on one at a place.
func (g *grid) pushOn(at Vector, force float64, s *sieve) Vector {
	if g.folded {
		return g.foldedPushOn(at, force)
	}
	for row, last := g.row(at.Y-Reach), g.row(at.Y+Reach); row <= last; row++ {
		top := float64(row)*g.height - Reach
		gap := top - at.Y
		if gap < 0 {
			gap = at.Y - top - g.height
		}
		chord := float64(Reach)
		if gap > 0 {
			chord = math.Sqrt(math.Abs(Reach*Reach - gap*gap))
		}
		s.sift(at, g.run(row, at.X-chord, at.X+chord), force)
	}
	return s.total(force)
}

// run returns the places in a row's cells from one x to another.
func (g *grid) run(row int, left, right float64) []Vector {
	first := row * g.columns
	return g.places[g.starts[first+g.column(left)]:g.starts[first+g.column(right)+1]]
}

// foldedPushOn is pushOn for a wrapping world with a short side.
func (g *grid) foldedPushOn(at Vector, force float64) (sum Vector) {
	from, to := at.Sub(Vector{Reach, Reach}), at.Add(Vector{Reach, Reach})
	if g.folds.X != never {
		from.X, to.X = 0, g.folds.X
	}
	if g.folds.Y != never {
		from.Y, to.Y = 0, g.folds.Y
	}
	for row := g.row(from.Y); row <= g.row(to.Y); row++ {
		for _, other := range g.run(row, from.X, to.X) {
			if apart := shortWay(at.Sub(other), g.folds); inReach(apart) {
				sum = sum.Add(push(apart, force))
			}
		}
	}
	return sum
}
