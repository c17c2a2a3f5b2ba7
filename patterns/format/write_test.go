package format

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lifelesson/engine"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// drawWorld makes a world of any edge and rule. On the plane, its cells lie around a point within reach of 0,0.
func drawWorld(t *rapid.T, reach int) *engine.World {
	side := rapid.OneOf(rapid.IntRange(1, 4), rapid.IntRange(1, 150))
	space := engine.Space{
		Edge: rapid.SampledFrom([]engine.Edge{engine.Infinite, engine.Dead, engine.Bounded, engine.Wrap}).Draw(t, "edge"),
		Size: engine.Pt(side.Draw(t, "width"), side.Draw(t, "height")),
	}
	rule := engine.Life
	if rapid.Bool().Draw(t, "other rule") {
		rule.Birth = engine.Counts(rapid.IntRange(0, 255).Draw(t, "birth") << 1) // never B0
		rule.Survival = engine.Counts(rapid.IntRange(0, 511).Draw(t, "survival"))
	}
	w, err := engine.New(space, rule)
	succeed(t, err)
	w.SetGeneration(rapid.IntRange(0, engine.MaxGeneration).Draw(t, "generation"))
	var corner engine.Point
	if !space.HasSize() {
		corner = engine.Pt(rapid.IntRange(-reach, reach-150).Draw(t, "left"), rapid.IntRange(-reach, reach-150).Draw(t, "top"))
	}
	for range rapid.IntRange(0, 30).Draw(t, "runs") {
		x, y := rapid.IntRange(0, space.Size.X-1).Draw(t, "x"), rapid.IntRange(0, space.Size.Y-1).Draw(t, "y")
		for i := range rapid.IntRange(1, space.Size.X-x).Draw(t, "length") {
			succeed(t, w.Set(corner.Add(engine.Pt(x+i, y)), true))
		}
	}
	return w
}

func succeed(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func written(t rapid.TB, p patterns.Pattern, f Format) string {
	t.Helper()
	var text strings.Builder
	succeed(t, Write(&text, p, f))
	return text.String()
}

func parsed(t rapid.TB, text string) patterns.Pattern {
	t.Helper()
	p, err := Read(strings.NewReader(text), "")
	if err != nil {
		t.Fatalf("%v in:\n%.2000s", err, text)
	}
	return p
}

func identical(a, b *engine.World) bool {
	return a.Equal(b) && a.Space() == b.Space() && a.Rule() == b.Rule() && a.Generation() == b.Generation()
}

func TestRLEKeepsTheWholeWorld(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t, engine.MaxCoordinate)
		words := rapid.StringN(0, 200, -1)
		p := patterns.Pattern{
			Name:     words.Draw(t, "name"),
			Author:   words.Draw(t, "author"),
			Comments: []string{words.Draw(t, "comment")},
			World:    w,
		}
		text := written(t, p, RLE)
		if !identical(w, parsed(t, text).World) || !strings.HasPrefix(text, "#CXRLE ") {
			t.Fatalf("another world came back from:\n%s", text)
		}
		for l := range lines(text) {
			if len(l.text) > 70 {
				t.Fatalf("%q is too long", l.text)
			}
		}
	})
}

func TestOtherFormatsKeepTheCellsAndSayWhatTheyLose(t *testing.T) {
	for _, format := range []Format{Plaintext, Life106, Squares} {
		t.Run(extensions[format], rapid.MakeCheck(func(t *rapid.T) {
			w := drawWorld(t, 300)
			text := written(t, patterns.Pattern{World: w}, format)
			back := parsed(t, text).World
			var shift engine.Point
			if format == Plaintext || format == Squares && !w.Space().HasSize() {
				shift = back.Bounds().Min.Sub(w.Bounds().Min)
			}
			if !w.Matches(back, shift) {
				t.Fatalf("other cells came back from:\n%s", text)
			}
			if lost := format.loses(w); lost.Empty() != (back.Space() == w.Space() && back.Rule() == w.Rule()) {
				t.Fatalf("%v %v came back as %v %v, with the warning %q", w.Space(), w.Rule(), back.Space(), back.Rule(), lost.EN)
			}
		}))
	}
}

func TestWrittenText(t *testing.T) {
	p := parsed(t, "#CXRLE Pos=-3,-2 Gen=7\n#N Dots\n#O Ann\n#C Two rows.\nx = 3, y = 3, rule = B36/S23:P8,8\nb2o2$o!")
	for format, want := range map[Format]string{
		RLE:       "#CXRLE Pos=-3,-2 Gen=7\n#N Dots\n#O Ann\n#C Two rows.\nx = 3, y = 3, rule = B36/S23:P8,8\nb2o2$o!\n",
		Plaintext: "!Name: Dots\n!Author: Ann\n!Two rows.\n.OO\n.\nO\n",
		Life106:   "#Life 1.06\n3 3\n4 3\n2 5\n",
		Squares:   "\r\n\r\n\r\n　　　■■\r\n\r\n　　■" + strings.Repeat("\r\n", 45),
	} {
		if got := written(t, p, format); got != want {
			t.Errorf("wrote %q, want %q", got, want)
		}
	}
}

func TestLongWordsComeBack(t *testing.T) {
	p := patterns.Pattern{
		Name:     strings.Repeat("long name ", 12) + "end",
		Author:   "ジョン・コンウェイ",
		Comments: []string{"one", "two"},
		World:    patterns.MustSketch("O"),
	}
	for _, format := range []Format{RLE, Plaintext} {
		back := parsed(t, written(t, p, format))
		if back.Name != p.Name || back.Author != p.Author || !slices.Equal(back.Comments, p.Comments) {
			t.Errorf("%v gave back %+v", extensions[format], back)
		}
	}
}

func TestWritersRefuseWhatCouldNotBeReadBack(t *testing.T) {
	for _, cells := range []string{"o999999999bo!", "o1000000000$o!"} {
		for format, limit := range map[Format]string{Plaintext: "64 MiB", Squares: "16,384"} {
			var text bytes.Buffer
			err := Write(&text, parsed(t, cells), format)
			if err == nil || !strings.Contains(phrase.Of(err).JA, limit) || text.Len() > 0 {
				t.Errorf("%s as %s: wrote %d bytes, error %v", cells, extensions[format], text.Len(), err)
			}
		}
	}
}

func TestFor(t *testing.T) {
	for path, want := range map[string]Format{"a.rle": RLE, "b.c/A.CELLS": Plaintext, "GUN.LIF": Life106, "盤.txt": Squares} {
		if got, ok := For(path); !ok || got != want {
			t.Errorf("%s: got %v, %v", path, got, ok)
		}
	}
	for _, path := range []string{"rle", "a.png", "a.rle.gz", ""} {
		if _, ok := For(path); ok {
			t.Errorf("%q has a format", path)
		}
	}
}

// A world that a run has taken to any limit is either refused in writing, or opens again. RLE is never refused.
func TestWhateverIsWrittenOpens(t *testing.T) {
	defer engine.SetMemoryLimit(engine.MaxBytes)
	rapid.Check(t, func(t *rapid.T) {
		engine.SetMemoryLimit(engine.MaxBytes)
		start := drawWorld(t, 200)
		placement := patterns.Placement{Rule: new(start.Rule())}
		if !start.Space().HasSize() {
			far := engine.Pt(engine.MaxCoordinate+1, engine.MaxCoordinate+1).Sub(start.Bounds().Size())
			placement.At = new(engine.Pt(
				rapid.SampledFrom([]int{-engine.MaxCoordinate, -3, far.X - 2, far.X}).Draw(t, "left"),
				rapid.SampledFrom([]int{-engine.MaxCoordinate, 60, far.Y - 2, far.Y}).Draw(t, "top")))
		}
		start, err := placement.Apply(start)
		succeed(t, err)
		start.SetGeneration(rapid.SampledFrom([]int{0, engine.MaxGeneration - 5}).Draw(t, "start"))
		engine.SetMemoryLimit(start.Bytes() + rapid.IntRange(0, 20_000).Draw(t, "spare bytes"))
		w := start.After(rapid.IntRange(0, 70).Draw(t, "steps"))

		words := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"[M2]", "x = 1", "#r 2/3", "#P 1", "OO\n3o$!", "\x1a"}))
		p := patterns.Pattern{Name: words.Draw(t, "name"), Comments: []string{words.Draw(t, "comment")}, World: w}
		if !identical(w, parsed(t, written(t, p, RLE)).World) {
			t.Fatal("another world came back from RLE")
		}
		for format, extension := range extensions {
			var text strings.Builder
			if err := Write(&text, p, format); err != nil {
				continue
			}
			if back := parsed(t, text.String()).World; back.Population() != w.Population() {
				t.Fatalf("%s gave back %d of %d cells", extension, back.Population(), w.Population())
			}
		}
	})
}

func TestMacrocellKeepsAWorldOnThePlane(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, err := patterns.Placement{Edge: new(engine.Infinite)}.Apply(drawWorld(t, engine.MaxCoordinate))
		succeed(t, err)
		back := parsed(t, written(t, patterns.Pattern{Name: "Soup", Author: "Ann", World: w}, Macrocell))
		if !identical(w, back.World) || back.Name != "Soup" || back.Author != "Ann" {
			t.Fatalf("got %+v", back)
		}
	})
}

func TestAVastWorldIsSavedOnlyAsMacrocell(t *testing.T) {
	gun, _ := patterns.Lookup("gosper-gun")
	p := patterns.Pattern{World: gun.Pattern().World.After(1_000_000_000)}
	for format, extension := range extensions {
		if err := Write(io.Discard, p, format); format != Macrocell && (err == nil || !strings.Contains(err.Error(), "such as .mc")) {
			t.Errorf("%s: %v", extension, err)
		}
	}
	text := written(t, p, Tightest(p.World))
	back, err := Options{Vast: true}.Read(strings.NewReader(text))
	succeed(t, err)
	if !identical(p.World, back.World) || len(text) > 20_000 {
		t.Errorf("%d bytes gave back %d cells", len(text), back.World.Population())
	}
	if _, err := Read(strings.NewReader(text), ""); err == nil || !strings.Contains(err.Error(), "1 GiB") {
		t.Errorf("a caller that goes through all cells got %v", err)
	}
}
