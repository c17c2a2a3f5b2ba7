package playback

import "lifelesson/engine"

// Life is a player of Life worlds, which can be drawn on.
type Life struct {
	Player[*engine.World]

	strokeDraws bool // whether the stroke under way draws or erases
}

// NewLife takes over some worlds, which must be at the same generation.
func NewLife(speed Speed, worlds ...*engine.World) *Life {
	l := &Life{Player: Player[*engine.World]{speed: speed, checkpointInterval: engine.CheckpointInterval}}
	l.load(worlds)
	return l
}

// Paint starts a stroke, which makes a square alive or dead in every world that has it.
func (l *Life) Paint(alive bool, square engine.Point) {
	l.undo.push(l.histories)
	l.strokeDraws = alive
	l.Stroke(square)
}

// Stroke carries the last Paint on to more squares.
func (l *Life) Stroke(squares ...engine.Point) {
	l.Amend(func(w *engine.World) *engine.World {
		for _, square := range squares {
			_ = w.Set(square, l.strokeDraws) // a stroke may run off the board
		}
		return w
	})
}

// Clear stops, and empties every world.
func (l *Life) Clear() {
	l.Pause()
	l.Edit((*engine.World).Blank)
}
