package course

import (
	"lifelesson/engine"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/lettering"
	"lifelesson/patterns/phrase"
)

// Name has the learner type or draw their name, and then runs it.
type Name struct{ noKeys }

// standIn is the word on the board until the learner has put something there.
const standIn = "LIFE"

// leastShown is the part of a grown name, about its middle, that a small window keeps rather than blur all of it.
var leastShown = engine.Rect{Min: engine.Pt(-25, -12), Max: engine.Pt(25, 12)}

func (Name) prepare(p *Page) error {
	if p.Steps == 0 || p.World().Space().HasSize() {
		return atKey("kind", text.NameNeedsRoom.Err())
	}
	p.Follow = true
	return nil
}

func (Name) likelyAnswers(*Page) []answer {
	return []answer{func(a *Attempt) { a.Type("Alexandria") }}
}

func (Name) start(a *Attempt) task {
	t := &nameTask{attempt: a, strokes: a.page.World().Blank()}
	t.setText("")
	return t
}

type nameTask struct {
	attempt *Attempt
	typed   string
	letters *engine.World // of as much of the text as could be written
	fault   error         // why the rest could not
	strokes *engine.World // the squares toggled by hand
	growing bool
}

func (t *nameTask) text() string { return t.typed }

func (t *nameTask) setText(typed string) {
	letters, err := lettering.WriteWithin(typed, 2*t.attempt.page.space().Size.X)
	t.typed = typed
	t.fault = err
	if err == nil {
		t.letters = letters
	}
	t.redraw()
}

// centered returns some letters in the middle of the page's board.
func (t *nameTask) centered(letters *engine.World) *engine.World {
	page := t.attempt.page
	w := page.World().Blank()
	_ = w.Paste(letters, engine.Middle(page.space().Rect()).Sub(engine.Middle(letters.Bounds()))) // the plane has room
	return w
}

func (t *nameTask) drawing() *engine.World {
	w := t.centered(t.letters)
	for square := range t.strokes.Cells() {
		toggle(w, square)
	}
	return w
}

// redraw puts the name on the board, as it was before it ran.
func (t *nameTask) redraw() {
	cells := t.drawing()
	if cells.Empty() {
		letters, _ := lettering.Write(standIn) // the font has these
		cells = t.centered(letters)
	}
	t.growing = false
	t.attempt.life = playback.NewLife(t.attempt.page.Speed, cells)
}

func (t *nameTask) touch(square engine.Point) {
	toggle(t.strokes, square)
	t.redraw()
}

func (t *nameTask) stroke(square engine.Point) { t.touch(square) }

func (t *nameTask) next() bool {
	a := t.attempt
	if t.growing {
		return a.skipTo(a.lastGeneration())
	}
	t.growing = true
	if cells := t.drawing(); !cells.Empty() {
		a.observer.Named(t.typed, cells)
	}
	a.life.PlayTo(a.lastGeneration())
	return true
}

func (t *nameTask) back() bool {
	if !t.growing {
		return false
	}
	t.redraw()
	return true
}

// choose brings the name back, to be changed.
func (t *nameTask) choose(int) { t.redraw() }

func (t *nameTask) controls() Controls {
	switch {
	case !t.growing:
		return Controls{Asking: true, Typing: true, Touch: true, NextLabel: text.Grow}
	case t.attempt.watching():
		return Controls{NextLabel: text.SkipAhead, Run: true}
	}
	return Controls{NextLabel: text.Next, Run: true, Options: []Option{{Label: text.AnotherName}}}
}

func (t *nameTask) show(s *scene.Scene) {
	a := t.attempt
	s.Boards = a.boards()
	board := &s.Boards[0]
	board.Cursor = nil
	drawn := t.drawing()
	middle := leastShown.Add(engine.Middle(a.page.space().Rect()))
	board.Core = middle.Union(drawn.Bounds()).Intersect(board.Region)
	switch {
	case t.growing && a.watching():
		s.Say(scene.Asking, text.WatchIt)
	case t.growing:
		a.sayReveal(s)
	case t.fault != nil:
		s.Say(scene.Wrong, phrase.Of(t.fault).Capitalized())
		s.Say(scene.Typed, text.NameSoFar.With(phrase.Plain(t.typed)))
	case drawn.Empty():
		a.sayOpening(s, false)
	default:
		s.Say(scene.Typed, text.NameSoFar.With(phrase.Plain(t.typed)))
		s.Say(scene.Telling, text.GrowIt)
	}
}
