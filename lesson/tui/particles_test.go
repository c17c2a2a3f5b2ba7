package tui

import (
	"image"
	"testing"

	"lifelesson/engine/particle"
	"lifelesson/lesson"
	"lifelesson/lesson/swarm"
	"lifelesson/lesson/tui/particles"
	"lifelesson/lesson/tui/theme"
)

func atParticles(t *testing.T) (*driver, *particles.Model) {
	t.Chdir(t.TempDir())
	d := atTool(t, lesson.ParticlesTool)
	d.View()
	d.press("tab")
	return d, d.screen.(*particles.Model)
}

func TestOneKeyIsOneFrameEitherWay(t *testing.T) {
	d, m := atParticles(t)
	d.press("space space")
	second := m.World().Particle(7)
	d.press("space backspace")
	if d.expect("Frame 2"); m.World().Particle(7) != second {
		t.Error("stepping back was not exact")
	}
	if size := m.World().Size(); size != (particle.Vector{X: 4 * 54, Y: 4 * 44}) {
		t.Errorf("the world is %v, which does not fill the window", size)
	}
}

func TestTheMatrixIsEditedAndReadOut(t *testing.T) {
	d, m := atParticles(t)
	d.press("down")
	d.expect("green and red attract")
	d.press("up right enter right up esc left down")
	d.expect("green chases red", "+.03")
	d.clickOn("+.15")
	d.expect("red and blue repel")
	d.clickOn("──")
	if d.expect("red chases blue"); m.World().Force(0, 2) != -1 {
		t.Errorf("the slider's left end gave %v", m.World().Force(0, 2))
	}
	d.press("u")
	d.expect("red and blue repel")
}

func TestFollowingAndStirring(t *testing.T) {
	d, m := atParticles(t)
	d.drag(image.Pt(20, 10))
	d.expect("Forces on", "in all", "@")
	before := m.World().Clone()
	d.drag(image.Pt(10, 10), image.Pt(30, 10))
	moved := 0
	for i := range before.Len() {
		if m.World().Particle(i) != before.Particle(i) {
			moved++
		}
	}
	if moved == 0 || moved > before.Len()/2 {
		t.Errorf("a stir moved %d of %d", moved, before.Len())
	}
}

func TestASceneIsSavedAndABadOneLeavesTheRunningOne(t *testing.T) {
	d, m := atParticles(t)
	d.press("z enter 4 enter n 42 enter e")
	d.expect("Random, seed 42", "Bounce")
	want := m.World().Force(3, 1)
	d.press("s mine enter p enter o mine enter")
	if d.expect("Bounce"); m.World().Force(3, 1) != want {
		t.Error("the forces did not come back")
	}
	writeFile(t, "bad.toml", "format = 1\ncounts = [5, 5]\nforces = [[0, 0], [0]]\n")
	d.press("o bad enter")
	if d.expect("bad.toml:3", "forces"); m.World().Colors() != 4 {
		t.Error("the running scene was lost")
	}
}

func TestAHeavyCrowdStepsInTheBackground(t *testing.T) {
	d := drive(t, Standard, Options{Swarm: new(swarm.Presets()[0].Scene.WithCount(30_000)), Sized: true})
	_, step := d.app.Update(tick{d.clock.tag})
	d.press("tab") // answered while that step is under way, which it makes stale
	d.finish(step)
	d.expect("STOPPED", "Frame 0")
	d.press("space")
	d.tick(1)
	d.press("space")
	d.tick(1)
	d.expect("STOPPED", "Frame 2")
	d.press("backspace")
	d.tick(1)
	d.expect("STOPPED", "Frame 1")
}

// BenchmarkPresets reports each preset's frames a second at 160x45, drawing included, once its shapes have formed.
func BenchmarkPresets(b *testing.B) {
	for _, preset := range swarm.Presets() {
		b.Run(preset.ID, func(b *testing.B) {
			d := drive(b, image.Pt(160, 45), Options{Swarm: &preset.Scene, Theme: theme.Dark})
			d.View()
			d.tick(200)
			for b.Loop() {
				d.tick(1)
				d.View()
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "frames/s")
		})
	}
}
