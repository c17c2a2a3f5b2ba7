package census

import (
	"cmp"
	"slices"
	"sync"

	"lifelesson/engine"
	"lifelesson/patterns"
)

// portrait is a catalog entry in one phase and orientation. Its largest piece comes first.
type portrait struct {
	entry  *patterns.Entry
	pieces []piece
	cells  int
}

// portraits indexes every portrait by the key of its largest piece.
var portraits = sync.OnceValue(func() map[string][]portrait {
	index := map[string][]portrait{}
	for i, entry := range patterns.Catalog() {
		if !entry.Nameable() {
			continue
		}
		w, seen := entry.Shape(), map[string]bool{}
		body := w.Bounds().Inset(-2)
		for range max(entry.Period, 1) {
			pieces, _ := piecesOf(w)
			if entry.Kind == patterns.Gun { // leave out the gliders that have left it
				pieces = slices.DeleteFunc(pieces, func(p piece) bool {
					return slices.ContainsFunc(p, func(cell engine.Point) bool { return !cell.In(body) })
				})
			}
			slices.SortStableFunc(pieces, func(a, b piece) int { return cmp.Compare(len(b), len(a)) })
			for orientation := range 8 {
				p := portrait{entry: &patterns.Catalog()[i]}
				for _, part := range pieces {
					p.pieces, p.cells = append(p.pieces, part.oriented(orientation)), p.cells+len(part)
				}
				if whole := slices.Concat(p.pieces...).key(); !seen[whole] {
					seen[whole], index[p.pieces[0].key()] = true, append(index[p.pieces[0].key()], p)
				}
			}
			_ = w.Step() // far below the board limit
		}
	}
	return index
})

// oriented returns a piece flipped in up to three ways, one for each bit of orientation.
func (p piece) oriented(orientation int) piece {
	turned := slices.Clone(p)
	for i, cell := range turned {
		if orientation&4 != 0 {
			cell = engine.Pt(cell.Y, cell.X)
		}
		turned[i] = engine.Pt(cell.X*(1-orientation&1*2), cell.Y*(1-orientation&2))
	}
	slices.SortFunc(turned, engine.ReadingOrder)
	return turned
}

// sighting is a portrait that the board holds, and the board's pieces that it is made of.
type sighting struct {
	portrait
	at     engine.Point // how far it is from the portrait
	claims []int
}

// sightings finds the catalog's objects among some pieces, largest first. They may overlap.
func sightings(space engine.Space, pieces []piece, owner map[engine.Point]int) (found []sighting) {
	for _, anchor := range pieces {
	candidates:
		for _, p := range portraits()[anchor.key()] {
			s := sighting{portrait: p, at: anchor[0].Sub(p.pieces[0][0])}
			for _, part := range p.pieces {
				first := space.Locate(part[0].Add(s.at))
				i, alive := owner[first]
				if !alive || space.Locate(pieces[i][0]) != first || len(pieces[i]) != len(part) || pieces[i].key() != part.key() {
					continue candidates
				}
				s.claims = append(s.claims, i)
			}
			found = append(found, s)
		}
	}
	slices.SortStableFunc(found, func(a, b sighting) int { return cmp.Compare(b.cells, a.cells) })
	return found
}
