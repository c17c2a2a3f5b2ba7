package engine

import (
	"testing"

	"pgregory.net/rapid"
)

func TestSeekIsExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := drawReference(t).world(t)
		h := NewHistory(start.Clone())
		for range 6 {
			generation := rapid.IntRange(0, 70).Draw(t, "generation")
			want := start.Clone()
			must(t, want.Advance(generation))
			must(t, h.Seek(generation))
			if !h.World().Equal(want) || h.World().Generation() != generation {
				t.Fatalf("generation %d is wrong", generation)
			}
		}
	})
}

func TestSeekIsExactAfterCheckpointsAreThinned(t *testing.T) {
	h := NewHistory(glider(t, Wrap))
	must(t, h.Seek(100_000))
	must(t, h.Seek(40*1234))
	if !h.World().Equal(glider(t, Wrap)) {
		t.Error("the glider should be home every 40 generations")
	}
}

func TestAnEditSurvivesARewindUntilRestart(t *testing.T) {
	h, lone := NewHistory(tutorial(t, Dead)), Pt(8, 8)
	must(t, h.Seek(2))
	must(t, h.World().Set(lone, true))
	h.Edit(h.World())
	must(t, h.Seek(0))
	if !h.World().Equal(tutorial(t, Dead)) {
		t.Error("the edit changed the past")
	}
	must(t, h.Step())
	must(t, h.Step())
	if !h.World().Alive(lone) {
		t.Error("the edit was lost")
	}
	h.Restart()
	must(t, h.Seek(2))
	if h.World().Alive(lone) {
		t.Error("the edit outlived a restart")
	}
}
