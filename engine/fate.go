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

var fateNames = [...]string{StaysEmpty: "empty", Survives: "survives", Dies: "dies", Born: "born"}

// String returns the fate's name for scripts.
func (f Fate) String() string { return fateNames[f] }

// Reason is why a cell dies, or why an empty square misses a birth that the rule would give it.
type Reason uint8

// The reasons. ByRule covers every other fate, and a death between two counts that survive.
const (
	ByRule Reason = iota
	Lonely
	Crowded
	OnEdge
)

var reasonNames = [...]string{ByRule: "rule", Lonely: "lonely", Crowded: "crowded", OnEdge: "edge"}

// String returns the reason's name for scripts.
func (r Reason) String() string { return reasonNames[r] }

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
	case alive && onRing:
		cell.Fate = Dies
		cell.Reason = OnEdge
	case alive && lives:
		cell.Fate = Survives
	case alive:
		cell.Fate = Dies
		cell.Reason = r.causeOfDeath(neighbors)
	case lives && onRing:
		cell.Fate = StaysEmpty
		cell.Reason = OnEdge
	case lives:
		cell.Fate = Born
	default:
		cell.Fate = StaysEmpty
	}
	return cell
}

// causeOfDeath says why a cell with a count that does not survive dies.
func (r Rule) causeOfDeath(neighbors int) Reason {
	switch {
	case r.Survival == 0: // no count would have been enough, or too many
		return ByRule
	case neighbors < r.Survival.least():
		return Lonely
	case neighbors > r.Survival.most():
		return Crowded
	}
	return ByRule
}

// Inspect returns the count and fate of the square at p.
func (w *World) Inspect(p Point) Cell {
	cell := w.rule.Judge(w.Alive(p), w.countNeighbors(p), w.space.OnRing(p))
	cell.At = p
	return cell
}

// countNeighbors looks up one tile, where that holds all the neighbors.
func (w *World) countNeighbors(p Point) int {
	around := Square(p).Inset(-1)
	if w.tree != nil || tileKey(around.Min) != tileKey(p.Add(Pt(1, 1))) || !around.In(w.space.Rect()) {
		return len(w.LiveNeighbors(p))
	}
	t := w.byKey[tileKey(p)]
	if t == nil {
		return 0
	}
	rows := t.cells[w.now][around.Min.Y&tileMask:]
	left := around.Min.X & tileMask
	return bits.OnesCount64(rows[0]>>left&0b111) + bits.OnesCount64(rows[1]>>left&0b101) + bits.OnesCount64(rows[2]>>left&0b111)
}

// LiveNeighbors returns the live cells that touch p.
func (w *World) LiveNeighbors(p Point) []Point {
	var live []Point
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
		// Lay this generation over the next. This fails only at the memory limit, where there is no next to add.
		both := w.cloneAsTiles()
		if err := both.prepareTiles(); err == nil {
			both.stepAwakeTiles()
			_ = both.Paste(w, Point{})
		}
		for p := range both.Cells() {
			if !yield(w.Inspect(p)) {
				return
			}
		}
	}
}
