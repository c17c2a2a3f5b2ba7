package course

import (
	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Locate has the learner find the square that some code stands for. A wrong try is told what the code calls it.
type Locate struct{}

type locateKeys struct {
	Square *Square `toml:"square"`
}

func (Locate) ownKeys(p *Page) []string { return keyIf("square", p.Square != nil) }

func (Locate) ownTexts(*Page) []Text { return nil }

func (Locate) prepare(p *Page) error {
	switch {
	case p.Code.Empty():
		return atKey("kind", text.NeedsCode.With(p.KindName).Err())
	case p.Square == nil || !p.Square.at.In(p.space().Rect()):
		return atKey("square", text.LocateNeeds.Err())
	}
	return nil
}

func (Locate) check(*Page, reporter) {}

func (Locate) likelyAnswers(p *Page) []answer {
	return []answer{touching(p.Square.at), touching(engine.Point{}), touching(engine.Pt(1, 0))}
}

func (Locate) start(a *Attempt) task { return &locateTask{attempt: a} }

type locateTask struct {
	attempt   *Attempt
	missed    *engine.Point // the latest wrong try
	found     bool
	revealed  bool
	corrected bool // the answer came straight after that try
}

func (t *locateTask) next() bool {
	moved := !t.revealed
	t.revealed = true
	return moved
}

func (t *locateTask) back() bool {
	moved := t.revealed
	if moved {
		t.attempt.Reset() // the cursor would be left on the answer
	}
	return moved
}

func (t *locateTask) touch(square engine.Point) {
	t.found = square == t.attempt.page.Square.at
	t.revealed = t.found
	if !t.found {
		t.missed = &square
	}
	t.attempt.observer.Answered(answerOf([]engine.Point{square}, t.found))
}

func (t *locateTask) controls() Controls {
	if t.revealed {
		return Controls{NextLabel: text.Next}
	}
	return Controls{Asking: true, NextLabel: text.Reveal, Touch: true, TouchLabel: text.Pick}
}

func (t *locateTask) show(s *scene.Scene) {
	a := t.attempt
	s.Boards = a.boards()
	s.Boards[0].Title = text.OldGridTitle
	wanted := a.page.Square.at
	where := text.SquareIsAt.With(wanted.Y, wanted.X)
	switch {
	case t.found:
		s.Say(scene.Right, phrase.RichSentences(text.Yes, where))
	case t.corrected:
		s.Say(scene.Wrong, phrase.RichSentences(text.YouPicked.With(t.missedCode()), where))
	case t.revealed:
		s.Say(scene.Asking, where)
	case t.missed != nil:
		s.Say(scene.Wrong, text.ThatSquareIs.With(t.missedCode()))
		s.Say(scene.Asking, markup(a.page.Ask))
	default:
		a.sayOpening(s, false)
	}
	if t.revealed {
		s.Boards[0].Cursor = &wanted
		a.sayReveal(s)
	}
}

func (t *locateTask) missedCode() phrase.Rich {
	return inlineCode(phrase.Plain("old[%v][%v]").With(t.missed.Y, t.missed.X))
}
