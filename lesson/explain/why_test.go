package explain

import (
	"fmt"
	"strings"
	"testing"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/patterns/phrase"
)

func TestTutorialBadges(t *testing.T) {
	w := smallWorld(t, "OOO/O../OO.")
	for generation, want := range []string{
		" .  . +3  .  . | . (2)(3)x1x . |+3 x4x . +3  . | . (2)(2) .  . |",
		" . +3 (2) .  . | . (3)(3)+3  . |(2) .  . (2) . | . (2)(2) .  . |",
		" . (3)x4x+3  . |+3 x4xx5x(3) . |(2) .  . (3) . | . (2)(2) .  . |",
	} {
		got := ""
		for square := range engine.Squares(engine.Rect{Min: engine.Pt(2, 2), Max: engine.Pt(7, 6)}) {
			if cell := w.After(generation).Inspect(square); cell.Fate == engine.StaysEmpty {
				got += " . "
			} else {
				got += scene.BadgeOf(cell).String()
			}
			if square.X == 6 {
				got += "|"
			}
		}
		if got != want {
			t.Errorf("generation %d:\n got %s\nwant %s", generation, got, want)
		}
	}
}

// marked writes each styled span in brackets, with its fate if it has one.
func marked(spans []phrase.Span) string {
	var whole strings.Builder
	for _, span := range spans {
		switch {
		case span.Style == phrase.Normal:
			whole.WriteString(span.Text)
		case span.Fate == engine.StaysEmpty:
			fmt.Fprintf(&whole, "[%s]", span.Text)
		default:
			fmt.Fprintf(&whole, "[%s:%v]", span.Text, span.Fate)
		}
	}
	return whole.String()
}

func TestWhy(t *testing.T) {
	w := smallWorld(t, "OOO/O../OO.")
	for square, want := range map[engine.Point]string{
		engine.Pt(5, 4): "[F5] is empty and has 3 neighbors ([E4], [F4], [E6]), so a cell is [born:born].",
		engine.Pt(5, 3): "[F4] has 1 neighbor ([E4]), so it [dies:dies]: too lonely.",
		engine.Pt(3, 4): "[D5] has 4 neighbors ([D4], [E4], [D6], [E6]), so it [dies:dies]: too crowded.",
		engine.Pt(8, 8): "[I9] is empty and has 0 neighbors, so it stays empty.",
		engine.Pt(0, 9): "[A10] is on the dead edge. Nothing can live here.",
	} {
		if got := marked(Why(w, square).EN); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestTheLegendFollowsTheRule(t *testing.T) {
	for notation, want := range map[string]string{
		"B3/S23":       "(2) 2 or 3; x1x 0 or 1; x4x 4 or more; +3  exactly 3; ",
		"B2/S":         "x0x 0 or more; +2  exactly 2; ",
		"B3678/S34678": "(3) 3, 4, 6, 7, 8; x2x 0 to 2; x5x exactly 5; +3  3, 6, 7, 8; ",
	} {
		rule, err := engine.ParseRule(notation)
		got := ""
		for _, c := range Legend(rule) {
			got += fmt.Sprintf("%s %s; ", scene.BadgeOf(c.Sample), c.When.EN)
		}
		if got != want || err != nil {
			t.Errorf("%s: %q, %v", notation, got, err)
		}
	}
}
