package picture

import (
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/scene/palette"
)

const (
	longestChange  = 240 * time.Millisecond
	shortestChange = 70 * time.Millisecond // anything quicker would only flicker
	mostAnimated   = 3000                  // squares of a board
)

// Memory is what a canvas last showed of a board, from which births and deaths are animated.
type Memory struct {
	squares engine.Rect
	pitch   int
	alive   []bool
	colors  []byte
	changed time.Time
}

// Animate adds to a board's picture the cells that have come and gone since the last, and then remembers this one.
func (m *Memory) Animate(b *Board, p *Picture, now time.Time) {
	last := *m
	*m = Memory{squares: b.Squares(), pitch: b.Pitch, colors: p.Grid.Colors, changed: last.changed}
	if b.gap() == 0 || len(m.colors) > mostAnimated {
		return
	}
	m.alive = b.Living(m.squares)
	if last.alive == nil || last.squares != m.squares || last.pitch != m.pitch {
		return
	}
	var changes []Change
	for i, alive := range m.alive {
		before := palette.Color(last.colors[i])
		after := palette.Color(m.colors[i])
		switch {
		case alive == last.alive[i]:
		case alive:
			changes = append(changes, Change{Square: i, Born: true, Cell: after, Ground: before})
		default:
			changes = append(changes, Change{Square: i, Cell: before, Ground: after})
		}
	}
	if changes == nil {
		return
	}
	m.changed = now
	if length := min(now.Sub(last.changed)/2, longestChange); length >= shortestChange {
		p.Changes = changes
		p.ChangeTime = int(length.Milliseconds())
	}
}
