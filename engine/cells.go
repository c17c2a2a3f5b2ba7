package engine

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"
)

// Strip is up to 64 cells of one row. Bit i is the cell i squares to the right of At.
type Strip struct {
	At   Point
	Bits uint64
}

// Rect returns the smallest block that holds the strip's cells.
func (s Strip) Rect() Rect {
	return Rect{Min: Pt(bits.TrailingZeros64(s.Bits), 0), Max: Pt(bits.Len64(s.Bits), 1)}.Add(s.At)
}

// Cells yields the strip's live cells from left to right.
func (s Strip) Cells() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for rest := s.Bits; rest != 0; rest &= rest - 1 {
			if !yield(Pt(s.At.X+bits.TrailingZeros64(rest), s.At.Y)) {
				return
			}
		}
	}
}

// ReadingOrder compares two squares by row, then by column.
func ReadingOrder(a, b Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }

// Strips yields the live cells a word at a time, in reading order.
func (w *World) Strips() iter.Seq[Strip] {
	return func(yield func(Strip) bool) {
		tiles := slices.SortedFunc(slices.Values(w.tiles), func(a, b *tile) int { return ReadingOrder(a.key, b.key) })
		for len(tiles) > 0 {
			band := 1
			for band < len(tiles) && tiles[band].key.Y == tiles[0].key.Y {
				band++
			}
			for y := range int(tiles[0].lastY) + 1 {
				for _, t := range tiles[:band] {
					if row := t.cells[w.now][y]; row != 0 && !yield(Strip{t.origin().Add(Pt(0, y)), row}) {
						return
					}
				}
			}
			tiles = tiles[band:]
		}
	}
}

// Cells yields the live cells in reading order.
func (w *World) Cells() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for strip := range w.Strips() {
			for p := range strip.Cells() {
				if !yield(p) {
					return
				}
			}
		}
	}
}

// Within yields the live cells inside r, in no set order. Its cost follows the smaller of r and the world.
func (w *World) Within(r Rect) iter.Seq[Strip] {
	return func(yield func(Strip) bool) {
		for _, t := range w.tilesIn(r) {
			part := t.rect().Intersect(r).Sub(t.origin())
			columns := span(part.Min.X, part.Dx())
			for y := part.Min.Y; y < part.Max.Y; y++ {
				if row := t.cells[w.now][y] & columns; row != 0 && !yield(Strip{t.origin().Add(Pt(0, y)), row}) {
					return
				}
			}
		}
	}
}

func (w *World) tilesIn(r Rect) (tiles []*tile) {
	keys := Rect{Min: keyOf(r.Min), Max: keyOf(r.Max).Add(Pt(1, 1))}
	if float64(keys.Dx())*float64(keys.Dy()) > float64(len(w.tiles)) {
		return slices.DeleteFunc(slices.Clone(w.tiles), func(t *tile) bool { return !t.rect().Overlaps(r) })
	}
	for key := range Squares(keys) {
		if t := w.byKey[key]; t != nil && t.rect().Overlaps(r) {
			tiles = append(tiles, t)
		}
	}
	return tiles
}

// Paste adds the live cells of another world, moved by shift. It stops at the first that does not fit.
func (w *World) Paste(other *World, shift Point) error {
	for strip := range other.Strips() {
		if err := w.Add(Strip{strip.At.Add(shift), strip.Bits}); err != nil {
			return err
		}
	}
	return nil
}

// Lacks returns those cells of a strip, from Strips or Within of any world, that are not alive in w.
func (w *World) Lacks(s Strip) Strip { return Strip{s.At, s.Bits &^ w.wordAt(s.At)} }

// Differences returns the squares that are alive in just one of two worlds, in reading order.
func Differences(a, b *World) (squares []Point) {
	for _, pair := range [2][2]*World{{a, b}, {b, a}} {
		for strip := range pair[0].Strips() {
			squares = slices.AppendSeq(squares, pair[1].Lacks(strip).Cells())
		}
	}
	slices.SortFunc(squares, ReadingOrder)
	return squares
}

// Turnover returns how many cells the last step gave birth to and killed. After an edit, both are 0.
func (w *World) Turnover() (births, deaths int) {
	for _, t := range w.tiles {
		if t.edited != 0 {
			return 0, 0
		}
		for y, row := range t.cells[w.now][:int(t.lastY)+1] {
			before := t.cells[w.now^1][y]
			births, deaths = births+bits.OnesCount64(row&^before), deaths+bits.OnesCount64(before&^row)
		}
	}
	return births, deaths
}

// Erase kills every cell inside r.
func (w *World) Erase(r Rect) {
	for _, strip := range slices.Collect(w.Within(r)) {
		w.flip(w.byKey[keyOf(strip.At)], strip.At.Y&63, strip.Bits)
	}
}

// Bytes returns the memory that the world holds.
func (w *World) Bytes() int { return len(w.tiles) * tileBytes }

// Near yields the live cells within reach of p, p among them. Under wrap, it yields those across the edge
// as if the board went on.
func (w *World) Near(p Point, reach int) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		block := Square(p).Inset(-reach)
		if t := w.byKey[keyOf(p)]; t != nil && block.In(t.rect()) && block.In(w.space.Rect()) {
			for y := block.Min.Y; y < block.Max.Y; y++ {
				for q := range (Strip{Pt(t.origin().X, y), t.cells[w.now][y&63] & span(block.Min.X&63, block.Dx())}).Cells() {
					if !yield(q) {
						return
					}
				}
			}
			return
		}
		for q := range Squares(block) {
			if w.Alive(w.space.Locate(q)) && !yield(q) {
				return
			}
		}
	}
}
