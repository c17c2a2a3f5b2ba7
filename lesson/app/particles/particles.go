// Package particles is the screen of the particle sandbox: a crowd that fills the display, beside the forces that drive it.
package particles

import (
	"time"

	"lifelesson/engine/particle"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/particlescene"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

const startSpeed playback.Speed = 30

// Screen is the sandbox.
type Screen struct {
	host   screen.Host
	player *playback.Particles
	labels map[int]label // of each of the player's boards, since undo can go back to one

	unfitted *particlescene.Scene // the first scene, while it waits for a display to take its size from

	selected  action.Force
	adjusting bool
	followed  *int            // the particle whose pushes are shown
	pointer   particle.Vector // where the pointer last was
	dragging  bool            // the drag under way has its step to undo
}

// label is what is known about a scene, apart from its world.
type label struct {
	name  string // as its file has it
	title phrase.Phrase
	seed  uint64
	own   bool // the title is that of the learner's own work
}

// New starts a scene running. Unless it keeps its size, it takes that of the display.
func New(host screen.Host, start particlescene.Scene, keepSize bool) (*Screen, error) {
	w, err := start.World()
	if err != nil {
		return nil, err
	}
	p := &Screen{host: host, labels: map[int]label{0: {name: start.Name, title: start.Title(), seed: start.Seed}}}
	p.run(w)
	if !keepSize {
		p.unfitted = &start
	}
	return p, nil
}

// run starts a new player, with nothing to undo.
func (p *Screen) run(w *particle.World) {
	p.player = playback.NewParticles(startSpeed, w)
	p.player.Background = screen.InBackground(p.host)
	p.player.Keep = p.keep
	p.player.RunOrPause()
}

func (p *Screen) label() label { return p.labels[p.player.Board()] }

func (p *Screen) world() *particle.World { return p.player.World().World }

// Update fits the first scene to the first display, and keeps the selections inside a world that undo may have changed.
func (p *Screen) Update() {
	if p.unfitted != nil && p.host.Display() != nil {
		if w, err := p.fitted(*p.unfitted).World(); err == nil {
			p.run(w)
		}
		p.unfitted = nil
	}
	p.selectForce(p.selected)
	if p.followed != nil && *p.followed >= p.world().Len() {
		p.followed = nil
	}
}

// fitted returns a scene with the size of the display, because stretching breaks shapes into dots.
func (p *Screen) fitted(s particlescene.Scene) particlescene.Scene {
	size := p.host.Display().ParticleWorld(len(s.Counts))
	return s.Resized(size.X, size.Y)
}

// Pace returns the time until the next tick.
func (p *Screen) Pace() time.Duration { return p.player.Pace() }

// Tick moves the particles: a large crowd in the background, so that keys are still answered.
func (p *Screen) Tick() { p.player.Tick() }

// Show sets the view's scene.
func (p *Screen) Show(view *scene.View) {
	w := p.world()
	s := &scene.Scene{
		Header: scene.Header{
			Chip:   text.ParticlesTitle,
			Title:  p.label().title,
			Detail: phrase.List(text.ParticleSum.Of(w.Len()), text.WallNames[w.Walls()]),
			Status: []scene.Status{screen.RunStatus(p.player), scene.FrameStatus(w.Frame())},
		},
		Fields: []scene.Field{{World: w}},
		Forces: &scene.ForceTable{
			Selected:  p.selected,
			Slider:    action.Slider(p.force() / particle.MaxForce),
			Adjusting: p.adjusting,
		},
	}
	s.Say(scene.Asking, explain.ForceWords(w, p.selected.On, p.selected.From))
	if p.followed != nil {
		pushed := explain.Pushes(w, *p.followed)
		s.Fields[0].Followed = []scene.Pushed{pushed}
		s.Say(scene.Telling, explain.PushWords(pushed))
	} else {
		s.Say(scene.Aside, text.SandboxHint)
	}
	view.Scene = s
}
