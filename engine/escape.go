package engine

import (
	"maps"
	"slices"

	"lifelesson/engine/parallel"
)

// A steady population is not proof that a world has settled: a glider keeps its five cells all the way to a crash. This
// file proves it. It sorts the cells into fleets by how they move, and checks that no two fleets can ever meet.

// maxFleetPeriod is the longest cycle that is looked for in a part of a world.
const maxFleetPeriod = 2 * maxSteadyPeriod

// velocity is a shift in so many generations, in lowest terms. What stays in place has no shift in 1.
type velocity struct {
	shift       Point
	generations int
}

// fleet is cells that repeat together.
type fleet struct {
	velocity
	reach Rect // it holds the cells in every generation to come, if it moves along at the velocity
}

// fliesApart reports whether a world on the plane is nothing but two or more fleets that will never meet.
// It may miss that while they are still near each other.
func fliesApart(w *World) bool {
	tilesOf := map[velocity][]Point{}
	for _, group := range touchingTiles(w) {
		f, ok := fleetIn(w, group)
		if !ok {
			return false
		}
		tilesOf[f.velocity] = append(tilesOf[f.velocity], group...)
	}
	var fleets []fleet
	for _, tiles := range tilesOf {
		f, ok := fleetIn(w, tiles)
		if !ok || slices.ContainsFunc(fleets, f.mayMeet) {
			return false
		}
		fleets = append(fleets, f)
	}
	return len(fleets) > 1
}

// touchingTiles returns the top left of each tile that has a live cell, in groups that touch.
func touchingTiles(w *World) [][]Point {
	left := maps.Collect(w.Blocks(w.Bounds(), TileSide))
	var groups [][]Point
	for first := range left {
		delete(left, first)
		group := []Point{first}
		for i := 0; i < len(group); i++ {
			parallel.YieldEvery(tilesPerYield, i)
			for _, direction := range directions {
				neighbor := group[i].Add(direction.Mul(TileSide))
				if left[neighbor] > 0 {
					delete(left, neighbor)
					group = append(group, neighbor)
				}
			}
		}
		groups = append(groups, group)
	}
	return groups
}

// fleetIn runs the cells of some tiles alone, and reports whether they are in a cycle already.
func fleetIn(w *World, tiles []Point) (fleet, bool) {
	part := w.Blank()
	for i, origin := range tiles {
		parallel.YieldEvery(tilesPerYield, i)
		for strip := range w.Within(Rect{Max: Pt(TileSide, TileSide)}.Add(origin)) {
			_ = part.Add(strip) // it fitted in w
		}
	}
	outcome := Settle(part, maxFleetPeriod)
	if outcome.Ending == Running || outcome.Since != part.generation {
		return fleet{}, false
	}
	// In one period the cells spread by at most a square a generation, and the block moves on by the shift.
	reach := part.Bounds().Inset(-outcome.Period - Distance(outcome.Shift))
	common := gcd(outcome.Period, gcd(outcome.Shift.X, outcome.Shift.Y))
	return fleet{velocity: velocity{shift: outcome.Shift.Div(common), generations: outcome.Period / common}, reach: reach}, true
}

// mayMeet reports false if there is a gap between two fleets, across or down, that never narrows.
func (f fleet) mayMeet(other fleet) bool {
	// Cells affect each other from two squares away.
	a := f.reach.Inset(-1)
	b := other.reach.Inset(-1)
	drift := other.shift.Mul(f.generations).Sub(f.shift.Mul(other.generations)) // which way b moves, as seen from a
	apartAcross := a.Max.X <= b.Min.X && drift.X >= 0 || b.Max.X <= a.Min.X && drift.X <= 0
	apartDown := a.Max.Y <= b.Min.Y && drift.Y >= 0 || b.Max.Y <= a.Min.Y && drift.Y <= 0
	return !apartAcross && !apartDown
}

// gcd returns the greatest common divisor, which is never negative.
func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}
