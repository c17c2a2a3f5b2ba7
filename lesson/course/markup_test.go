package course

import (
	"slices"
	"testing"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

func TestTheDocumentedMarkup(t *testing.T) {
	got := markup(phrase.Phrase{EN: " *{population = 6} cells*: D4 is (2), x4x or +3, and 2 * 3 + 4 is 1+9. "})
	want := []phrase.Span{
		{Text: "6 cells", Style: phrase.Stressed},
		{Text: ": "},
		{Text: "D4", Style: phrase.SquareName},
		{Text: " is "},
		{Text: "(2)", Style: phrase.Badge, Fate: engine.Survives},
		{Text: ", "},
		{Text: "x4x", Style: phrase.Badge, Fate: engine.Dies},
		{Text: " or "},
		{Text: "+3", Style: phrase.Badge, Fate: engine.Born},
		{Text: ", and 2 * 3 + 4 is 1+9."},
	}
	if !slices.Equal(got.EN, want) || !slices.Equal(got.JA, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}
