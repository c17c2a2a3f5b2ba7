package playback

import (
	"crypto/rand"
	"slices"

	"lifelesson/engine"
)

// Design is the first world as the user left it after working on it, apart from what it then became.
type Design[W any] struct {
	ID    string                // unique, and the same through all its changes
	World *engine.Checkpoint[W] // nil once nothing is left of the design

	resumed bool // it was made before the board was opened, so no undo takes it away
	squares int  // how many have been drawn or erased
}

func (d Design[W]) same(other Design[W]) bool { return d.ID == other.ID }

// Slight reports whether only a few squares have been drawn or erased for the design.
func (d Design[W]) Slight() bool { return d.World != nil && d.squares <= mostPoked }

// Designs returns those of the present board, in order of generation. The slice is shared, so do not change it.
func (p *Player[W]) Designs() []Design[W] { return p.designs }

// DesignID returns that of the present board's latest design, or "" if it has none.
func (p *Player[W]) DesignID() string {
	if len(p.designs) == 0 {
		return ""
	}
	return p.designs[len(p.designs)-1].ID
}

// Resume says that the board, which has just been opened, is a design from earlier. Changes to it keep its ID.
func (p *Player[W]) Resume(id string) {
	p.designs = []Design[W]{{ID: id, World: p.histories[0].Present(), resumed: true}}
}

// designsUpTo returns a copy of the designs up to a generation.
func (p *Player[W]) designsUpTo(generation int) []Design[W] {
	return slices.DeleteFunc(slices.Clone(p.designs), func(d Design[W]) bool { return d.World.Generation() > generation })
}

// redesign makes the present world the latest design, after some earlier ones, and returns it. With no ID, it is a new one.
func (p *Player[W]) redesign(earlier []Design[W], design Design[W]) Design[W] {
	if design.ID == "" {
		design.ID = rand.Text()
	}
	design.World = p.histories[0].Present()
	p.designs = append(slices.Clip(earlier), design)
	p.keep(design)
	return design
}

// withdraw says that nothing is left of a design.
func (p *Player[W]) withdraw(design Design[W]) {
	if !design.resumed {
		p.keep(Design[W]{ID: design.ID})
	}
}

func (p *Player[W]) keep(design Design[W]) {
	if p.Keep != nil {
		p.Keep(design)
	}
}
