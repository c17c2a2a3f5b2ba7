package census

import (
	"cmp"
	"slices"

	"lifelesson/engine"
	"lifelesson/engine/parallel"
	"lifelesson/patterns"
)

// template is a catalog entry in one phase and orientation.
type template struct {
	entry      *patterns.Entry
	components []cellList // largest first
	population int
	bounds     engine.Rect
}

// templates indexes every template by the shape of its largest component.
var templates = parallel.Lazy(func() map[string][]template {
	index := map[string][]template{}
	catalog := patterns.Catalog()
	for i := range catalog {
		if !catalog[i].Nameable() {
			continue
		}
		for _, t := range templatesOf(&catalog[i]) {
			shape := t.components[0].shapeKey()
			index[shape] = append(index[shape], t)
		}
	}
	return index
})

// gunMargin is how far a gun's own cells stray from where they start.
const gunMargin = 2

// templatesOf returns an entry in every phase and orientation, without repeats.
func templatesOf(entry *patterns.Entry) []template {
	var all []template
	seen := map[string]bool{}
	w := entry.Shape()
	body := w.Bounds().Inset(-gunMargin)
	for range max(entry.Period, 1) {
		phase := findComponents(w).cells
		if entry.Kind == patterns.Gun {
			// Leave out the gliders that have left it.
			phase = slices.DeleteFunc(phase, func(cells cellList) bool { return !allInside(cells, body) })
		}
		slices.SortStableFunc(phase, func(a, b cellList) int { return cmp.Compare(len(b), len(a)) })
		for _, o := range orientations {
			parallel.Yield()
			t := newTemplate(entry, phase, o)
			shape := t.cells().shapeKey()
			if !seen[shape] {
				seen[shape] = true
				all = append(all, t)
			}
		}
		_ = w.Step() // far below the board limit
	}
	return all
}

func allInside(cells cellList, r engine.Rect) bool {
	for _, cell := range cells {
		if !cell.In(r) {
			return false
		}
	}
	return true
}

func newTemplate(entry *patterns.Entry, components []cellList, o orientation) template {
	t := template{entry: entry}
	for _, cells := range components {
		t.components = append(t.components, cells.oriented(o))
		t.population += len(cells)
	}
	t.bounds = t.cells().bounds()
	return t
}

func (t template) cells() cellList { return slices.Concat(t.components...) }
