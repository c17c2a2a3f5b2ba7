package playback

import (
	"lifelesson/engine"
	"lifelesson/engine/particle"
)

const (
	slowCrowd     = 25_000 // about how many particles take a screen's frame to step
	particleBytes = 48
)

// Particles is a player of particle worlds.
type Particles struct{ Player[ParticleWorld] }

// NewParticles takes over some worlds.
func NewParticles(speed Speed, worlds ...*particle.World) *Particles {
	p := &Particles{Player[ParticleWorld]{
		speed:              speed,
		checkpointInterval: 1, // a copy costs less than a step
		slow:               func(w ParticleWorld) bool { return w.Len() > slowCrowd },
	}}
	var playable []ParticleWorld
	for _, w := range worlds {
		playable = append(playable, ParticleWorld{w})
	}
	p.load(playable)
	return p
}

// SetForce changes, in every world, what particles of one color feel from those of another.
func (p *Particles) SetForce(on, from int, force float64) {
	p.Edit(func(w ParticleWorld) ParticleWorld {
		w.SetForce(on, from, force)
		return w
	})
}

// ParticleWorld makes particles a World. A frame is their generation.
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
func (w ParticleWorld) Bytes() int { return particleBytes * w.Len() }

// Freeze returns an unchanging copy.
func (w ParticleWorld) Freeze() engine.Frozen[ParticleWorld] {
	return frozenParticles{ParticleWorld{w.Clone()}}
}

type frozenParticles struct{ world ParticleWorld }

func (f frozenParticles) World() ParticleWorld { return ParticleWorld{f.world.Clone()} }

func (f frozenParticles) Bytes() int { return f.world.Bytes() }
