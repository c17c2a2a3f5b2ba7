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
		board := findComponents(w)
		parts, partOf := findParts(w, board)
		board.index.putBack()
		search := clusterSearch{board: board, parts: parts, partOf: partOf, reached: make([]bool, len(parts))}
		for i := range parts {
			if !search.reached[i] && !yield(search.from(i)) {
				return
			}
		}
	}
}

type clusterSearch struct {
	board   components
	parts   []part
	partOf  []int32 // for each component
	reached []bool  // for each part

	searched int      // cells so far
	near     cellList // room for the cells near one
}

// from returns the cluster that one part is in.
func (s *clusterSearch) from(first int) cluster {
	found := cluster{s.parts[first]}
	s.reached[first] = true
	for i := 0; i < len(found); i++ {
		for _, cell := range found[i].cells {
			parallel.YieldEvery(cellsPerYield, s.searched)
			s.searched++
			s.near = s.board.index.takeNear(s.near[:0], cell, interactionReach)
			for _, near := range s.near {
				component, _ := s.board.at(near)
				index := s.partOf[component]
				if !s.reached[index] {
					s.reached[index] = true
					found = append(found, s.parts[index].broughtTo(near, s.board.index))
				}
			}
		}
	}
	return found
}

// broughtTo returns a part moved so that it has a cell at near, which must stand for one of its squares.
// Under wrap, that brings it round to this side of the edge. Otherwise it stays where it is.
func (p part) broughtTo(near engine.Point, index *cellIndex) part {
	// A part that is too large to be looked into can be anywhere.
	if index.space.Edge != engine.Wrap || len(p.cells) > maxClusterCells {
		return p
	}
	square := index.onBoard(near)
	same := slices.IndexFunc(p.cells, func(cell engine.Point) bool { return index.onBoard(cell) == square })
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
