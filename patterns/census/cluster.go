package census

import (
	"slices"

	"lifelesson/engine"
)

// interactionReach is how far apart two cells can be and still share a neighbor.
const interactionReach = 2

// How hard a census looks at a cluster.
const (
	maxClusterCells   = 5000 // a larger one is taken to be changing
	independenceSteps = 4
	maxPeriod         = 64
)

// cluster is parts that are near enough to affect each other.
type cluster []part

// findClusters does a breadth-first search from each part that no earlier search has reached.
func findClusters(w *engine.World) []cluster {
	parts, partAt := findParts(w)
	search := clusterSearch{world: w, parts: parts, partAt: partAt, reached: make([]bool, len(parts))}
	var clusters []cluster
	for i := range parts {
		if !search.reached[i] {
			clusters = append(clusters, search.from(i))
		}
	}
	return clusters
}

type clusterSearch struct {
	world   *engine.World
	parts   []part
	partAt  map[engine.Point]int
	reached []bool // for each part
}

// from returns the cluster that one part is in.
func (s *clusterSearch) from(first int) cluster {
	space := s.world.Space()
	found := cluster{s.parts[first]}
	s.reached[first] = true
	for i := 0; i < len(found); i++ {
		for _, cell := range found[i].cells {
			for near := range s.world.Near(cell, interactionReach) {
				index := s.partAt[space.Locate(near)]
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

func (c cluster) cells() cellList {
	var cells cellList
	for _, p := range c {
		cells = append(cells, p.cells...)
	}
	return cells
}

// objects counts the cluster's named parts apart, and all its other cells as one object.
// If those do not leave each other alone, the whole cluster is one object.
func (c cluster) objects(rule engine.Rule) []Object {
	whole := c.cells()
	if len(whole) > maxClusterCells {
		return []Object{changing}
	}
	var objects []Object
	var apart []*engine.World
	var unnamed cellList
	for _, p := range c {
		if p.entry == nil {
			unnamed = append(unnamed, p.cells...)
			continue
		}
		objects = append(objects, Object{Entry: p.entry})
		apart = append(apart, p.cells.world(rule))
	}
	apart = append(apart, unnamed.world(rule))
	if !independent(whole.world(rule), apart) {
		return []Object{behaviorOf(whole.world(rule))}
	}
	if len(unnamed) > 0 {
		objects = append(objects, behaviorOf(unnamed.world(rule)))
	}
	return objects
}

// independent reports whether the parts, each run alone, add up to the whole for some generations. It steps them all.
func independent(whole *engine.World, parts []*engine.World) bool {
	for range independenceSteps {
		sum := whole.Blank()
		for _, part := range parts {
			if err := part.Step(); err != nil {
				return false
			}
			if err := sum.Paste(part, engine.Point{}); err != nil {
				return false
			}
		}
		if err := whole.Step(); err != nil {
			return false
		}
		if !whole.Equal(sum) {
			return false
		}
	}
	return true
}

// behaviorOf describes cells that have no name by their cycle, if they are in it already.
func behaviorOf(w *engine.World) Object {
	outcome := engine.Settle(w, maxPeriod)
	if outcome.Since > 0 {
		return changing
	}
	return Object{Ending: outcome.Ending, Period: outcome.Period}
}
