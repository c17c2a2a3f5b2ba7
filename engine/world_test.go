package engine

import (
	"errors"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"lifelesson/engine/kernel/kerneltest"
)

func checkEachKernel(t *testing.T, property func(*rapid.T)) {
	kerneltest.Each(t, func(t *testing.T) { rapid.Check(t, property) })
}

func TestStepsAndEditsMatchTheReference(t *testing.T) {
	checkEachKernel(t, func(t *rapid.T) {
		want := drawReference(t)
		w := want.world(t)
		for range 24 {
			switch rapid.IntRange(0, 9).Draw(t, "action") {
			case 8:
				p := drawSquare(t, want.space)
				must(t, w.Set(p, !w.Alive(p)))
				want.live[p] = !want.live[p]
				if !want.live[p] {
					delete(want.live, p)
				}
			case 9:
				w = w.Clone()
			default:
				must(t, w.Step())
				want = want.next()
			}
			want.check(t, w)
		}
	})
}

func TestFatesMatchTheReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		now := drawReference(t)
		counts := now.counts()
		next := now.next()
		listed, births := 0, 0
		for cell := range now.world(t).Fates() {
			lives := cell.Fate == Survives || cell.Fate == Born
			if cell.Alive != now.live[cell.At] || cell.Neighbors != counts[cell.At] || lives != next.live[cell.At] {
				t.Fatalf("%+v: the reference counts %d", cell, counts[cell.At])
			}
			listed++
		}
		for p := range next.live {
			if !now.live[p] {
				births++
			}
		}
		if listed != len(now.live)+births {
			t.Fatalf("listed %d cells, want %d", listed, len(now.live)+births)
		}
	})
}

func TestWithinAndBoundsMatchTheReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawReference(t)
		w := r.world(t)
		window := Rect{Min: drawSquare(t, r.space), Max: drawSquare(t, r.space)}.Canon()
		var got []Point
		for strip := range w.Within(window) {
			got = slices.AppendSeq(got, strip.Cells())
		}
		slices.SortFunc(got, ReadingOrder)
		if want := slices.DeleteFunc(r.cells(), func(p Point) bool { return !p.In(window) }); !slices.Equal(got, want) {
			t.Fatalf("within %v: got %v, want %v", window, got, want)
		}
		var bounds Rect
		for p := range r.live {
			bounds = bounds.Union(Square(p))
		}
		if w.Bounds() != bounds {
			t.Fatalf("bounds %v, want %v", w.Bounds(), bounds)
		}
	})
}

func TestTutorialDiesOutOnADeadEdge(t *testing.T) {
	w := tutorial(t, Dead)
	for generation, want := range []int{6, 7, 9, 8, 9, 12, 11, 18, 10, 10, 8, 12, 7, 6, 5, 5, 3, 2, 0} {
		if w.Population() != want {
			t.Errorf("generation %d has %d cells, want %d", generation, w.Population(), want)
		}
		must(t, w.Step())
	}
}

func TestTheRingBlocksABirthThatWrapAllows(t *testing.T) {
	dead, wrap := tutorial(t, Dead), tutorial(t, Wrap)
	must(t, errors.Join(dead.Advance(7), wrap.Advance(7)))
	if !dead.Equal(wrap) || !dead.Inspect(Pt(4, 0)).Blocked() {
		t.Fatal("at generation 7 the worlds should agree, with a birth blocked at 4,0")
	}
	must(t, errors.Join(dead.Step(), wrap.Step()))
	if got := Differences(dead, wrap); !slices.Contains(got, Pt(4, 0)) {
		t.Errorf("generation 8 differs at %v", got)
	}
	must(t, wrap.Advance(98))
	before := wrap.Population()
	must(t, wrap.Step())
	if before == 0 || wrap.Population() != 0 {
		t.Errorf("wrap has %d cells at 106 and %d at 107", before, wrap.Population())
	}
}

func TestCellsOnTheRingCountForOneStep(t *testing.T) {
	for edge, want := range map[Edge]int{Dead: 1, Wrap: 3} {
		w := board(t, edge, 5, "OOO", Pt(1, 0))
		must(t, w.Step())
		if w.Population() != want {
			t.Errorf("%v: %d cells, want %d", edge, w.Population(), want)
		}
	}
}

func TestReasons(t *testing.T) {
	w := tutorial(t, Dead)
	must(t, w.Set(Pt(0, 0), true))
	reasons := map[Point]Reason{Pt(5, 3): Lonely, Pt(3, 4): Crowded, Pt(0, 0): OnEdge, Pt(3, 3): ByRule, Pt(9, 9): ByRule}
	for p, want := range reasons {
		if got := w.Inspect(p).Reason; got != want {
			t.Errorf("%v: %v, want %v", p, got, want)
		}
	}
}

func TestParseRule(t *testing.T) {
	for _, s := range []string{"B3/S23", "b3/s23", "B3S23", "S23/B3", "23/3", " B3 / S32 "} {
		if rule, err := ParseRule(s); rule != Life || err != nil {
			t.Errorf("%q: %v, %v", s, rule, err)
		}
	}
	for s, want := range map[string]error{"B03/S23": ErrRuleB0, "B9/S": ErrRuleSyntax, "": ErrRuleSyntax, "23/3/2": ErrRuleSyntax} {
		if _, err := ParseRule(s); !errors.Is(err, want) {
			t.Errorf("%q: %v, want %v", s, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	for _, size := range []Point{Pt(0, 5), Pt(5, -1), Pt(MaxSide+1, 5)} {
		if _, err := New(Space{Edge: Wrap, Size: size}, Life); !errors.Is(err, ErrSize) {
			t.Errorf("size %v: %v", size, err)
		}
	}
	if err := tutorial(t, Dead).Set(Pt(10, 0), true); !errors.Is(err, ErrOutside) {
		t.Errorf("off the board: %v", err)
	}
	if err := Plane(Life).Set(Pt(MaxCoordinate+1, 0), true); !errors.Is(err, ErrOutside) {
		t.Errorf("past the coordinate limit: %v", err)
	}
}

func TestSharingTilesAmongCoresChangesNothing(t *testing.T) {
	const side = 1500 // enough tiles for four workers
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, space := range []Space{{}, {Wrap, Pt(side, side)}, {Dead, Pt(side, side)}, {Bounded, Pt(side, side)}} {
		shared, alone := soup(t, space, Life, side), soup(t, space, Life, side)
		runtime.GOMAXPROCS(4)
		must(t, shared.Advance(150))
		runtime.GOMAXPROCS(1)
		must(t, alone.Advance(150))
		if !shared.Equal(alone) {
			t.Errorf("%v: %d cells, and %d on one core", space, shared.Population(), alone.Population())
		}
	}
}

func TestSleepingTilesMatchTheReference(t *testing.T) {
	checkEachKernel(t, func(t *rapid.T) {
		want := drawReference(t)
		want.rule = Life
		w := want.world(t)
		for range 5 * cleanupInterval {
			want = want.next()
		}
		must(t, w.Advance(5*cleanupInterval))
		want.check(t, w)
	})
}
