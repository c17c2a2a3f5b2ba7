package playback

import (
	"testing"
	"time"

	"lifelesson/engine"
	"lifelesson/patterns"
)

func tutorial() *Player {
	entry, _ := patterns.Lookup("tutorial")
	return NewPlayer(1, entry.Pattern().World)
}

func TestARunStopsWhenAllAreDead(t *testing.T) {
	p := tutorial()
	for p.RunOrPause(); p.Running(); {
		p.Tick()
	}
	if p.Generation() != 18 || p.Stopped.Empty() {
		t.Errorf("stopped at %d, saying %q", p.Generation(), p.Stopped.EN)
	}
}

func TestAGlideFollowsTheSpeedAndStopsAtItsTarget(t *testing.T) {
	p := tutorial()
	p.Glide(10)
	if p.Speed = p.Speed.Faster(); p.Pace() != time.Second/2 {
		t.Errorf("the pace is %v", p.Pace())
	}
	for p.Speed = FullSpeed; p.Running(); {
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
	if p.Step(); p.World().Alive(lone) {
		t.Error("the edit outlived a reset")
	}
	if p.Undo(); !p.World().Alive(lone) || p.Generation() != 1 {
		t.Error("undo did not bring the edit back")
	}
}
