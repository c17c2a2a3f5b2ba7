package playback

import (
	"runtime"

	"lifelesson/engine"
	"lifelesson/engine/particle"
)

const particleBytes = 48

// slowCrowd returns about how many particles take a screen's frame to step.
func slowCrowd() int {
	if runtime.GOARCH == "wasm" { // it has one core, and slower code
		return 2_500
	}
	return 25_000
}

// Particles is a player of particle worlds. A board of them has one design, whatever the frame.
type Particles struct{ *Player[ParticleWorld] }

// NewParticles takes over some worlds.
func NewParticles(speed Speed, worlds ...*particle.World) *Particles {
	p := &Particles{&Player[ParticleWorld]{
		speed:              speed,
		checkpointInterval: 1, // a copy costs less than a step
		slow:               func(w ParticleWorld) bool { return w.Len() > slowCrowd() },
	}}
	var playable []ParticleWorld
	for _, w := range worlds {
		playable = append(playable, ParticleWorld{w})
	}
	p.load(playable)
	return p
}

// Change changes every world in place, as part of the latest step to undo.
func (p *Particles) Change(change func(*particle.World)) {
	p.Amend(func(w ParticleWorld) ParticleWorld {
		change(w.World)
		return w
	})
}

// Redesign makes the first world, as it is now, the board's design.
func (p *Particles) Redesign() {
	var design Design[ParticleWorld]
	if len(p.designs) > 0 {
		design = p.designs[0]
	}
	p.redesign(nil, design)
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

// Freeze returns an unchanging copy.
func (w ParticleWorld) Freeze() engine.Frozen[ParticleWorld] { return frozenParticles{w.Clone()} }

type frozenParticles struct{ world *particle.World }

func (f frozenParticles) World() ParticleWorld { return ParticleWorld{f.world.Clone()} }

func (f frozenParticles) Bytes() int { return particleBytes * f.world.Len() }
