package lesson

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// predict has the learner draw the next generation, and diagnoses the drawing.
type predict struct {
	*Attempt
	now, drawn *engine.World
	checked    bool
	practice   *predict // a detour to a small board
	returned   bool     // from that detour
	small      bool     // this is that detour
}

func newPredict(a *Attempt, now *engine.World) *predict {
	return &predict{Attempt: a, now: now, drawn: now.Blank()}
}

// active returns the drawing that the learner is at.
func (p *predict) active() *predict {
	if p.practice != nil {
		return p.practice
	}
	return p
}

func (p *predict) next() bool {
	switch active := p.active(); {
	case !active.checked:
		active.checked = true
	case active.small:
		p.practice, p.checked, p.returned = nil, false, true
		p.MoveCursor(engine.Point{})
	default:
		return false
	}
	return true
}

func (p *predict) back() bool {
	switch active := p.active(); {
	case active.checked:
		active.checked = false
	case active.small:
		p.practice = nil
	default:
		return false
	}
	return true
}

// choose takes the last option as "fix my drawing", and any before it as the small board.
func (p *predict) choose(option int) {
	if cells := p.smallBoard(); option == 0 && cells != "" {
		small, _ := patterns.Placement{Size: new(engine.Pt(10, 10))}.Apply(patterns.MustSketch(cells)) // every small board fits
		p.practice = newPredict(p.Attempt, small)
		p.practice.small = true
	} else {
		p.active().checked = false
	}
	p.MoveCursor(engine.Point{})
}

func (p *predict) smallBoard() string {
	if p.practice != nil {
		return ""
	}
	return Diagnose(p.now, p.drawn).smallBoard()
}

func (p *predict) drawing() *engine.World { return p.active().drawn }

func (p *predict) touch(square engine.Point) { toggle(p.drawing(), square) }

func (p *predict) controls() Controls {
	switch active := p.active(); {
	case active.checked:
		return reading
	case active.drawn.Empty():
		return Controls{Asking: true, Next: text.Reveal, Touch: text.Toggle}
	}
	return Controls{Asking: true, Next: text.Check, Touch: text.Toggle}
}

func (p *predict) show(scene *Scene) {
	active := p.active()
	now, yours := active.pane(active.now, text.PaneNow), active.pane(active.drawn, text.PaneYours)
	now.Frame, now.Counts = true, p.Page.Counts
	if !active.checked {
		yours.Mark(Shadow, slices.Collect(active.now.Cells())...)
		scene.Panes = []Pane{now, yours}
		switch {
		case active.small:
			scene.Say(Asking, text.SmallBoard)
		case p.returned:
			scene.Say(Asking, text.DrawingAgain)
		default:
			p.introduce(scene, false)
		}
		scene.Say(Inspected, text.ShadowsAre)
		return
	}
	now.Counts = FateCounts
	if p.counts != nil {
		now.Counts = *p.counts
	}
	right := active.pane(After(active.now, 1), text.PaneRight)
	scene.Panes = []Pane{now, right}
	diagnosis := Diagnose(active.now, active.drawn)
	switch {
	case len(diagnosis.Wrong) == 0:
		scene.Say(Right, text.DrawingRight)
	case !active.drawn.Empty():
		p.correct(scene, diagnosis, yours)
		return
	}
	if active.small {
		scene.Say(Telling, text.BackToDrawing)
	} else {
		scene.Say(Telling, p.Page.Reveal)
	}
	scene.Say(Inspected, now.Sentence())
}

// correct puts a wrong drawing beside the right answer, and offers ways on.
func (p *predict) correct(scene *Scene, diagnosis Diagnosis, yours Pane) {
	now, right := scene.Panes[0], scene.Panes[1]
	yours.Against = right.World
	now.Cursor, yours.Cursor, right.Cursor = nil, nil, nil
	if p.smallBoard() == "" {
		now.Cursor, right.Spare = &diagnosis.Wrong[0], true
	} else {
		now.Spare = true
	}
	scene.Panes = []Pane{now, yours, right}
	finding, cure := diagnosis.Explain(now.World)
	scene.Say(Wrong, finding)
	scene.Say(Telling, cure)
	if p.smallBoard() != "" {
		scene.offer(text.TrySmall)
	}
	scene.offer(text.FixDrawing)
}

// pane shows the squares where the next generation can have cells.
func (p *predict) pane(w *engine.World, title Phrase) Pane {
	pane := NewPane(w)
	if near := p.now.Bounds().Inset(-1); near.In(p.now.Space().Rect()) && !p.now.Empty() {
		pane.Region, pane.Core = near, near
	}
	pane.Title, pane.Cursor = title, p.cursor
	return pane
}
