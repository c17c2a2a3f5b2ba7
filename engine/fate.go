package engine

import (
	"iter"
	"math/bits"
)

// Fate is what the next step does to a square.
type Fate uint8

// The four fates.
const (
	StaysEmpty Fate = iota
	Survives
	Dies
	Born
)

func (f Fate) String() string { return [...]string{"empty", "survives", "dies", "born"}[f] }

// Reason is why a cell dies, or why an empty square misses a birth that the rule would give it.
type Reason uint8

// The reasons. ByRule covers every other fate, and a death between two counts that survive.
const (
	ByRule Reason = iota
	Lonely
	Crowded
	OnEdge
)

func (r Reason) String() string { return [...]string{"rule", "lonely", "crowded", "edge"}[r] }

// Cell describes one square in the present generation.
type Cell struct {
	At        Point
	Alive     bool
	Neighbors int
	Fate      Fate
	Reason    Reason
}

// Blocked reports whether the square would be born, but for the dead ring.
func (c Cell) Blocked() bool { return !c.Alive && c.Reason == OnEdge }

// Judge decides the fate of a square. It is the only place that does.
func (r Rule) Judge(alive bool, neighbors int, onRing bool) Cell {
	cell := Cell{Alive: alive, Neighbors: neighbors}
	lives := r.Next(alive, neighbors)
	switch {
	case onRing && (alive || lives):
		cell.Reason, lives = OnEdge, false
	case !alive || lives || r.Survival == 0:
	case neighbors < bits.TrailingZeros16(uint16(r.Survival)):
		cell.Reason = Lonely
	case neighbors >= bits.Len16(uint16(r.Survival)):
		cell.Reason = Crowded
	}
	switch {
	case alive && lives:
		cell.Fate = Survives
	case alive:
		cell.Fate = Dies
	case lives:
		cell.Fate = Born
	}
	return cell
}

// Inspect returns the count and fate of the square at p.
func (w *World) Inspect(p Point) Cell {
	cell := w.rule.Judge(w.Alive(p), len(w.LiveNeighbors(p)), w.space.OnRing(p))
	cell.At = p
	return cell
}

// LiveNeighbors returns the live cells that touch p.
func (w *World) LiveNeighbors(p Point) (live []Point) {
	for _, q := range w.space.Neighbors(p) {
		if w.Alive(q) {
			live = append(live, q)
		}
	}
	return live
}

// Fates yields every cell that is alive or about to be born, in reading order.
func (w *World) Fates() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		either := w.Clone()
		// These fail only at a limit, where there is no next generation to add.
		if either.Step() == nil {
			_ = either.Paste(w, Point{})
		}
		for p := range either.Cells() {
			if !yield(w.Inspect(p)) {
				return
			}
		}
	}
}
