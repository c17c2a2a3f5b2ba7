package lesson

import (
	"math"
	"testing"

	"lifelesson/engine/particle"
)

// The particle pages state no numbers, so this checks what their answers say will happen.
func TestTheParticlePagesDoWhatTheySay(t *testing.T) {
	end := func(page int) (red, green particle.Particle, w *particle.World) {
		s := open(t, "particles", page)
		for a := s.Attempt(); a.task.next(); {
			for a.Transport.Pace() == 1 {
				a.Transport.Tick()
			}
		}
		w = s.Attempt().swarm.World().World
		return w.Particle(0), w.Particle(1), w
	}
	if red, green, _ := end(1); green.At.X-red.At.X > 20 {
		t.Errorf("attract: still %v apart", green.At.X-red.At.X)
	}
	if red, green, _ := end(3); math.Abs(green.At.X-red.At.X-particle.Reach) > 1 || math.Abs(red.Velocity.X) > 1e-6 {
		t.Errorf("repel: %+v and %+v", red, green)
	}
	if red, _, _ := end(4); red.At.X != closeWorld.X/2-24 {
		t.Errorf("out of range: red moved to %v", red.At)
	}
	if red, green, _ := end(5); math.Abs(green.At.X-red.At.X-20) > 0.5 || math.Abs(red.At.X-(closeWorld.X/2-22)-25) > 0.5 {
		t.Errorf("chase: %v and %v", red.At, green.At)
	}
	if red, _, _ := end(6); red.At.X <= closeWorld.X/2-11 || red.At.Y >= closeWorld.Y/2+9 {
		t.Errorf("sum: red is at %v", red.At)
	}
	if _, _, w := end(7); ForceWords(w, 1, 0).EN != "green flees from red" {
		t.Errorf("flip: %s", ForceWords(w, 1, 0).EN)
	}
}

func TestTheTooClosePageShowsAShoveAtItsNote(t *testing.T) {
	a := open(t, "particles", 2).Attempt()
	for pulls, _ := Pulls(a.swarm.World().World, 0); !pulls[0].TooClose; pulls, _ = Pulls(a.swarm.World().World, 0) {
		if !a.task.next() {
			t.Fatal("they never come too close")
		}
	}
	if got := a.Transport.Generation(); got != a.Page.Notes[0].Generation {
		t.Errorf("they are first too close at frame %d", got)
	}
}
