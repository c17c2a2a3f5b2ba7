package guide

import (
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// whatIfActions lists the way to a scratch copy of the board or, in one, the ways back.
func (g *Screen) whatIfActions() []screen.Action {
	switch {
	case g.purpose == Scratch:
		return []screen.Action{
			screen.Do(action.Cancel, text.BackToPage, g.Leave),
			screen.Do(action.WhatIf, text.BackToPage, g.Leave).Ranked(action.Unlisted),
		}
	case g.HasBoards() && !g.session.attempt.Controls().Zoom:
		return []screen.Action{screen.Do(action.WhatIf, text.WhatIf, g.openScratch)}
	}
	return nil
}

// openScratch leaves this screen under the copy, where nothing moves it.
func (g *Screen) openScratch() {
	scratch := New(g.host, Scratch, g.session.attempt.WhatIf(), 0)
	scratch.Leave = g.host.Pop
	g.host.Push(scratch)
}

// takeTo opens a scratch copy in a tool. However little was changed, it has become the learner's work.
func (g *Screen) takeTo(tool course.Tool) {
	life := g.session.attempt.Life()
	for _, design := range life.Designs() {
		g.notes().keep(design)
	}
	g.host.OpenWith(tool, patterns.Pattern{World: life.World().Clone()})
}
