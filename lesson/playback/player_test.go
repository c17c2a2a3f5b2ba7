package playback

import (
	"errors"
	"testing"
	"time"

	"lifelesson/engine"
	"lifelesson/patterns"
)

func tutorial() *Life {
	entry, _ := patterns.Lookup("tutorial")
	return NewLife(1, entry.Pattern().World)
}

func TestARunStopsWhenAllAreDead(t *testing.T) {
	p := tutorial()
	p.RunOrPause()
	for p.Running() {
		p.Tick()
	}
	if p.Generation() != 18 || !errors.Is(p.Stopped(), ErrAllDead) {
		t.Errorf("stopped at %d, saying %q", p.Generation(), p.Stopped())
	}
}

func TestPlayingToAGenerationFollowsTheSpeedAndStopsAtItsTarget(t *testing.T) {
	p := tutorial()
	p.PlayTo(10)
	p.Faster()
	if p.Pace() != time.Second/2 {
		t.Errorf("the pace is %v", p.Pace())
	}
	p.SetSpeed(FullSpeed)
	for p.Running() {
		p.Tick()
	}
	if p.Generation() != 10 {
		t.Errorf("it stopped at %d", p.Generation())
	}
}

func TestResetForgetsLaterEditsAndUndoBringsThemBack(t *testing.T) {
	p, lone := tutorial(), engine.Pt(8, 8)
	p.Step()
	p.Paint(true, lone)
	p.Reset()
	p.Step()
	if p.World().Alive(lone) {
		t.Error("the edit outlived a reset")
	}
	p.Undo()
	if !p.World().Alive(lone) || p.Generation() != 1 {
		t.Error("undo did not bring the edit back")
	}
}

func TestARevisionNeverRepeatsAndIgnoresSteps(t *testing.T) {
	p := tutorial()
	seen := map[Revision]bool{p.Revision(): true}
	open := func() { p.Open(p.First()) }
	for i, change := range []func(){func() { p.Clear(0) }, p.Undo, p.Redo, p.Reset, open, p.Undo, open} {
		change()
		changed := p.Revision()
		p.Step()
		if seen[changed] || p.Revision() != changed {
			t.Errorf("change %d gave %v, and a step %v", i, changed, p.Revision())
		}
		seen[changed] = true
	}
	if want := (Revision{Board: 3}); p.Revision() != want {
		t.Errorf("a board that was just opened has %v", p.Revision())
	}
}
