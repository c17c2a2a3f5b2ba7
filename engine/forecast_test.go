package engine

import (
	"runtime"
	"testing"

	"pgregory.net/rapid"
)

func TestOutcomes(t *testing.T) {
	for name, c := range map[string]struct {
		world *World
		want  Outcome
	}{
		"tutorial, dead":   {tutorial(t, Dead), Outcome{Extinct, 18, 1, Point{}}},
		"tutorial, wrap":   {tutorial(t, Wrap), Outcome{Extinct, 107, 1, Point{}}},
		"tutorial, plane":  {tutorial(t, Infinite), Outcome{}},
		"glider, dead":     {glider(t, Dead), Outcome{Still, 15, 1, Point{}}},
		"glider, wrap":     {glider(t, Wrap), Outcome{Travels, 0, 4, Pt(1, 1)}},
		"glider, plane":    {glider(t, Infinite), Outcome{Travels, 0, 4, Pt(1, 1)}},
		"glider, up, seam": {board(t, Wrap, 10, "OOO/O../.O.", Point{}), Outcome{Travels, 0, 4, Pt(-1, -1)}},
		"blinker, seam":    {board(t, Wrap, 10, "OO.......O", Point{}), Outcome{Oscillates, 0, 2, Point{}}},
		"row of ten":       {board(t, Infinite, 0, "OOOOOOOOOO", Point{}), Outcome{Oscillates, 2, 15, Point{}}},
		"nothing":          {Plane(Life), Outcome{Extinct, 0, 1, Point{}}},
	} {
		if got := Settle(c.world, 1500); got != c.want {
			t.Errorf("%s: %+v, want %+v", name, got, c.want)
		}
	}
}

func TestAnOutcomeIsTrueAndBeginsWhenItSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := drawReference(t).world(t)
		outcome := Settle(start, 60)
		repeatsAt := func(generation int) bool {
			a, b := start.Clone(), start.Clone()
			must(t, a.Advance(generation))
			must(t, b.Advance(generation+outcome.Period))
			return a.Matches(b, outcome.Shift)
		}
		if outcome.Ending != Running && (!repeatsAt(outcome.Since) || outcome.Since > 0 && repeatsAt(outcome.Since-1)) {
			t.Fatalf("%+v is wrong", outcome)
		}
	})
}

func TestAMatchingFingerprintIsNotProof(t *testing.T) {
	f, next := NewForecast(tutorial(t, Dead)), tutorial(t, Dead)
	must(t, next.Step())
	f.seen[next.fingerprint()] = 0
	if must(t, f.Step()); f.Done() {
		t.Errorf("a chance match gave %+v", f.Outcome)
	}
}

func TestTheTutorialOnThePlane(t *testing.T) {
	plane, wrap := tutorial(t, Infinite), tutorial(t, Wrap)
	var populations []int
	for parted := false; plane.Generation() < 1600; must(t, plane.Step()) {
		if populations = append(populations, plane.Population()); !parted {
			if parted = !plane.Equal(wrap); parted && plane.Generation() != 11 {
				t.Errorf("it first differs from wrap at %d", plane.Generation())
			}
			must(t, wrap.Step())
		}
	}
	if since, ok := Steady(populations); !ok || since != 1102 || populations[since] != 116 {
		t.Errorf("steady from %d with %d cells", since, populations[since])
	}
}

func TestAGliderUnderWrapIsFirstHomeAt40(t *testing.T) {
	w := glider(t, Wrap)
	for must(t, w.Step()); !w.Equal(glider(t, Wrap)); must(t, w.Step()) {
	}
	if w.Generation() != 40 {
		t.Errorf("home at %d", w.Generation())
	}
}

func TestAGliderTravelsInFlatMemory(t *testing.T) {
	w := glider(t, Infinite)
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	must(t, w.Advance(1_000_000))
	runtime.GC()
	runtime.ReadMemStats(&after)
	if !glider(t, Infinite).Matches(w, Pt(250_000, 250_000)) || len(w.tiles) > 32 || after.HeapAlloc > before.HeapAlloc+1<<20 {
		t.Errorf("%d cells in %d tiles; the heap went from %d to %d", w.Population(), len(w.tiles), before.HeapAlloc, after.HeapAlloc)
	}
}

func TestAQuietWorldSkipsAhead(t *testing.T) {
	w := board(t, Infinite, 0, "OOO", Point{})
	if must(t, w.Advance(1e15+1)); w.Generation() != 1e15+1 || !w.Alive(Pt(1, -1)) {
		t.Errorf("generation %d, bounds %v", w.Generation(), w.Bounds())
	}
}

func TestAFingerprintIsTheSameWhereverTheCellsAre(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		here := drawReference(t)
		if here.space.Edge == Dead {
			return
		}
		there, shift := reference{here.space, here.rule, map[Point]bool{}}, Pt(rapid.IntRange(-99, 99).Draw(t, "dx"), rapid.IntRange(-99, 99).Draw(t, "dy"))
		for p := range here.live {
			there.live[here.space.Locate(p.Add(shift))] = true
		}
		a, b := here.world(t), there.world(t)
		// Equally wide gaps can move a wrapping world's anchor; the fingerprint answers only for the rest.
		if a.Matches(b, b.anchor().Sub(a.anchor())) && a.fingerprint() != b.fingerprint() {
			t.Fatalf("a shift of %v changes the fingerprint", shift)
		}
	})
}
