package playback

import "slices"

// Revision tells one state of a player's worlds from another, apart from stepping. It never repeats, so whoever keeps
// something worked out from the worlds can see when that is out of date.
type Revision struct {
	Board int // how many times Open has been called
	Edits int // changes since then, undo and redo included
}

// Revision returns the present revision.
func (p *Player[W]) Revision() Revision { return p.revision }

// Board returns the Revision.Board under which the present worlds were opened. Unlike the revision, undo brings it
// back, so it can index what else is known about them.
func (p *Player[W]) Board() int { return p.board }

// BeginEdit starts a step to undo, for the calls of Amend that follow.
func (p *Player[W]) BeginEdit() { p.undo.push(p.state()) }

// Amend changes the present generation of every world, as part of the latest step to undo. A run with no end goes on.
func (p *Player[W]) Amend(change func(W) W) {
	if p.mode != running {
		p.Pause()
	}
	p.revision.Edits++
	p.leaping.deadAt = 0
	for _, history := range p.histories {
		history.Edit(change(history.World()))
	}
}

// Replace stops, and starts the same board again from other worlds. It can be undone.
func (p *Player[W]) Replace(worlds ...W) {
	p.Pause()
	p.BeginEdit()
	p.revision.Edits++
	p.load(worlds)
}

// Open is Replace for worlds that are a new board, with no edits and no designs yet.
func (p *Player[W]) Open(worlds ...W) {
	p.Replace(worlds...)
	p.revision = Revision{Board: p.revision.Board + 1}
	p.board = p.revision.Board
	p.designs = nil
}

// Reset stops, and goes back to the start.
func (p *Player[W]) Reset() {
	var firsts []W
	for _, history := range p.histories {
		firsts = append(firsts, history.First())
	}
	p.Replace(firsts...)
	p.designs = p.designsUpTo(p.Generation())
}

// Undo takes back the last change. A design that it began is no longer one to keep.
func (p *Player[W]) Undo() {
	before := p.designs
	p.restore(&p.undo.done, &p.undo.undone)
	for _, design := range before {
		if !slices.ContainsFunc(p.designs, design.same) {
			p.withdraw(design)
		}
	}
}

// Redo makes again the last change that was undone.
func (p *Player[W]) Redo() { p.restore(&p.undo.undone, &p.undo.done) }

func (p *Player[W]) state() state[W] {
	now := state[W]{board: p.board, designs: p.designs}
	for _, history := range p.histories {
		now.histories = append(now.histories, history.Freeze())
	}
	return now
}

// restore goes to the latest state on one stack, and puts the present one on the other.
func (p *Player[W]) restore(from, to *[]state[W]) {
	if len(*from) == 0 {
		return
	}
	p.Pause()
	p.revision.Edits++
	left := p.designs
	restored := p.undo.swap(from, to, p.state())
	p.board = restored.board
	p.designs = restored.designs
	p.histories = nil
	for _, frozen := range restored.histories {
		p.histories = append(p.histories, frozen.History())
	}
	for _, design := range p.designs {
		if !slices.Contains(left, design) && (!design.resumed || slices.ContainsFunc(left, design.same)) {
			p.keep(design)
		}
	}
}
