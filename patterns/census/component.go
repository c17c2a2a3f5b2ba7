package census

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/engine/parallel"
)

// components is a world split into its connected components: sets of cells that touch, by a side or a corner.
type components struct {
	index   *cellIndex
	cells   []cellList // of each component; in reading order, unless it is too large to be looked into
	indexOf []int32    // the component of each cell, by its number in the index
}

// findComponents does a breadth-first search from each cell that no earlier search has reached.
func findComponents(w *engine.World) components {
	c := components{index: newCellIndex(w), indexOf: make([]int32, w.Population())}
	room := make(cellList, 0, len(c.indexOf)) // the components share it
	for first := range w.Cells() {
		if !c.index.take(first) {
			continue
		}
		found := c.spread(append(room, first))
		room = found[len(found):]
		if len(found) <= maxClusterCells {
			parallel.SortFunc(found, engine.ReadingOrder)
		}
		c.cells = append(c.cells, slices.Clip(found))
	}
	return c
}

// spread appends to one cell the rest of a new component.
func (c components) spread(found cellList) cellList {
	for i := 0; i < len(found); i++ {
		parallel.YieldEvery(cellsPerYield, i)
		number, _ := c.index.number(found[i])
		c.indexOf[number] = int32(len(c.cells))
		before := len(found)
		found = c.index.takeNear(found, found[i], 1)
		// For a component that goes right round a wrapping board, the order decides where it is cut open.
		if c.index.space.Edge == engine.Wrap && len(found) <= maxClusterCells {
			slices.SortFunc(found[before:], engine.ReadingOrder)
		}
	}
	return found
}

// at returns the index of the component on the square that another stands for, or false if there is none.
func (c components) at(square engine.Point) (index int, ok bool) {
	number, alive := c.index.number(square)
	if !alive {
		return 0, false
	}
	return int(c.indexOf[number]), true
}

// find returns the index of the component that is exactly some cells, in reading order, moved by shift.
func (c components) find(cells cellList, shift engine.Point) (index int, ok bool) {
	first := cells[0].Add(shift)
	index, alive := c.at(first)
	if !alive {
		return 0, false
	}
	found := c.cells[index]
	return index, c.index.onBoard(found[0]) == c.index.onBoard(first) && found.sameShape(cells)
}
