package handout

import (
	"testing"

	"lifelesson/engine"
	"lifelesson/patterns"
)

func tutorialOn(t *testing.T, edge engine.Edge, size engine.Point) *engine.World {
	t.Helper()
	w, err := patterns.Placement{Edge: &edge, Size: &size}.Apply(patterns.Shape(tutorial()))
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// alike tries every way to lay one square board on another, as if both wrapped.
func alike(a, b *engine.World) bool {
	torus := engine.Space{Edge: engine.Wrap, Size: a.Space().Size}
	for _, flip := range []engine.Point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}} {
		for shift := range engine.Squares(torus.Rect()) {
			straight, swapped := true, true
			for cell := range a.Cells() {
				at := torus.Locate(engine.Pt(cell.X*flip.X, cell.Y*flip.Y).Add(shift))
				straight = straight && b.Alive(at)
				swapped = swapped && b.Alive(engine.Pt(at.Y, at.X))
			}
			if straight || swapped {
				return true
			}
		}
	}
	return false
}

func TestNoVariantIsAMirrorImageATurnOrAShift(t *testing.T) {
	for _, space := range []engine.Space{
		{Edge: engine.Dead, Size: engine.Pt(10, 10)},
		{Edge: engine.Bounded, Size: engine.Pt(10, 10)},
		{Edge: engine.Wrap, Size: engine.Pt(10, 10)},
		{Edge: engine.Wrap, Size: engine.Pt(5, 5)},
	} {
		boards, err := variants(tutorialOn(t, space.Edge, space.Size), 40, 1)
		if err != nil {
			t.Fatal(space, err)
		}
		for i, w := range boards {
			for j, earlier := range boards[:i] {
				if alike(w, earlier) {
					t.Errorf("%v: boards %d and %d are alike", space, j, i)
				}
			}
		}
	}
}

func TestTheEdgeMattersInEveryVariant(t *testing.T) {
	for edge, other := range map[engine.Edge]engine.Edge{engine.Wrap: engine.Bounded, engine.Bounded: engine.Wrap} {
		boards, err := variants(tutorialOn(t, edge, engine.Pt(10, 10)), MaxVariants, 1)
		if err != nil {
			t.Fatal(edge, err)
		}
		for i, w := range boards {
			for _, wrong := range []engine.Edge{other, engine.Dead, engine.Infinite} {
				if patterns.WithEdge(w, wrong).After(1).Equal(w.After(1)) {
					t.Errorf("board %d is the same under %v and %v", i, edge, wrong)
				}
			}
		}
	}
}

func TestVariantsAreMarkedFromFewPages(t *testing.T) {
	like := tutorialOn(t, engine.Wrap, engine.Pt(10, 10))
	for v, pages := range map[Variants]int{{Count: 30}: 1, {Count: 100}: 4, {Count: 3, FullKeys: true}: 4} {
		ws, err := ForVariants(like, v)
		if err != nil || len(ws.sheets) != v.Count || len(ws.keys) != pages {
			t.Fatalf("%v: %d sheets, %d keys, %v", v, len(ws.sheets), len(ws.keys), err)
		}
		for _, m := range ws.keys[0].Markings {
			given := ws.sheets[m.Number-1].Parts[0].Figures[0].layout.board.World
			for i, f := range m.Figures {
				if board := f.layout.board; !board.World.Equal(given.After(i+1)) || !board.World.Bounds().In(board.Region) {
					t.Errorf("%v: generation %d of board %d is wrong or cut off", v, i+1, m.Number)
				}
			}
		}
	}
}
