package playback

import (
	"lifelesson/engine"
	"lifelesson/engine/particle"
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
