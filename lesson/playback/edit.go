package playback

// Revision tells one state of a player's worlds from another, apart from stepping. It never repeats, so whoever keeps
// something worked out from the worlds can see when that is out of date.
type Revision struct {
	Board int // how many times Open has been called
	Edits int // changes since then, undo and redo included
}

// Revision returns the present revision.
func (p *Player[W]) Revision() Revision { return p.revision }

// Edit changes the present generation of every world, as one step to undo.
func (p *Player[W]) Edit(change func(W) W) {
	p.undo.push(p.histories)
	p.Amend(change)
}

// Amend is Edit as part of the change before it, so that one undo takes back both. A run with no end goes on.
func (p *Player[W]) Amend(change func(W) W) {
	if p.mode != running {
		p.Pause()
	}
	p.revision.Edits++
	for _, history := range p.histories {
		history.Edit(change(history.World()))
	}
}

// Replace stops, and starts again from other worlds. It counts as an edit, and can be undone.
func (p *Player[W]) Replace(worlds ...W) {
	p.Pause()
	p.undo.push(p.histories)
	p.revision.Edits++
	p.load(worlds)
}

// Open is Replace for worlds that are a new board, with no edits yet.
func (p *Player[W]) Open(worlds ...W) {
	p.Replace(worlds...)
	p.revision = Revision{Board: p.revision.Board + 1}
}

// Reset stops, and goes back to the start.
func (p *Player[W]) Reset() {
	var firsts []W
	for _, history := range p.histories {
		firsts = append(firsts, history.First())
	}
	p.Replace(firsts...)
}

// Undo takes back the last change.
func (p *Player[W]) Undo() { p.restore(&p.undo.done, &p.undo.undone) }

// Redo makes again the last change that was undone.
func (p *Player[W]) Redo() { p.restore(&p.undo.undone, &p.undo.done) }

// restore takes the latest state off one stack, and puts the present one on the other.
func (p *Player[W]) restore(from, to *[]state[W]) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	p.Pause()
	p.revision.Edits++
	*to = append(*to, p.histories)
	p.histories = (*from)[last]
	*from = (*from)[:last]
}
