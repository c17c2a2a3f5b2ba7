package lesson

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"lifelesson/engine"
	"lifelesson/engine/particle"
	"lifelesson/lesson/swarm"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// ParticleWorld gives particles what a deck needs. A frame is their generation.
type ParticleWorld struct{ *particle.World }

// Step moves on one frame.
func (w ParticleWorld) Step() error {
	w.World.Step()
	return nil
}

// Generation returns the frame.
func (w ParticleWorld) Generation() int { return w.Frame() }

// Empty is never true, so that a run never stops by itself.
func (w ParticleWorld) Empty() bool { return false }

// Bytes returns about how much memory the particles hold.
func (w ParticleWorld) Bytes() int { return 48 * w.Len() }

// Freeze returns an unchanging copy.
func (w ParticleWorld) Freeze() engine.Frozen[ParticleWorld] {
	return frozenParticles{ParticleWorld{w.Clone()}}
}

type frozenParticles struct{ copy ParticleWorld }

func (f frozenParticles) World() ParticleWorld { return ParticleWorld{f.copy.Clone()} }

func (f frozenParticles) Bytes() int { return f.copy.Bytes() }

// Swarm is a deck of particle worlds.
type Swarm struct{ *Deck[ParticleWorld] }

// NewSwarm takes over some worlds.
func NewSwarm(speed Speed, worlds ...*particle.World) *Swarm {
	var playable []ParticleWorld
	for _, w := range worlds {
		playable = append(playable, ParticleWorld{w})
	}
	return &Swarm{newDeck(speed, 1, playable)}
}

// Force is one entry of the force matrix: what particles of one color feel from those of another.
type Force struct {
	On   int     `toml:"on"`
	From int     `toml:"from"`
	Is   float64 `toml:"is"`
}

// SetForce changes one force in every world.
func (s *Swarm) SetForce(f Force) {
	s.Edit(func(w ParticleWorld) ParticleWorld {
		w.SetForce(f.On, f.From, f.Is)
		return w
	})
}

// Field is one world of particles to show.
type Field struct {
	Title    Phrase
	World    *particle.World
	Span     float64 // if not 0, a close-up that shows this much of the middle of the world
	Followed []int   // the particles whose pushes are shown
}

// Particles is how a lesson file describes particles: a preset, or a few placed by hand.
type Particles struct {
	Preset string       `toml:"preset"`
	Count  int          `toml:"count"`
	Places [][2]float64 `toml:"places"` // from the middle; each particle has a color of its own
	Span   float64      `toml:"span"`   // how much of the world a close-up shows
	Forces [][]float64  `toml:"forces"`
	Walls  string       `toml:"walls"` // two, with a space between, stand side by side
	Then   *Force       `toml:"then"`  // changes when the answer is revealed

	walls []particle.Walls
	scene swarm.Scene
}

// closeWorld is the size of the world that particles placed by hand are in the middle of.
var closeWorld = particle.Vector{X: 400, Y: 400}

// closeSpan is room enough to see two particles and the edges of their reach.
const closeSpan = 66

// maxLessonParticles keeps a lesson quick to check.
const maxLessonParticles = 5000

func (p *Particles) prepare(page *Page) error {
	if page.Kind == Pick || page.Kind == Draw || page.Edit || page.Fact != nil || p.Count < 0 || p.Count > maxLessonParticles {
		return text.BadParticlePage.With(maxLessonParticles).Err()
	}
	if p.Span != 0 {
		p.Span = min(max(p.Span, 2*particle.Near), closeWorld.X)
	}
	for name := range strings.FieldsSeq(cmp.Or(strings.TrimSpace(p.Walls), particle.Wrap.String())) {
		walls, err := phrase.Pick(name, particle.Wrap, particle.Bounce)
		if err != nil {
			return err
		}
		p.walls = append(p.walls, walls)
	}
	colors := len(p.Forces)
	if p.Preset != "" {
		preset, ok := swarm.FindPreset(p.Preset)
		if !ok {
			return swarm.PresetList().Err()
		}
		if p.scene, colors = preset.Scene, len(preset.Scene.Counts); p.Count > 0 {
			p.scene = p.scene.WithCount(p.Count)
		}
	} else if _, err := p.world(); err != nil {
		return err
	}
	if f := p.Then; f != nil && (min(f.On, f.From) < 0 || max(f.On, f.From) >= colors || !(math.Abs(f.Is) <= particle.MaxForce)) {
		return text.BadForce.With(colors-1, particle.MaxForce).Err()
	}
	return nil
}

func (p *Particles) world() (*particle.World, error) {
	if p.Preset != "" {
		return p.scene.World()
	}
	var placed []particle.Particle
	for color, place := range p.Places {
		placed = append(placed, particle.Particle{Color: color, At: particle.Vector{X: closeWorld.X/2 + place[0], Y: closeWorld.Y/2 + place[1]}})
	}
	return particle.New(closeWorld, particle.Wrap, p.Forces, placed)
}

func (p *Particles) open(speed Speed) *Swarm {
	var worlds []*particle.World
	for _, walls := range p.walls {
		w, _ := p.world() // prepare has seen to that
		w.SetWalls(walls)
		worlds = append(worlds, w)
	}
	return NewSwarm(speed, worlds...)
}

// showSwarm adds a page's particles to its scene. Their pushes would give an answer away, so they wait for it.
func (a *Attempt) showSwarm(scene *Scene) {
	worlds := a.swarm.Worlds()
	for _, w := range worlds {
		field := Field{World: w.World}
		if p := a.Page.Particles; p.Preset == "" {
			field.Span = cmp.Or(p.Span, closeSpan)
		}
		if len(worlds) > 1 {
			field.Title = text.WallNames[w.Walls()]
		}
		for i := 0; field.Span > 0 && !a.Controls().Asking && i < w.Len(); i++ {
			field.Followed = append(field.Followed, i)
		}
		scene.Fields = append(scene.Fields, field)
	}
	// With more than two, one particle's pushes are enough to read.
	if first := &scene.Fields[0]; len(first.Followed) > 0 {
		if len(first.Followed) > 2 {
			first.Followed = slices.Clip(first.Followed[:1])
		}
		scene.Say(Inspected, PushWords(first.World, 0))
	}
}
