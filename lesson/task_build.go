package lesson

import (
	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// build has the learner change a board until it meets a goal. Its beats are the verdict on a new drawing,
// then each hint, then the solution.
type build struct {
	*Attempt
	drawn *engine.World
	buildBeat
	past []buildBeat
}

type buildBeat struct {
	untested bool
	verdict  Verdict
	hints    int
	shown    bool
}

func (b *build) done() bool { return b.verdict.Passed || b.shown }

func (b *build) next() bool {
	if b.done() {
		return false
	}
	b.past = append(b.past, b.buildBeat)
	switch {
	case b.untested:
		b.untested, b.verdict = false, b.Page.Goal.Judge(b.Page.World(), b.drawn)
	case b.hints < len(b.Page.Hints):
		b.hints, b.verdict = b.hints+1, Verdict{}
	default:
		b.shown = true
	}
	b.replay()
	return true
}

func (b *build) back() bool {
	if len(b.past) == 0 {
		return false
	}
	b.buildBeat, b.past = b.past[len(b.past)-1], b.past[:len(b.past)-1]
	b.replay()
	return true
}

// replay puts the drawing or the solution on the board, and plays it if it has been judged.
func (b *build) replay() {
	board := b.drawn
	if b.shown {
		board = b.Page.solution
	}
	b.play(b.Transport.Speed, func(w *engine.World) *engine.World { return withEdge(board, w.Space().Edge) })
	if b.Page.Goal.needsTime() && (b.shown || !b.verdict.Words.Empty()) {
		b.Transport.Glide(b.lastGeneration())
	}
}

func (b *build) drawing() *engine.World { return b.drawn }

func (b *build) touch(square engine.Point) {
	// On a later generation the square means nothing, so the touch only brings the drawing back.
	if b.Transport.Generation() == b.Transport.Start() {
		toggle(b.drawn, square)
		b.untested = true
	}
	b.verdict, b.past = Verdict{}, nil
	b.replay()
	if goal := b.Page.Goal; !goal.needsTime() && goal.Judge(b.Page.World(), b.drawn).Passed {
		b.next()
	}
}

func (b *build) controls() Controls {
	controls := Controls{Asking: true, Next: text.ShowMe, Touch: text.Toggle, Run: b.Page.Goal.needsTime()}
	switch {
	case b.done():
		return Controls{Next: text.Next, Run: controls.Run}
	case b.untested:
		controls.Next = text.Check
	case b.hints < len(b.Page.Hints):
		controls.Next = text.Hint
	}
	if b.Transport.Generation() != b.Transport.Start() {
		controls.Touch = text.EditAgain
	}
	return controls
}

func (b *build) show(scene *Scene) {
	page := b.Page
	scene.Panes = b.panes()
	page.Goal.mark(&scene.Panes[0])
	b.introduce(scene, b.done() || !b.verdict.Words.Empty() || b.hints > 0)
	switch {
	case b.shown:
		scene.Say(Asking, phrase.Sentences(text.OneWay, page.Goal.Judge(page.World(), page.solution).Words))
		scene.Say(Telling, page.Reveal)
	case b.verdict.Passed:
		scene.Say(Right, phrase.Sentences(text.Solved, b.verdict.Words))
		scene.Say(Telling, page.Reveal)
	case !b.verdict.Words.Empty():
		scene.Say(Wrong, phrase.Sentences(text.NotYet, b.verdict.Words))
	case b.hints > 0:
		scene.Say(Telling, text.HintIs.With(page.Hints[b.hints-1]))
	}
	if !b.done() {
		inspect(scene)
	}
}
