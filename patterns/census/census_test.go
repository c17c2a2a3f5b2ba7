package census

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lifelesson/engine"
	"lifelesson/patterns"
)

func censusOf(w *engine.World) string {
	var found []string
	for _, tally := range Of(w) {
		found = append(found, fmt.Sprint(tally.Count, " ", tally.ID()))
	}
	return strings.Join(found, ", ")
}

func TestTheCensusOfTheTutorialOnThePlane(t *testing.T) {
	w := patterns.MustSketch("OOO/O../OO.")
	advance(t, w, 1200)
	for range 4 {
		if got := censusOf(w); got != "8 block, 6 glider, 4 beehive, 4 blinker, 1 boat, 1 loaf, 1 ship" {
			t.Errorf("generation %d: %s", w.Generation(), got)
		}
		advance(t, w, 1)
	}
}

func TestEveryEntryIsNamedInAnyPhaseAndOrientation(t *testing.T) {
	for _, entry := range patterns.Catalog() {
		shape := entry.Shape()
		for i := 0; entry.Nameable() && i < max(8, 2*entry.Period); i++ {
			shape = patterns.Turn(shape)
			if i%4 == 0 {
				shape = patterns.Mirror(shape)
			}
			got := censusOf(shape)
			if want := "1 " + entry.ID; got != want && (entry.Kind != patterns.Gun || !strings.Contains(got, want)) {
				t.Errorf("%s, phase %d: %s", entry.ID, i, got)
			}
			advance(t, shape, 1)
		}
	}
}

func TestTheCensusDescribesWhatItCannotName(t *testing.T) {
	for cells, want := range map[string]string{
		"OO.OO/OO.OO":                   "2 block",
		"OO../OO.././OOOO/O..O":         "1 other-still-life",
		"OO.../O.O../...../..O.O/...OO": "1 other-oscillator-p2",
		"OOO/.../.O./.O./.O.":           "1 changing",
		"O":                             "1 changing",
		"":                              "",
	} {
		if got := censusOf(patterns.MustSketch(cells)); got != want {
			t.Errorf("%s: %q, want %q", cells, got, want)
		}
	}
}

func TestTheCensusSeesAcrossAWrappingEdge(t *testing.T) {
	torus := patterns.Placement{Edge: new(engine.Wrap), Size: new(engine.Pt(12, 12))}
	w, err := torus.Apply(patterns.MustSketch(".O..O/O..../O...O/OOOO."))
	if err != nil {
		t.Fatal(err)
	}
	for range 30 {
		if got := censusOf(w); got != "1 lwss" {
			t.Errorf("generation %d: %s", w.Generation(), got)
		}
		advance(t, w, 1)
	}
}

func placed(t rapid.TB, rows string, edge engine.Edge, size, at engine.Point) *engine.World {
	t.Helper()
	w, err := patterns.Placement{Edge: &edge, Size: &size, At: &at}.Apply(patterns.MustSketch(rows))
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestAPieceIsJudgedInItsOwnWorld(t *testing.T) {
	const heldByTheEdge = "OOO./O..O/..OO"
	ten := engine.Pt(10, 10)
	twice := heldByTheEdge + "/////" + heldByTheEdge
	for _, c := range []struct {
		world *engine.World
		want  string
	}{
		{placed(t, heldByTheEdge, engine.Dead, ten, engine.Pt(5, 1)), "1 other-still-life"},
		{placed(t, heldByTheEdge, engine.Dead, ten, engine.Pt(3, 3)), "1 changing"},
		{placed(t, twice, engine.Dead, engine.Pt(200, 200), engine.Pt(99, 1)), "1 changing, 1 other-still-life"},
		{placed(t, "OOO", engine.Dead, ten, engine.Pt(3, 1)), "1 changing"},
		{placed(t, "OOO", engine.Dead, ten, engine.Pt(3, 2)), "1 blinker"},
		{placed(t, "OO/OO", engine.Dead, ten, engine.Pt(0, 0)), "1 changing"},
		{placed(t, "OO/OO", engine.Dead, ten, engine.Pt(1, 1)), "1 block"},
		{placed(t, ".O./..O/OOO", engine.Dead, ten, engine.Pt(3, 3)), "1 glider"},
		{placed(t, "OOO", engine.Wrap, engine.Pt(3, 10), engine.Pt(0, 3)), "1 changing"},
		{placed(t, "OOOO/./OOOO", engine.Wrap, engine.Pt(4, 4), engine.Pt(0, 0)), "1 other-still-life"},
	} {
		if got := censusOf(c.world); got != c.want {
			t.Errorf("%v at %v: %q, want %q", c.world.Space(), c.world.Bounds(), got, c.want)
		}
	}
}

func TestAGunIsNamedBesideADeadEdge(t *testing.T) {
	gun, _ := patterns.Lookup("gosper-gun")
	w := placed(t, gun.Cells, engine.Dead, engine.Pt(54, 15), engine.Pt(9, 3))
	if got := censusOf(w); got != "1 gosper-gun" {
		t.Error(got)
	}
}

func TestASpaceshipWithNoNameIsOneUntilItMeetsADeadEdge(t *testing.T) {
	highLife, _ := engine.ParseRule("B36/S23")
	w := placed(t, ".O./..O/OOO", engine.Dead, engine.Pt(10, 10), engine.Pt(3, 3)).WithRule(highLife)
	if got := censusOf(w); got != "1 other-spaceship-p4" {
		t.Error(got)
	}
	if got := censusOf(w.After(12)); got != "1 changing" {
		t.Error(got)
	}
}

func TestTheCensusOfABoundedBoard(t *testing.T) {
	highLife, _ := engine.ParseRule("B36/S23")
	for _, c := range []struct {
		cells string
		rule  engine.Rule
		want  string
	}{
		{"OO/OO", engine.Life, "1 block"},
		{"OOO", engine.Life, "1 changing"},
		{".O./..O/OOO", engine.Life, "1 glider"},
		{".O./..O/OOO", highLife, "1 other-spaceship-p4"},
	} {
		w := placed(t, c.cells, engine.Bounded, engine.Pt(10, 10), engine.Point{}).WithRule(c.rule)
		if got := censusOf(w); got != c.want {
			t.Errorf("%s in the corner: %s, want %s", c.cells, got, c.want)
		}
	}
}

func TestNothingIsChangingInASettledSoup(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		space := engine.Space{
			Edge: rapid.SampledFrom([]engine.Edge{engine.Dead, engine.Bounded, engine.Wrap}).Draw(t, "edge"),
			Size: engine.Pt(rapid.IntRange(3, 30).Draw(t, "width"), rapid.IntRange(3, 30).Draw(t, "height")),
		}
		rules := []string{"B3/S23", "B3/S23", "B36/S23", "B3678/S34678", "B36/S125", "B3/S12345", "B368/S245"}
		rule, _ := engine.ParseRule(rapid.SampledFrom(rules).Draw(t, "rule"))
		w, err := engine.New(space, rule)
		if err != nil {
			t.Fatal(err)
		}
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for square := range engine.Squares(space.Rect()) {
			_ = w.Set(square, random.IntN(5) < 2)
		}
		outcome := engine.Settle(w, maxBoardPeriod)
		if outcome.Ending == engine.Running {
			t.Skip("it has not settled")
		}
		w = w.After(outcome.Since + rapid.IntRange(0, 5).Draw(t, "phase"))
		for _, tally := range Of(w) {
			moves := tally.Period > 1 || tally.Entry != nil && tally.Entry.Period > 1
			if tally.Object == changing || outcome.Ending == engine.Still && moves {
				t.Fatalf("%+v, but the census is %s", outcome, censusOf(w))
			}
		}
	})
}

func advance(t *testing.T, w *engine.World, generations int) {
	t.Helper()
	if err := w.Advance(generations); err != nil {
		t.Fatal(err)
	}
}

func TestAMassOfCellsIsOneObjectWithAllThatIsNearIt(t *testing.T) {
	for _, edge := range []engine.Edge{engine.Infinite, engine.Wrap} {
		w := soup(t, edge, 130, 100)
		w.Erase(engine.Rect{Min: engine.Pt(5, 5), Max: engine.Pt(25, 25)})
		block := patterns.MustSketch("OO/OO")
		for _, at := range []engine.Point{{X: 6, Y: 15}, {X: 15, Y: 7}, {X: 15, Y: 15}} { // only the first is within reach
			if err := w.Paste(block, at); err != nil {
				t.Fatal(err)
			}
		}
		if got := censusOf(w); got != "2 block, 1 changing" {
			t.Errorf("%v: %s", edge, got)
		}
	}
}

func TestATreeHasACensusUnlessItIsVast(t *testing.T) {
	gun, _ := patterns.Lookup("gosper-gun")
	tree, err := gun.Shape().After(300).Moved(engine.Pt(-1000, -3))
	if err != nil {
		t.Fatal(err)
	}
	if got := censusOf(tree); got != "10 glider, 1 gosper-gun" {
		t.Error(got)
	}
	if vast := tree.After(1 << 36); !vast.Vast() || CellLimit(vast) != 0 {
		t.Errorf("a census of %d cells may take %d", vast.Population(), CellLimit(vast))
	}
}
