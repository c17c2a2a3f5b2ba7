package course

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Pick has the learner find some squares. Each try is answered at once.
type Pick struct{}

type pickKeys struct {
	Find *Fact `toml:"find"`
}

func (Pick) ownKeys(p *Page) []string { return keyIf("find", p.Find != nil) }

func (Pick) ownTexts(*Page) []Text { return nil }

func (Pick) prepare(p *Page) error {
	if p.Find == nil || !p.Find.findsSquares() {
		return atKey("find", text.NeedsFind.Err())
	}
	return nil
}

func (Pick) check(p *Page, report reporter) {
	if len(p.Find.squares(p)) == 0 {
		report("find", text.NothingToFind.Err())
	}
}

func (Pick) likelyAnswers(p *Page) []answer {
	answers := []answer{touching(p.Find.squares(p)...)}
	nearCells := engine.Square(engine.Middle(p.World().Bounds())).Inset(-3)
	for square := range engine.Squares(nearCells) {
		answers = append(answers, touching(square))
	}
	return answers
}

func (Pick) start(a *Attempt) task { return &pickTask{attempt: a, wanted: a.page.Find.squares(a.page)} }

type pickTask struct {
	attempt  *Attempt
	wanted   []engine.Point
	tried    []engine.Point // the latest is last
	revealed bool
	atOnce   bool // the tries came as one answer, so none has had its reply
}

func (t *pickTask) next() bool {
	if t.revealed {
		return false
	}
	t.revealed = true
	if len(t.tried) > 0 {
		t.answer()
	}
	return true
}

func (t *pickTask) back() bool {
	if !t.revealed {
		return false
	}
	t.revealed = false
	if t.foundAll() {
		t.tried = t.tried[:len(t.tried)-1] // the last find was the beat
	}
	return true
}

func (t *pickTask) touch(square engine.Point) {
	t.tried = append(slices.DeleteFunc(t.tried, square.Eq), square)
	t.revealed = t.foundAll()
	if t.revealed || !slices.Contains(t.wanted, square) {
		t.answer()
	}
}

// answer reports the tries so far.
func (t *pickTask) answer() { t.attempt.observer.Answered(answerOf(t.tried, t.exact())) }

// exact reports whether the tries are the wanted squares and no others.
func (t *pickTask) exact() bool { return t.foundAll() && len(t.tried) == len(t.wanted) }

func (t *pickTask) found() []engine.Point {
	untried := func(square engine.Point) bool { return !slices.Contains(t.tried, square) }
	return slices.DeleteFunc(slices.Clone(t.wanted), untried)
}

func (t *pickTask) foundAll() bool { return len(t.found()) == len(t.wanted) }

func (t *pickTask) controls() Controls {
	if t.revealed {
		return Controls{NextLabel: text.Next}
	}
	return Controls{Asking: true, NextLabel: text.Reveal, Touch: true, TouchLabel: text.Pick}
}

func (t *pickTask) show(s *scene.Scene) {
	a := t.attempt
	s.Boards = a.boards()
	t.mark(&s.Boards[0])
	if len(t.tried) > 0 && !t.revealed {
		s.Say(scene.Aside, markup(a.page.Say)) // it may hold the rule that the learner is applying
	}
	a.sayOpening(s, t.revealed || len(t.tried) > 0)
	if t.atOnce && t.revealed && !t.exact() {
		t.correct(s)
		return
	}
	if t.revealed {
		if t.foundAll() {
			s.Say(scene.Right, text.FoundAll)
		}
		a.sayReveal(s)
		sayCursor(s)
		return
	}
	s.Say(scene.Asking, text.FoundSoFar.With(len(t.found()), len(t.wanted)))
	if len(t.tried) > 0 {
		s.Say(t.reply(&s.Boards[0], t.tried[len(t.tried)-1]))
	}
}

func (t *pickTask) mark(board *scene.Board) {
	found := t.found()
	if t.revealed {
		found = t.wanted
	}
	if t.attempt.page.Find.is(aroundFact) {
		board.Mark(scene.Picked, found...)
		board.Ghosts = false // they would give the answer away
		return
	}
	board.Mark(scene.Told, found...)
	board.Mark(scene.Told, t.tried...)
	board.LightsNeighbors = true
}

// correct answers all the tries together. They keep a board of their own, since counts would hide their marks.
func (t *pickTask) correct(s *scene.Scene) {
	right := &s.Boards[0]
	right.Title = text.RightTitle
	yours := scene.NewBoard(right.World)
	yours.Title = text.YourPicks
	yours.Region = right.Region
	yours.Core = right.Core
	yours.Ghosts = false
	yours.Mark(scene.Picked, t.found()...)
	yours.Against = right.World.Clone()
	wrong := slices.DeleteFunc(slices.Clone(t.tried), func(square engine.Point) bool { return slices.Contains(t.wanted, square) })
	for _, square := range wrong {
		toggle(yours.Against, square)
		yours.Core = yours.Core.Union(engine.Square(square))
	}
	verdict := text.FoundOnly.With(len(t.found()), len(t.wanted))
	var why phrase.Rich
	if len(wrong) > 0 {
		verdict = phrase.Sentences(verdict, text.WrongPicks.Of(len(wrong)))
		_, why = t.reply(right, wrong[0])
	}
	s.Say(scene.Wrong, verdict)
	s.Say(scene.Telling, why)
	t.attempt.sayReveal(s)
	s.Boards = append(s.Boards, yours)
}

// reply answers one try.
func (t *pickTask) reply(board *scene.Board, square engine.Point) (scene.Tone, phrase.Rich) {
	find := t.attempt.page.Find
	right := slices.Contains(t.wanted, square)
	name := explain.Name(board.Names, square)
	center := explain.Name(board.Names, find.square)
	switch {
	case find.is(aroundFact) && right:
		return scene.Right, text.IsNeighbor.With(name, center)
	case find.is(aroundFact) && square == find.square:
		return scene.Wrong, text.IsItself.With(center)
	case find.is(aroundFact):
		return scene.Wrong, text.IsNotNeighbor.With(name, center)
	case right:
		return scene.Right, explain.WhyOn(board, square)
	case find.is(birthsFact) && board.World.Alive(square):
		return scene.Wrong, text.AlreadyAlive.With(name)
	}
	return scene.Wrong, explain.WhyOn(board, square)
}
