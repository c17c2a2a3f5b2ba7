package playback

import "lifelesson/engine"

// Player is a deck of Life worlds, which can be drawn on.
type Player struct {
	*Deck[*engine.World]
	ink bool // whether the stroke in hand draws or erases
}

// NewPlayer takes over some worlds, which must be at the same generation.
func NewPlayer(speed Speed, worlds ...*engine.World) *Player {
	return &Player{Deck: newDeck(speed, engine.CheckpointInterval, worlds)}
}

// Paint starts a stroke, which makes a square alive or dead in every world that has it.
func (p *Player) Paint(alive bool, square engine.Point) {
	p.remember()
	p.ink = alive
	p.Stroke(square)
}

// Stroke carries the last Paint on to more squares.
func (p *Player) Stroke(squares ...engine.Point) {
	p.Amend(func(w *engine.World) *engine.World {
		for _, square := range squares {
			_ = w.Set(square, p.ink) // a stroke may run off the board
		}
		return w
	})
}

// Clear stops, and empties every world.
func (p *Player) Clear() {
	p.Pause()
	p.Edit((*engine.World).Blank)
}
