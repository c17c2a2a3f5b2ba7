// Package particles is the particle sandbox: a crowd that fills the window, beside the forces that drive it.
package particles

import (
	"context"
	"image"
	"math"
	"slices"
	"time"

	"lifelesson/engine/particle"
	"lifelesson/lesson"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/swarm"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/field"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns/phrase"
)

// Model is the sandbox on screen.
type Model struct {
	*playback.Swarm

	app  ui.App
	name ui.Phrase
	seed uint64

	room      image.Point  // the characters that the crowd had in the last frame
	unsized   *swarm.Scene // waits for the first frame to learn the window's size
	entry     image.Point  // of the matrix: the color felt, and the color that feels it
	adjusting bool
	stepping  bool // in the background
	followed  []int
	pointer   particle.Vector // where a stir last was
}

// New starts a scene running. Unless it is sized, it takes the size of the window.
func New(app ui.App, scene swarm.Scene, sized bool) (*Model, error) {
	w, err := scene.World()
	if err != nil {
		return nil, err
	}
	m := &Model{Swarm: playback.NewSwarm(30, w), app: app, name: nameOf(scene), seed: scene.Seed}
	if m.RunOrPause(); !sized {
		m.unsized = &scene
	}
	return m, nil
}

func nameOf(scene swarm.Scene) ui.Phrase {
	if preset, ok := swarm.FindPreset(scene.Name); ok {
		return preset.Name
	}
	return phrase.Plain(scene.Name)
}

// scene returns what the world would start again from, with its forces and walls as they are now.
func (m *Model) scene() swarm.Scene {
	w := m.World()
	scene := swarm.Scene{
		Format: swarm.Format, Name: m.name.EN, Width: w.Size().X, Height: w.Size().Y, Walls: w.Walls(), Seed: m.seed, Counts: make([]int, w.Colors()),
	}
	for i := range w.Len() {
		scene.Counts[w.Particle(i).Color]++
	}
	for on := range w.Colors() {
		scene.Forces = append(scene.Forces, make([]float64, w.Colors()))
		for from := range w.Colors() {
			scene.Forces[on][from] = w.Force(on, from)
		}
	}
	return scene
}

// start runs a scene from its first frame. If the scene is bad, the running one stays.
func (m *Model) start(scene swarm.Scene, name ui.Phrase) {
	w, err := scene.World()
	if ui.Report(m.app, err); err == nil {
		m.Replace(playback.ParticleWorld{World: w})
		m.name, m.seed, m.followed = name, scene.Seed, nil
		m.RunOrPause()
	}
}

// fitted returns a scene with the size of the window, because stretching breaks shapes into dots.
func (m *Model) fitted(scene swarm.Scene) swarm.Scene {
	return scene.Resized(float64(m.room.X*field.CrowdUnit), float64(2*m.room.Y*field.CrowdUnit))
}

// heavyCrowd is about how many particles take a screen's frame to step.
const heavyCrowd = 25_000

// Pace returns the time until the next tick.
func (m *Model) Pace() time.Duration {
	if m.stepping {
		return 0
	}
	return m.Swarm.Pace()
}

// Tick moves the particles: a heavy crowd in the background, so that keys are still answered.
func (m *Model) Tick() {
	if !m.Heavy {
		m.Swarm.Tick()
		return
	}
	work, adopt := m.TickAside()
	m.stepping = true
	m.app.Background(func(context.Context) func() {
		work()
		return func() {
			adopt()
			m.stepping = false
		}
	})
}

// Sync keeps the selections inside a world that undo may have changed.
func (m *Model) Sync() {
	m.Heavy = m.World().Len() > heavyCrowd
	m.entry = lesson.Clamp(m.entry, image.Rect(0, 0, m.World().Colors(), m.World().Colors()))
	m.followed = slices.DeleteFunc(m.followed, func(i int) bool { return i >= m.World().Len() })
}

// Draw shows the crowd and its forces.
func (m *Model) Draw(f *ui.Frame) {
	area, panel := f.Body(), f.Body()
	panel.Min.X = max(area.Max.X-max(matrixWidth(m.World().Colors()), min(area.Dx()*3/10, 32))-1, 2)
	area.Max.X, panel.Max.X = panel.Min.X-1, panel.Max.X-1
	if m.room = area.Size(); m.unsized != nil {
		if w, err := m.fitted(*m.unsized).World(); err == nil {
			m.Swarm = playback.NewSwarm(m.Speed, w)
			m.RunOrPause()
		}
		m.unsized = nil
	}
	view := field.In(lesson.Field{World: m.World().World, Followed: m.followed}, area)
	view.Draw(&f.Canvas)
	f.OnMouse(view.Area, func(mouse ui.Mouse) { m.onField(mouse.Kind, view.PlaceAt(mouse.At)) })
	m.drawPanel(f, panel)
	ui.Header{
		Chip: text.ParticlesTitle, Title: m.name, Detail: phrase.List(text.ParticleSum.Of(m.World().Len()), text.WallNames[m.World().Walls()]),
		Status: []ui.Status{ui.RunStatus(m.Running(), m.Speed), ui.FrameStatus(m.Generation())},
	}.Draw(f)
}

// stirRadius is how far from the pointer a drag reaches.
const stirRadius = 24

// onField follows the particle that is clicked, and stirs along a drag.
func (m *Model) onField(kind ui.MouseKind, at particle.Vector) {
	switch kind {
	case ui.Click:
		m.followNearest(at)
	case ui.Drag:
		m.followed = nil
		m.Amend(func(w playback.ParticleWorld) playback.ParticleWorld {
			w.Stir(m.pointer, at.Sub(m.pointer), stirRadius)
			return w
		})
	}
	m.pointer = at
}

func (m *Model) followNearest(at particle.Vector) {
	least := math.Inf(1)
	for i := range m.World().Len() {
		if distance := m.World().Particle(i).At.Sub(at).Length(); distance < least {
			least, m.followed = distance, []int{i}
		}
	}
}
