// Package census counts the objects on a board, and names those that the catalog has.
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
	Entry  *patterns.Entry
	Ending engine.Ending // Running for cells that are still changing
	Period int
}

// ID returns the object's name for scripts.
func (o Object) ID() string {
	switch {
	case o.Entry != nil:
		return o.Entry.ID
	case o.Ending == engine.Still:
		return "other-still-life"
	case o.Ending == engine.Oscillates:
		return fmt.Sprintf("other-oscillator-p%d", o.Period)
	case o.Ending == engine.Travels:
		return fmt.Sprintf("other-spaceship-p%d", o.Period)
	}
	return "changing"
}

// Tally is how many of an object there are.
type Tally struct {
	Object
	Count int
}

// How hard a census looks at cells that it cannot name.
const (
	longestPeriod  = 64
	largestUnnamed = 5000
)

// unit is one named object, or one piece that has no name.
type unit struct {
	entry *patterns.Entry
	cells piece
}

// Of counts the objects on a board, commonest first.
func Of(w *engine.World) (tallies []Tally) {
	counts, known := map[Object]int{}, map[string][]Object{}
	units, owner := unitsOf(w)
	for _, group := range groupsOf(w, units, owner) {
		if len(group) == 1 && group[0].entry != nil {
			counts[Object{Entry: group[0].entry}]++
			continue
		}
		key := cellsOf(group).key()
		if known[key] == nil {
			known[key] = objectsIn(group, w.Rule())
		}
		for _, object := range known[key] {
			counts[object]++
		}
	}
	for object, count := range counts {
		tallies = append(tallies, Tally{object, count})
	}
	slices.SortFunc(tallies, func(a, b Tally) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.ID(), b.ID())) })
	return tallies
}

// unitsOf names what it can, and says which unit each cell is in.
func unitsOf(w *engine.World) (units []unit, owner map[engine.Point]int) {
	pieces, owner := piecesOf(w)
	claimed := make([]bool, len(pieces))
	if w.Rule() == engine.Life {
		for _, s := range sightings(w.Space(), pieces, owner) {
			if slices.ContainsFunc(s.claims, func(i int) bool { return claimed[i] }) {
				continue
			}
			for _, i := range s.claims {
				claimed[i] = true
			}
			units = append(units, unit{s.entry, slices.Concat(s.pieces...).moved(s.at)})
		}
	}
	for i, p := range pieces {
		if !claimed[i] {
			units = append(units, unit{cells: p})
		}
	}
	for i, u := range units {
		for _, cell := range u.cells {
			owner[w.Space().Locate(cell)] = i
		}
	}
	return units, owner
}

// groupsOf gathers units that are near enough to affect each other: those with cells two squares apart.
func groupsOf(w *engine.World, units []unit, owner map[engine.Point]int) (groups [][]unit) {
	taken := make([]bool, len(units))
	for first := range units {
		if taken[first] {
			continue
		}
		group := []unit{units[first]}
		taken[first] = true
		for i := 0; i < len(group); i++ {
			for _, cell := range group[i].cells {
				for near := range w.Near(cell, 2) {
					home := w.Space().Locate(near)
					if j := owner[home]; !taken[j] {
						// Under wrap, bring the unit round to this side of the edge.
						same := slices.IndexFunc(units[j].cells, func(p engine.Point) bool { return w.Space().Locate(p) == home })
						taken[j], group = true, append(group, unit{units[j].entry, units[j].cells.moved(near.Sub(units[j].cells[same]))})
					}
				}
			}
		}
		groups = append(groups, group)
	}
	return groups
}

func cellsOf(group []unit) (cells piece) {
	for _, u := range group {
		cells = append(cells, u.cells...)
	}
	return cells
}

// objectsIn counts a group's named units apart if they leave each other alone, and otherwise the group as one thing.
func objectsIn(group []unit, rule engine.Rule) (objects []Object) {
	whole := cellsOf(group)
	if len(whole) > largestUnnamed {
		return []Object{{}}
	}
	var parts []*engine.World
	var unnamed piece
	for _, u := range group {
		if u.entry == nil {
			unnamed = append(unnamed, u.cells...)
		} else {
			parts, objects = append(parts, u.cells.alone(rule)), append(objects, Object{Entry: u.entry})
		}
	}
	if !independent(whole.alone(rule), append(parts, unnamed.alone(rule))) {
		objects, unnamed = nil, whole
	}
	if len(unnamed) == 0 {
		return objects
	}
	if outcome := engine.Settle(unnamed.alone(rule), longestPeriod); outcome.Since == 0 {
		return append(objects, Object{Ending: outcome.Ending, Period: outcome.Period})
	}
	return append(objects, Object{})
}

// independent reports whether the parts, each run alone, add up to the whole for some generations.
func independent(whole *engine.World, parts []*engine.World) bool {
	for range 4 {
		sum := whole.Blank()
		for _, part := range parts {
			if part.Step() != nil || sum.Paste(part, engine.Point{}) != nil {
				return false
			}
		}
		if whole.Step() != nil || !whole.Equal(sum) {
			return false
		}
	}
	return true
}
