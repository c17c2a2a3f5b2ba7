package engine

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"
)

const (
	gliderRows = ".O./..O/OOO"
	lwssRows   = "O..O./....O/O...O/.OOOO" // it flies right
	acornRows  = ".O...../...O.../OO..OOO"
	gunRows    = "........................O/......................O.O/............OO......OO............OO/" +
		"...........O...O....OO............OO/OO........O.....O...OO/OO........O...O.OO....O.O/" +
		"..........O.....O.......O/...........O...O/............OO"
)

// scatter returns a Life world with some shapes, each at its place.
func scatter(t rapid.TB, edge Edge, side int, shapes map[Point]string) *World {
	w := board(t, edge, side, "", Point{})
	for at, rows := range shapes {
		for cell := range board(t, Infinite, 0, rows, at).Cells() {
			must(t, w.Set(w.space.Locate(cell), true))
		}
	}
	return w
}

// stepByStep is the plain way to search: a forecast, which looks at every generation.
func stepByStep(w *World, limit int) (*Forecast, error) {
	f := NewForecast(w)
	for i := 0; i < limit && !f.Done(); i++ {
		if err := f.Step(); err != nil {
			return f, err
		}
	}
	return f, nil
}

// checkSearch holds a search to a forecast, with and without Each, and returns the generation at which they stop.
func checkSearch(t rapid.TB, w *World, limit int) int {
	t.Helper()
	want, wantErr := stepByStep(w, limit)
	next := w.generation + 1
	each := func(later *World) bool {
		if later.generation != next {
			t.Fatalf("Each was given generation %d, want %d", later.generation, next)
		}
		next++
		return later.generation < w.generation+limit
	}
	for _, search := range []Search{{Limit: limit, FindSteady: true}, {Limit: 2 * limit, Each: each}} {
		got, err := search.Run(w)
		same := got.World.generation == want.World().generation && got.World.Equal(want.World())
		if !errors.Is(err, wantErr) || got.Outcome != want.Outcome || !same {
			t.Fatalf("limit %d: %+v at %d (%v), want %+v at %d (%v)",
				limit, got.Outcome, got.World.generation, err, want.Outcome, want.World().generation, wantErr)
		}
	}
	return want.World().generation
}

// checkSearchAroundTheRepeat is checkSearch at a far limit, and then at those beside where it stopped.
func checkSearchAroundTheRepeat(t rapid.TB, w *World, limit int) {
	t.Helper()
	run := checkSearch(t, w, limit) - w.generation
	for _, limit := range []int{run / 2, run - 1, run, run + 1} {
		checkSearch(t, w, max(limit, 0))
	}
}

// drawLongRun returns a soup that is likely to outlast the exact start of a search.
func drawLongRun(t *rapid.T) reference {
	r := reference{rule: Life, live: map[Point]bool{}}
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	r.space.Edge = rapid.SampledFrom([]Edge{Dead, Bounded, Wrap, Infinite}).Draw(t, "edge")
	patch := Pt(8, 8)
	if r.space.HasSize() {
		r.space.Size = Pt(12+random.IntN(60), 12+random.IntN(20))
		patch = r.space.Size
		r.rule.Birth |= Counts(random.IntN(2) << 6)
	}
	for p := range Squares(Rect{Max: patch}) {
		if random.IntN(5) < 2 {
			r.live[p] = true
		}
	}
	return r
}

func TestASearchFindsWhatAForecastDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawLongRun(t).world(t)
		w.SetGeneration(rapid.IntRange(0, 1000).Draw(t, "generation"))
		checkSearchAroundTheRepeat(t, w, 1200)
	})
}

// firstRepeat finds the first generation whose cells, moved to 0,0 on the plane, are those of an earlier one.
func (r reference) firstRepeat(limit int) (since, period int) {
	seen := map[string]int{}
	for generation := range limit + 1 {
		cells := r.cells()
		if len(cells) == 0 {
			return generation, 1
		}
		for i := len(cells) - 1; i >= 0 && !r.space.HasSize(); i-- {
			cells[i] = cells[i].Sub(cells[0])
		}
		key := fmt.Sprint(cells)
		if earlier, ok := seen[key]; ok {
			return earlier, generation - earlier
		}
		seen[key] = generation
		r = r.next()
	}
	return 0, 0
}

func TestASearchAgreesWithThePlainReference(t *testing.T) {
	const limit = 400
	for seed := range 24 {
		r := rapid.Custom(drawLongRun).Example(seed)
		got := Settle(r.world(t), limit)
		if got.Ending == Travels && r.space.Edge == Wrap {
			continue // the reference would wait for it to come home
		}
		if since, period := r.firstRepeat(limit); got.Since != since || got.Period != period {
			t.Errorf("seed %d: %+v, want a period of %d since %d", seed, got, period, since)
		}
	}
}

// Under wrap, twins half a board apart move the anchor, and ships beside a block take long to come round.
func TestASearchFollowsShips(t *testing.T) {
	const (
		block   = "OO/OO"
		diehard = "......O./OO....../.O...OOO" // it is gone after 130 generations
		flipped = ".OOOO/O...O/....O/O..O."
	)
	for name, w := range map[string]*World{
		"left alone":        scatter(t, Infinite, 0, map[Point]string{{}: diehard, {X: 60}: gliderRows}),
		"left alone, wrap":  scatter(t, Wrap, 150, map[Point]string{{}: diehard, {X: 60}: gliderRows}),
		"twins":             scatter(t, Wrap, 200, map[Point]string{{X: 50}: diehard, {}: gliderRows, {X: 100, Y: 100}: gliderRows}),
		"past a block":      scatter(t, Wrap, 67, map[Point]string{{X: 30}: block, {}: gliderRows}),
		"along a row":       scatter(t, Wrap, 151, map[Point]string{{Y: 30}: block, {}: lwssRows}),
		"into a wall":       scatter(t, Dead, 200, map[Point]string{{X: 1, Y: 1}: gliderRows}),
		"into a far corner": scatter(t, Bounded, 200, map[Point]string{{X: 1, Y: 1}: gliderRows}),
		"into a far block":  scatter(t, Infinite, 0, map[Point]string{{X: 300, Y: 301}: block, {}: gliderRows}),
		"to the last square": scatter(t, Infinite, 0, map[Point]string{
			{X: MaxCoordinate - 200}: diehard, {X: MaxCoordinate - 40}: gliderRows,
		}),
		// Every column is taken and has an even number of cells, so the signature cannot see the ships move.
		"mirrored": scatter(t, Wrap, 150, withBlocks(map[Point]string{{}: lwssRows, {Y: 10}: flipped})),
	} {
		t.Run(name, func(t *testing.T) { checkSearchAroundTheRepeat(t, w, 2000) })
	}
}

// withBlocks adds to some shapes three rows of blocks, which between them take every column of a board 150 wide.
func withBlocks(shapes map[Point]string) map[Point]string {
	for x := 0; x < 150; x += 2 {
		shapes[Pt(x, 40+x%6*5)] = "OO/OO"
	}
	return shapes
}

func TestASearchStopsAtTheLastGeneration(t *testing.T) {
	w := tutorial(t, Infinite)
	w.SetGeneration(MaxGeneration - 300)
	if last := checkSearch(t, w, 1000); last != MaxGeneration {
		t.Errorf("it stopped at %d", last)
	}
}

func TestASearchKeepsToItsLimit(t *testing.T) {
	limitMemory(t, 8*100*tileBytes)
	gun := board(t, Infinite, 0, gunRows, Point{})
	got, err := Search{Limit: 1_000_000}.Run(gun)
	if !errors.Is(err, ErrForecastFull) || got.World.Bytes() > ForecastLimit() || !got.World.Equal(gun.After(got.World.generation)) {
		t.Errorf("%d bytes at generation %d, error %v", got.World.Bytes(), got.World.generation, err)
	}
}

func TestWatchCanEndASearch(t *testing.T) {
	stop := errors.New("stop")
	w := board(t, Infinite, 0, acornRows, Point{})
	for _, calls := range []int{1, 140, 400} {
		got, err := Search{Limit: 100_000, FindSteady: true, Watch: func(*World) error {
			calls--
			if calls <= 0 {
				return stop
			}
			return nil
		}}.Run(w)
		if !errors.Is(err, stop) || calls != 0 || !got.World.Equal(w.After(got.World.generation)) {
			t.Errorf("error %v, with %d calls to go", err, calls)
		}
	}
}

func TestASignatureIsTheSameWhereverTheCellsAre(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		here := drawReference(t)
		if here.space.Edge == Dead || here.space.Edge == Bounded {
			here.space.Edge = Wrap
		}
		there := reference{space: here.space, rule: here.rule, live: map[Point]bool{}}
		shift := Pt(rapid.IntRange(-99, 99).Draw(t, "dx"), rapid.IntRange(-99, 99).Draw(t, "dy"))
		for p := range here.live {
			there.live[here.space.Locate(p.Add(shift))] = true
		}
		moved := there.world(t)
		if !here.space.HasSize() {
			moved.pack()
		}
		if here.world(t).signature() != moved.signature() {
			t.Fatalf("a shift of %v changes the signature", shift)
		}
	})
}

func TestSteadyIsClaimedOnlyOfShipsThatEscape(t *testing.T) {
	const (
		never  = -1
		block  = "OO/OO"
		puffer = "......O./....O.OO/....O.O./....O.../..O...../O.O....."
	)
	plane := func(shapes map[Point]string) *World { return scatter(t, Infinite, 0, shapes) }
	for name, c := range map[string]struct {
		world        *World
		limit, since int
	}{
		"acorn":               {plane(map[Point]string{{}: acornRows}), 100_000, 5206},
		"r-pentomino":         {plane(map[Point]string{{}: ".OO/OO./.O."}), 100_000, 1103},
		"r-pentomino, sooner": {plane(map[Point]string{{}: ".OO/OO./.O."}), 1500, 1103},
		"r-pentomino, early":  {plane(map[Point]string{{}: ".OO/OO./.O."}), 1100, never},
		"a glider leaves":     {plane(map[Point]string{{}: block, {X: 9, Y: 9}: gliderRows}), 1000, 0},
		"a glider will crash": {plane(map[Point]string{{}: gliderRows, {X: 9000, Y: 9001}: block}), 5000, never},
		"ships will crash":    {plane(map[Point]string{{X: 9000}: gliderRows, {Y: 9000}: lwssRows}), 5000, never},
		"gun":                 {plane(map[Point]string{{}: gunRows}), 5000, never},
		"puffer":              {plane(map[Point]string{{}: puffer}), 5000, never},
		"a repeat":            {plane(map[Point]string{{}: gliderRows}), 5000, never},
		"wrap":                {scatter(t, Wrap, 5000, map[Point]string{{X: 99}: block, {}: gliderRows}), 2000, never},
	} {
		got, err := Search{Limit: c.limit, FindSteady: true}.Run(c.world)
		must(t, err)
		if got.Steady != (c.since != never) || got.Steady && got.SteadySince != c.since {
			t.Errorf("%s: steady is %v, since %d; want %d", name, got.Steady, got.SteadySince, c.since)
		}
	}
}

func TestASearchIsSteadySinceWhenThePopulationsAre(t *testing.T) {
	const limit = 3000
	claims := 0
	for seed := range 60 {
		r := rapid.Custom(drawLongRun).Filter(func(r reference) bool { return !r.space.HasSize() }).Example(seed)
		w := r.world(t)
		got, err := Search{Limit: limit, FindSteady: true}.Run(w)
		must(t, err)
		if !got.Steady {
			continue
		}
		claims++
		var populations []int
		for range 3 * limit {
			populations = append(populations, w.Population())
			must(t, w.Step())
		}
		if since, ok := Steady(populations); !ok || since != got.SteadySince {
			t.Errorf("seed %d: steady since %d, want %d (%v)", seed, got.SteadySince, since, ok)
		}
	}
	if claims < 10 {
		t.Errorf("only %d soups were steady", claims)
	}
}

// BenchmarkSearch times a search beside a forecast, from the smallest boards up.
func BenchmarkSearch(b *testing.B) {
	for name, w := range map[string]*World{
		"tutorial": tutorial(b, Wrap),
		"wrap20":   soup(b, Space{Wrap, Pt(20, 20)}, Life, 20),
		"dead24":   soup(b, Space{Dead, Pt(24, 24)}, Life, 24),
		"wrap50":   soup(b, Space{Wrap, Pt(50, 50)}, Life, 50),
		"diehard":  board(b, Infinite, 0, "......O./OO....../.O...OOO", Point{}),
		"orbit":    scatter(b, Wrap, 67, map[Point]string{{X: 30}: "OO/OO", {}: gliderRows}),
		"acorn":    board(b, Infinite, 0, acornRows, Point{}),
		"wrap1024": soup(b, Space{Wrap, Pt(1024, 1024)}, Life, 1024),
	} {
		const limit = 20_000
		b.Run(name+"/search", func(b *testing.B) {
			for b.Loop() {
				Settle(w, limit)
			}
		})
		b.Run(name+"/forecast", func(b *testing.B) {
			for b.Loop() {
				_, err := stepByStep(w, limit)
				must(b, err)
			}
		})
	}
}
