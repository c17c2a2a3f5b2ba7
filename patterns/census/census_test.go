package census

import (
	"fmt"
	"strings"
	"testing"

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

func advance(t *testing.T, w *engine.World, generations int) {
	t.Helper()
	if err := w.Advance(generations); err != nil {
		t.Fatal(err)
	}
}
