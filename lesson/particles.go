package lesson

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"lifelesson/engine/particle"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/swarm"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Particles is how a lesson file describes particles: a preset, or a few placed by hand.
type Particles struct {
	Preset string          `toml:"preset"`
	Count  int             `toml:"count"`
	Places [][2]float64    `toml:"places"` // from the middle; each particle has a color of its own
	Span   float64         `toml:"span"`   // how much of the world a close-up shows
	Forces [][]float64     `toml:"forces"`
	Walls  string          `toml:"walls"` // two, with a space between, stand side by side
	Then   *playback.Force `toml:"then"`  // changes when the answer is revealed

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
	if page.Kind == Pick || page.Kind == Draw || page.Edit || page.Fact != nil {
		return text.BadParticlePage.Err()
	}
	if p.Count < 0 || p.Count > maxLessonParticles {
		return phrase.About(phrase.Plain("count"), text.BadNumber.With(strconv.Itoa(p.Count), 0, phrase.Number(maxLessonParticles)).Err())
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
			return phrase.About(phrase.Plain(p.Preset), swarm.PresetList().Err())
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

func (p *Particles) open(speed playback.Speed) *playback.Swarm {
	var worlds []*particle.World
	for _, walls := range p.walls {
		w, _ := p.world() // prepare has seen to that
		w.SetWalls(walls)
		worlds = append(worlds, w)
	}
	return playback.NewSwarm(speed, worlds...)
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
