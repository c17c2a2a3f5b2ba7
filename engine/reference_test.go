package engine

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// reference is Life done the plain way, one cell at a time.
type reference struct {
	space Space
	rule  Rule
	live  map[Point]bool
}

func (r reference) counts() map[Point]int {
	counts := map[Point]int{}
	for p := range r.live {
		counts[p] += 0 // a live cell is listed even with no neighbors
		for dy := -1; dy <= 1; dy++ {
			for dx := -1; dx <= 1; dx++ {
				q := Pt(p.X+dx, p.Y+dy)
				if size := r.space.Size; r.space.Edge == Wrap {
					q = Pt((q.X+size.X)%size.X, (q.Y+size.Y)%size.Y)
				}
				if dx != 0 || dy != 0 {
					counts[q]++
				}
			}
		}
	}
	return counts
}

func (r reference) next() reference {
	live := map[Point]bool{}
	for p, n := range r.counts() {
		if size := r.space.Size; r.space.Edge == Dead && (p.X < 1 || p.Y < 1 || p.X > size.X-2 || p.Y > size.Y-2) {
			continue
		}
		if size := r.space.Size; r.space.Edge == Bounded && (p.X < 0 || p.Y < 0 || p.X >= size.X || p.Y >= size.Y) {
			continue
		}
		if r.live[p] && r.rule.Survival&(1<<n) != 0 || !r.live[p] && r.rule.Birth&(1<<n) != 0 {
			live[p] = true
		}
	}
	return reference{r.space, r.rule, live}
}

func (r reference) cells() []Point { return slices.SortedFunc(maps.Keys(r.live), ReadingOrder) }

func (r reference) world(t rapid.TB) *World {
	w, err := New(r.space, r.rule)
	must(t, err)
	for _, p := range r.cells() {
		must(t, w.Set(p, true))
	}
	return w
}

func (r reference) check(t rapid.TB, w *World) {
	t.Helper()
	if got := slices.Collect(w.Cells()); !slices.Equal(got, r.cells()) || w.Population() != len(got) {
		t.Fatalf("generation %d: got %v, want %v", w.Generation(), got, r.cells())
	}
}

var (
	sides = rapid.SampledFrom([]int{1, 2, 3, 5, 6, 10, 63, 64, 65, 70, 128, 129, 200})
	rules = rapid.OneOf(rapid.Just(Life), rapid.Custom(func(t *rapid.T) Rule {
		return Rule{
			Birth:    Counts(rapid.IntRange(0, 255).Draw(t, "birth") << 1), // never B0
			Survival: Counts(rapid.IntRange(0, 511).Draw(t, "survival")),
		}
	}))
)

// drawSquare favors the corners of tiles and of the world, where the stepping is hardest.
func drawSquare(t *rapid.T, space Space) Point {
	along := rapid.SampledFrom([]int{-64, -1, 0, 5, 32, 63, 64, 128})
	p := Pt(along.Draw(t, "x"), along.Draw(t, "y"))
	if space.HasSize() {
		return p.Mod(space.Rect())
	}
	return p
}

func drawReference(t *rapid.T) reference {
	r := reference{rule: rules.Draw(t, "rule"), live: map[Point]bool{}}
	r.space.Edge = rapid.SampledFrom([]Edge{Dead, Bounded, Wrap, Infinite}).Draw(t, "edge")
	if r.space.HasSize() {
		r.space.Size = Pt(sides.Draw(t, "width"), sides.Draw(t, "height"))
	}
	for range rapid.IntRange(1, 4).Draw(t, "patches") {
		center := drawSquare(t, r.space)
		cells := rapid.Uint64().Draw(t, "cells") * 0x9e3779b97f4a7c15 // spreads the bits of the small numbers that rapid favors
		for i := range 64 {
			p := center.Add(Pt(i%8-4, i/8-4))
			if r.space.HasSize() {
				p = p.Mod(r.space.Rect())
			}
			if cells>>i&1 != 0 {
				r.live[p] = true
			}
		}
	}
	return r
}

// board builds a Life world from rows such as "OOO/O../OO.".
func board(t rapid.TB, edge Edge, side int, rows string, at Point) *World {
	r := reference{Space{Edge: edge, Size: Pt(side, side)}, Life, map[Point]bool{}}
	for y, row := range strings.Split(rows, "/") {
		for x, square := range row {
			if square == 'O' {
				r.live[at.Add(Pt(x, y))] = true
			}
		}
	}
	return r.world(t)
}

func tutorial(t testing.TB, edge Edge) *World { return board(t, edge, 10, "OOO/O../OO.", Pt(3, 3)) }

func glider(t testing.TB, edge Edge) *World { return board(t, edge, 10, ".O./..O/OOO", Pt(3, 3)) }

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
