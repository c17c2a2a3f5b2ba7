package census

import (
	"iter"
	"slices"

	"lifelesson/engine"
	"lifelesson/engine/parallel"
)

// interactionReach is how far apart two cells can be and still share a neighbor.
const interactionReach = 2

// cluster is parts that are near enough to affect each other.
type cluster []part

// clusters does a breadth-first search from each part that no earlier search has reached.
func clusters(w *engine.World) iter.Seq[cluster] {
	return func(yield func(cluster) bool) {
		parts, partAt := findParts(w)
		search := clusterSearch{world: w, parts: parts, partAt: partAt, reached: make([]bool, len(parts))}
		for i := range parts {
			if !search.reached[i] && !yield(search.from(i)) {
				return
			}
		}
	}
}

type clusterSearch struct {
	world   *engine.World
	parts   []part
	partAt  squareIndex
	reached []bool // for each part

	searched int // cells so far
}

// from returns the cluster that one part is in.
func (s *clusterSearch) from(first int) cluster {
	space := s.world.Space()
	found := cluster{s.parts[first]}
	s.reached[first] = true
	for i := 0; i < len(found); i++ {
		for _, cell := range found[i].cells {
			parallel.YieldEvery(cellsPerYield, s.searched)
			s.searched++
			for near := range s.world.Near(cell, interactionReach) {
				index, _ := s.partAt.get(space.Locate(near))
				if !s.reached[index] {
					s.reached[index] = true
					found = append(found, s.parts[index].broughtTo(near, space))
				}
			}
		}
	}
	return found
}

// broughtTo returns a part moved so that it has a cell at near, which must stand for one of its squares.
// Under wrap, that brings it round to this side of the edge. Otherwise it stays where it is.
func (p part) broughtTo(near engine.Point, space engine.Space) part {
	square := space.Locate(near)
	same := slices.IndexFunc(p.cells, func(cell engine.Point) bool { return space.Locate(cell) == square })
	p.cells = p.cells.moved(near.Sub(p.cells[same]))
	return p
}

func (c cluster) population() int {
	population := 0
	for _, p := range c {
		population += len(p.cells)
	}
	return population
}

func (c cluster) cells() cellList {
	cells := make(cellList, 0, c.population())
	for i, p := range c {
		parallel.YieldEvery(cellsPerYield, i)
		cells = append(cells, p.cells...)
	}
	return cells
}
