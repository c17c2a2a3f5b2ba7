// Package census counts the objects on a board, and names those that the catalog has.
//
// It splits the cells into connected components (component.go), and matches those against the catalog (template.go
// and match.go). Then it gathers whatever is near enough to interact into clusters, and runs each cluster for a few
// generations, to see whether its parts really are separate objects (cluster.go and classify.go). Everything is judged
// under the board's own rule and edge (edge.go).
package census

import (
	"cmp"
	"fmt"
	"slices"

	"lifelesson/engine"
	"lifelesson/patterns"
)

// Object is a kind of thing on a board: an entry of the catalog, or else a behavior.
type Object struct {
	Entry  *patterns.Entry // nil for what the catalog does not have; the other fields then describe it
	Ending engine.Ending   // Running for cells that are still changing
	Period int
}

// changing is the object for cells that have not settled. It is the zero Object.
var changing = Object{Ending: engine.Running}

// ID returns the object's name for scripts.
func (o Object) ID() string {
	if o.Entry != nil {
		return o.Entry.ID
	}
	switch o.Ending {
	case engine.Still:
		return "other-still-life"
	case engine.Oscillates:
		return fmt.Sprintf("other-oscillator-p%d", o.Period)
	case engine.Travels:
		return fmt.Sprintf("other-spaceship-p%d", o.Period)
	default:
		return "changing"
	}
}

// Tally is how many of an object there are.
type Tally struct {
	Object
	Count int
}

// bytesPerCell is the most memory that a census holds for each live cell, which is when no two touch.
const bytesPerCell = 256

// CellLimit returns the most cells that a census of w can take, for it and w together to fit engine.MemoryLimit.
// It is 0 for a vast world.
func CellLimit(w *engine.World) int { return max(engine.MemoryLimit()-w.Bytes(), 0) / bytesPerCell }

// Of counts the objects on a board, commonest first, and then by ID. It does not change w.
// The catalog is of Life, so under another rule no object has an entry. The caller keeps w within CellLimit.
func Of(w *engine.World) []Tally {
	w = w.AsTiles()
	c := newClassifier(w)
	counts := c.count(w)
	if counts[changing] > 0 {
		if settled, ok := c.recountIfSettled(); ok {
			counts = settled
		}
	}

	var tallies []Tally
	for object, count := range counts {
		tallies = append(tallies, Tally{Object: object, Count: count})
	}
	slices.SortFunc(tallies, func(a, b Tally) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.ID(), b.ID()))
	})
	return tallies
}
