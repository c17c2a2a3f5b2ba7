package lesson

import (
	"iter"

	"lifelesson/engine"
)

// Scenes yields what a page can show: every beat, after no answer and after each likely one.
func (p *Page) Scenes() iter.Seq[*Scene] {
	return func(yield func(*Scene) bool) {
		for _, answer := range p.likelyAnswers() {
			a := NewAttempt(p, map[string]Phrase{p.Recall: {EN: "a guess of some length", JA: "少し長めの予想"}})
			answer(a)
			for more := true; more; more = a.task.next() {
				if !yield(a.Scene()) {
					return
				}
			}
		}
	}
}

func (p *Page) likelyAnswers() []func(*Attempt) {
	answers := []func(*Attempt){func(*Attempt) {}}
	touch := func(squares ...engine.Point) {
		answers = append(answers, func(a *Attempt) {
			for _, square := range squares {
				a.PointAt(square)
				a.Touch()
			}
		})
	}
	for i := range p.Choices {
		answers = append(answers, func(a *Attempt) { a.Choose(i) })
	}
	start := p.World()
	switch {
	case p.Kind == Pick:
		touch(p.Find.squares(p)...)
		for square := range engine.Squares(engine.Square(Middle(start.Bounds())).Inset(-3)) {
			touch(square)
		}
	case p.Goal != nil:
		touch(engine.Differences(start, p.solution)...)
		touch(engine.Pt(1, 1))
	case p.Kind == Draw:
		touch(engine.Differences(After(start, 1), start.Blank())...)
		for _, mistake := range Mistakes {
			touch(engine.Differences(mistake.Next(start), start.Blank())...)
		}
	}
	return answers
}
