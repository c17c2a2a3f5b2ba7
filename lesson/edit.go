package lesson

import "lifelesson/engine"

// Edit changes the present generation of every world.
func (p *Player) Edit(change func(*engine.World) *engine.World) {
	p.remember()
	p.amend(change)
}

// amend is Edit as part of the change before it, so that one undo takes back both.
func (p *Player) amend(change func(*engine.World) *engine.World) {
	p.journey, p.Stopped = 0, Phrase{}
	p.edits++
	for _, h := range p.histories {
		h.Edit(change(h.World()))
	}
}

// Edits counts the times that the future has been changed, so that others can tell when it has.
func (p *Player) Edits() int { return p.edits }

// Paint starts a stroke, which makes a square alive or dead in every world that has it.
func (p *Player) Paint(alive bool, square engine.Point) {
	p.remember()
	p.ink = alive
	p.Stroke(square)
}

// Stroke carries the last Paint on to more squares.
func (p *Player) Stroke(squares ...engine.Point) {
	p.amend(func(w *engine.World) *engine.World {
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

// Reset stops, and goes back to the start.
func (p *Player) Reset() {
	p.Pause()
	p.remember()
	p.edits++
	for _, h := range p.histories {
		h.Restart()
	}
}

// Replace stops, and starts again from other worlds.
func (p *Player) Replace(worlds ...*engine.World) {
	p.Pause()
	p.remember()
	p.edits++
	p.histories = NewPlayer(p.Speed, worlds...).histories
}

// First returns a copy of the first world as it started.
func (p *Player) First() *engine.World {
	h := p.histories[0].Fork()
	h.Restart()
	return h.World()
}
