package course

import (
	"math"
	"testing"
	"time"

	"lifelesson/engine/particle"
	"lifelesson/lesson/explain"
)

// The particle pages state no numbers, so this checks what their answers say will happen.
func TestTheParticlePagesDoWhatTheySay(t *testing.T) {
	const middle = closeUpSide / 2
	end := func(page int) (red, green particle.Particle, w *particle.World) {
		a := open(t, "particles", page)
		for a.Next() {
			for a.Player().Pace() == time.Nanosecond { // it is seeking
				a.Player().Tick()
			}
		}
		w = a.particles.World().World
		return w.Particle(0), w.Particle(1), w
	}
	if red, green, _ := end(1); green.At.X-red.At.X > 20 {
		t.Errorf("attract: still %v apart", green.At.X-red.At.X)
	}
	if red, green, _ := end(3); math.Abs(green.At.X-red.At.X-particle.Reach) > 1 || math.Abs(red.Velocity.X) > 1e-6 {
		t.Errorf("repel: %+v and %+v", red, green)
	}
	if red, _, _ := end(4); red.At.X != middle-24 {
		t.Errorf("out of range: red moved to %v", red.At)
	}
	if red, green, _ := end(5); math.Abs(green.At.X-red.At.X-20) > 0.5 || math.Abs(red.At.X-(middle-22)-25) > 0.5 {
		t.Errorf("chase: %v and %v", red.At, green.At)
	}
	if red, _, _ := end(6); red.At.X <= middle-11 || red.At.Y >= middle+9 {
		t.Errorf("sum: red is at %v", red.At)
	}
	if _, _, w := end(7); explain.ForceWords(w, 1, 0).EN != "green flees from red" {
		t.Errorf("flip: %s", explain.ForceWords(w, 1, 0).EN)
	}
}

func TestTheTooClosePageShowsAShoveAtItsNote(t *testing.T) {
	a := open(t, "particles", 2)
	for !explain.Pushes(a.particles.World().World, 0).Pushes[0].TooClose {
		moved := a.Next()
		if !moved {
			t.Fatal("they never come too close")
		}
	}
	if got := a.Player().Generation(); got != a.page.Notes[0].Generation {
		t.Errorf("they are first too close at frame %d", got)
	}
}
