package explain

import (
	"testing"

	"lifelesson/patterns"
)

func TestStories(t *testing.T) {
	for id, want := range map[string]string{
		"r-pentomino": "Lived 1,103 generations, and fired 6 gliders.",
		"diehard":     "Lived 130 generations, then died out.",
		"beehive":     "Never changes. It has a name: Beehive!",
		"blinker":     "Repeats every 2 steps. It has a name: Blinker!",
		"gosper-gun":  "Still going after 2,000 generations, and has fired 66 gliders!",
		"tutorial":    "Lived 18 generations, then died out.",
	} {
		entry, _ := patterns.Lookup(id)
		if got := Story(t.Context(), entry.Pattern().World).EN; got != want {
			t.Errorf("%s: %q", id, got)
		}
	}
	for cells, want := range map[string]string{
		"OO/O.":   "Lived 1 generation, then stood still.",
		"OOO/.O.": "Lived 9 generations, then settled into a loop.",
	} {
		if got := Story(t.Context(), patterns.MustSketch(cells)).EN; got != want {
			t.Errorf("%s: %q", cells, got)
		}
	}
}

func TestAVastWorldIsNotLookedInto(t *testing.T) {
	gun, _ := patterns.Lookup("gosper-gun")
	vast := gun.Shape().After(1 << 36)
	ending := FindEnding(t.Context(), vast)
	if !ending.GaveUp || ending.Due != vast.Generation() || Objects(vast) != nil || Story(t.Context(), vast).Empty() {
		t.Errorf("%+v, with objects %v", ending, Objects(vast))
	}
}
