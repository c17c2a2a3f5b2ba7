package lesson

import "lifelesson/engine"

// Undo keeps at most this much, and always the latest step.
const (
	undoSteps = 500
	undoBytes = 128 << 20
)

// moment is everything that a player needs to go back to how things were.
type moment []*engine.History

// remember makes the next change one that can be undone.
func (p *Player) remember() {
	var now moment
	for _, h := range p.histories {
		now = append(now, h.Fork())
	}
	p.undone, p.done = nil, append(p.done, now)
	bytes := 0
	for _, m := range p.done {
		bytes += m[0].World().Bytes() * len(m)
	}
	for len(p.done) > 1 && (len(p.done) > undoSteps || bytes > undoBytes) {
		bytes -= p.done[0][0].World().Bytes() * len(p.done[0])
		p.done[0], p.done = nil, p.done[1:]
	}
}

// Undo takes back the last change.
func (p *Player) Undo() { p.travel(&p.done, &p.undone) }

// Redo makes again the last change that was undone.
func (p *Player) Redo() { p.travel(&p.undone, &p.done) }

func (p *Player) travel(from, to *[]moment) {
	if last := len(*from) - 1; last >= 0 {
		p.Pause()
		p.edits++
		*to, p.histories, *from = append(*to, p.histories), (*from)[last], (*from)[:last]
	}
}
