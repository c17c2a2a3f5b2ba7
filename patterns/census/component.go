package census

import (
	"lifelesson/engine"
	"lifelesson/engine/parallel"
)

// components is a world split into its connected components: sets of cells that touch, by a side or a corner.
type components struct {
	space   engine.Space
	cells   []cellList  // of each component, in reading order
	indexOf squareIndex // the component on each live square of the board
}

// findComponents does a breadth-first search from each cell that no earlier search has reached.
func findComponents(w *engine.World) components {
	c := components{space: w.Space(), indexOf: squareIndex{}}
	for first := range w.Cells() {
		if _, reached := c.indexOf.get(first); reached {
			continue
		}
		index := len(c.cells)
		found := cellList{first}
		c.indexOf.set(first, index)
		for i := 0; i < len(found); i++ {
			parallel.YieldEvery(cellsPerYield, i)
			for near := range w.Near(found[i], 1) {
				square := c.space.Locate(near)
				if _, reached := c.indexOf.get(square); !reached {
					found = append(found, near)
					c.indexOf.set(square, index)
				}
			}
		}
		parallel.SortFunc(found, engine.ReadingOrder)
		c.cells = append(c.cells, found)
	}
	return c
}

// find returns the index of the component that is exactly some cells, in reading order, moved by shift.
func (c components) find(cells cellList, shift engine.Point) (index int, ok bool) {
	first := c.space.Locate(cells[0].Add(shift))
	index, alive := c.indexOf.get(first)
	if !alive {
		return 0, false
	}
	found := c.cells[index]
	same := c.space.Locate(found[0]) == first && len(found) == len(cells) && found.shapeKey() == cells.shapeKey()
	return index, same
}
