package link

import (
	"encoding/binary"
	"hash/crc32"
	"math/big"
	"regexp"
	"testing"

	"pgregory.net/rapid"

	"lifelesson/engine"
	"lifelesson/patterns"
)

func anyDrawing(t *rapid.T) patterns.Pattern {
	counts := rapid.Uint16Max(511)
	rule := engine.Rule{Birth: engine.Counts(counts.Draw(t, "birth") &^ 1), Survival: engine.Counts(counts.Draw(t, "survival"))}
	space := engine.Space{Edge: rapid.SampledFrom(edges).Draw(t, "edge")}
	size := engine.Pt(rapid.IntRange(1, maxSpan).Draw(t, "width"), rapid.IntRange(1, maxSpan).Draw(t, "height"))
	corner := engine.Pt(0, 0)
	if space.HasSize() {
		space.Size = size
	} else {
		corner.X = rapid.IntRange(-1e9, 1e9).Draw(t, "corner")
	}
	w, _ := engine.New(space, rule)
	for _, i := range rapid.SliceOfN(rapid.IntRange(0, size.X*size.Y-1), 0, 200).Draw(t, "cells") {
		_ = w.Set(corner.Add(engine.Pt(i%size.X, i/size.X)), true)
	}
	return patterns.Pattern{Name: rapid.String().Draw(t, "name"), World: w}
}

func same(sent, got patterns.Pattern) bool {
	cells := sent.World
	if !cells.Space().HasSize() {
		cells = patterns.Shape(cells)
	}
	w := got.World
	return w.Equal(cells) && w.Space() == cells.Space() && w.Rule() == cells.Rule() && got.Name == tidy(sent.Name)
}

func TestADrawingSurvivesALink(t *testing.T) {
	safe := regexp.MustCompile(`^drawing=[0-9a-zA-Z]+$`)
	rapid.Check(t, func(t *rapid.T) {
		sent := anyDrawing(t)
		fragment, err := Drawing(sent)
		if err != nil || !safe.MatchString(fragment) {
			t.Fatalf("%q, %v", fragment, err)
		}
		found, _ := Find("see <file:///my page.html#" + fragment + ">. Bye")
		if got, err := Parse(found); err != nil || !same(sent, *got.Drawing) {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

func TestAMangledLinkNeverGivesAnotherDrawing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sent := anyDrawing(t)
		fragment, _ := Drawing(sent)
		from := rapid.IntRange(0, len(fragment)).Draw(t, "from")
		to := rapid.IntRange(from, len(fragment)).Draw(t, "to")
		got, err := Parse(fragment[:from] + rapid.StringN(0, 3, -1).Draw(t, "noise") + fragment[to:])
		if err == nil && (got.Drawing == nil || !same(sent, *got.Drawing)) {
			t.Fatalf("got %+v", got)
		}
	})
}

func TestAnyBodyWithASoundChecksumIsSafe(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		body, _ := writeBody(anyDrawing(t))
		for range rapid.IntRange(0, 3).Draw(t, "changes") {
			body[rapid.IntRange(0, len(body)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "to")
		}
		body = body[:rapid.IntRange(0, len(body)).Draw(t, "end")]
		data := append([]byte{rapid.ByteRange(plain, deflated+1).Draw(t, "packing")}, body...)
		data = binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
		got, err := readDrawing("1" + new(big.Int).SetBytes(data).Text(base))
		if err == nil && engine.Distance(got.World.Bounds().Size()) > maxSpan {
			t.Fatalf("the cells spread over %v", got.World.Bounds())
		}
	})
}

// Links that have been sent must go on opening.
func TestTheLinkInTheDocsOpens(t *testing.T) {
	glider := patterns.Pattern{Name: "Glider", World: patterns.MustSketch(".O./..O/OOO")}
	got, err := Parse("drawing=1BFRLfOyQtpaGb03yJQrf7Cehjyx")
	if err != nil || !same(glider, *got.Drawing) {
		t.Fatal(Drawing(glider))
	}
}

func TestALinkInAPatternsCommentIsNotFollowed(t *testing.T) {
	if fragment, found := Find("#C from https://school.example/#chapter=3\n3o!"); found {
		t.Errorf("found %q", fragment)
	}
}
