package census

import (
	"cmp"
	"slices"

	"lifelesson/engine"
	"lifelesson/engine/parallel"
	"lifelesson/patterns"
)

// part is one object from the catalog, or else one component that belongs to none.
type part struct {
	entry *patterns.Entry // nil if it has no name
	cells cellList
}

// findParts gathers the components of a world into parts, and returns the part that each is in.
// Where two matches want one component, the larger wins, so that a gun's blocks are not counted as blocks.
func findParts(w *engine.World, board components) (parts []part, partOf []int32) {
	var matches []match
	if w.Rule() == engine.Life {
		matches = findMatches(board)
	}
	used := make([]bool, len(board.cells))
	partOf = make([]int32, len(board.cells))
	for _, m := range matches {
		parallel.Yield()
		if slices.ContainsFunc(m.components, func(i int) bool { return used[i] }) || !m.worksIn(w) {
			continue
		}
		for _, i := range m.components {
			used[i] = true
			partOf[i] = int32(len(parts))
		}
		parts = append(parts, part{entry: m.template.entry, cells: m.cells()})
	}
	for i, cells := range board.cells {
		parallel.YieldEvery(cellsPerYield, i)
		if !used[i] {
			partOf[i] = int32(len(parts))
			parts = append(parts, part{cells: cells})
		}
	}
	return parts, partOf
}

// match is a place where the board holds a template.
type match struct {
	template   template
	shift      engine.Point // from the template to the board
	components []int        // the indexes of the board's components that it is made of
}

func (m match) cells() cellList { return m.template.cells().moved(m.shift) }

// componentsPerYield is low because a common shape, such as a block, starts hundreds of templates.
const componentsPerYield = 4

// findMatches finds the catalog's objects on a board, largest first. They may overlap.
func findMatches(board components) []match {
	var matches []match
	for i, cells := range board.cells {
		parallel.YieldEvery(componentsPerYield, i)
		if len(cells) > maxClusterCells {
			continue
		}
		for _, t := range templates()[cells.shapeKey()] {
			shift := cells[0].Sub(t.components[0][0])
			if m, ok := matchAt(board, t, i, shift); ok {
				matches = append(matches, m)
			}
		}
	}
	parallel.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.template.population, a.template.population) })
	return matches
}

// matchAt reports whether the board has the other components of a template, moved by shift, beside its first.
func matchAt(board components, t template, first int, shift engine.Point) (match, bool) {
	var others []int
	for _, cells := range t.components[1:] {
		index, ok := board.find(cells, shift)
		if !ok {
			return match{}, false
		}
		others = append(others, index)
	}
	return match{template: t, shift: shift, components: append(others, first)}, true
}
