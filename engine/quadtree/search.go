package quadtree

import (
	"cmp"
	"image"
	"iter"
	"slices"
)

// Search yields tiles, roughly the nearest to p first. It passes over each node whose live cells lie in a block that
// wanted turns down, so a caller that wants less as it finds more sees few of them.
func (t Tree) Search(p image.Point, wanted func(image.Rectangle) bool) iter.Seq[Placed] {
	return func(yield func(Placed) bool) {
		if t.root != nil {
			t.placedRoot().search(p, wanted, yield)
		}
	}
}

func (p Placed) search(from image.Point, wanted func(image.Rectangle) bool, yield func(Placed) bool) (more bool) {
	if !wanted(p.Node.bounds.Add(p.At)) {
		return true
	}
	if p.Node.level == TileLevel {
		return yield(p)
	}
	var quarters []Placed
	for i, quarter := range p.Node.quarters {
		if quarter != nil {
			quarters = append(quarters, p.quarter(i))
		}
	}
	slices.SortFunc(quarters, func(a, b Placed) int { return cmp.Compare(a.gapTo(from), b.gapTo(from)) })
	for _, quarter := range quarters {
		if !quarter.search(from, wanted, yield) {
			return false
		}
	}
	return true
}

// gapTo returns the columns plus the rows between a square and the bounds of a node's cells.
func (p Placed) gapTo(square image.Point) int {
	r := p.Node.bounds.Add(p.At)
	return max(r.Min.X-square.X, square.X-r.Max.X+1, 0) + max(r.Min.Y-square.Y, square.Y-r.Max.Y+1, 0)
}
