package course

import (
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Practice is Predict on boards that the learner has never seen, until they have earned the mark. It blocks nobody:
// with nothing drawn, going on leaves the page.
type Practice struct{ noKeys }

func (Practice) prepare(p *Page) error {
	if p.World().Rule() != engine.Life {
		return atKey("kind", text.PracticeNeedsLife.Err())
	}
	return nil
}

// likelyAnswers are those of the first board of an attempt that nobody observes, and a run of right ones.
func (Practice) likelyAnswers(p *Page) []answer {
	first, _ := explain.PracticeBoard(practiceEdge(p), 0, 0)
	earnMark := func(a *Attempt) {
		for i := range learner.BoardsToProve {
			if i > 0 {
				a.Next()
			}
			touching(cellsOf(a.firstBoard().World.After(1))...)(a)
			a.Next()
		}
	}
	return append(likelyDrawings(first), earnMark)
}

func (Practice) start(a *Attempt) task {
	t := &practiceTask{attempt: a, edge: practiceEdge(a.page)}
	t.rewind()
	return t
}

// practiceEdge returns the edge whose mark a page is for.
func practiceEdge(p *Page) engine.Edge {
	if p.World().Space().Edge == engine.Wrap {
		return engine.Wrap
	}
	return engine.Dead
}

// Mark returns the edge whose mark can be earned on the page, if one can.
func (p *Page) Mark() (edge engine.Edge, ok bool) { return practiceEdge(p), p.kind == Practice{} }

type practiceTask struct {
	*round // the one that is showing

	attempt  *Attempt
	edge     engine.Edge
	progress learner.Practice
	rounds   []*round
	index    int
	leaving  bool // the learner has been asked whether to go on with no mark
}

// round is one practice board.
type round struct {
	*predictTask

	seed     uint64 // of the learner's series
	position int    // in that
	peeked   bool   // a scratch copy showed its counts before the first try
	tried    bool   // the first try has been counted
	flawless bool   // it was right, with no peek
	earned   bool   // it earned the mark
}

// rewind starts again from a board that the learner has not tried. The boards before it teach nothing more.
func (t *practiceTask) rewind() {
	t.progress = t.progress.Merge(t.attempt.observer.Practice(t.edge))
	last := len(t.rounds) - 1
	if last >= 0 && t.rounds[last].position >= t.progress.Next {
		t.rounds = t.rounds[last:]
	} else {
		t.rounds = nil
	}
	t.open(0)
}

// open shows a round, which may be the one after the last.
func (t *practiceTask) open(index int) {
	if index == len(t.rounds) {
		board, position := explain.PracticeBoard(t.edge, t.progress.Seed, t.progress.Next)
		t.rounds = append(t.rounds, &round{predictTask: newPredictTask(t.attempt, board), seed: t.progress.Seed, position: position})
	}
	t.index = index
	t.leaving = false
	t.round = t.rounds[index]
}

// update replaces a board that has been tried on another page since it was put here.
func (t *practiceTask) update() {
	if !t.tried && t.attempt.observer.Practice(t.edge).Next > t.position {
		t.rewind()
	}
}

// canSkip reports whether going on leaves a board unseen. The first one shows its answer, for a presenter.
func (t *practiceTask) canSkip() bool { return t.index > 0 && t.main.untried() }

// needsAnother reports whether going on brings a fresh board.
func (t *practiceTask) needsAnother() bool {
	worked := t.main.diagnosis != nil
	return t.index < len(t.rounds)-1 || worked && !t.progress.Proved
}

func (t *practiceTask) next() bool {
	switch {
	case t.canSkip() && (t.leaving || t.progress.Proved):
		return false
	case t.canSkip():
		t.leaving = true
	case t.small != nil || !t.main.done():
		t.predictTask.next()
		t.countFirstTry()
	case t.needsAnother():
		t.open(t.index + 1)
	default:
		return false
	}
	return true
}

func (t *practiceTask) countFirstTry() {
	if t.tried {
		return
	}
	t.tried = true
	t.flawless = t.main.solved() && !t.peeked
	try := learner.Try{Seed: t.seed, Position: t.position, Squares: AnswerOf(cellsOf(t.main.drawn)).Squares, Peeked: t.peeked}
	after := t.progress.After(try, t.flawless)
	t.earned = after.Proved && !t.progress.Proved
	t.progress = after
	t.forgetDrawing()
	t.attempt.observer.Practiced(t.edge, after)
}

func (t *practiceTask) back() bool {
	if t.leaving && t.canSkip() {
		t.leaving = false
		return true
	}
	undone := t.predictTask.back()
	if undone || t.index == 0 {
		return undone
	}
	t.open(t.index - 1)
	return true
}

func (t *practiceTask) finished() bool { return t.small == nil && t.main.done() }

func (t *practiceTask) choose(option int) {
	if t.finished() {
		t.open(t.index + 1)
	} else {
		t.predictTask.choose(option)
	}
}

func (t *practiceTask) untouched() bool { return !t.tried && t.predictTask.untouched() }

func (t *practiceTask) controls() Controls {
	controls := t.predictTask.controls()
	switch {
	case t.canSkip():
		controls.NextLabel = text.Skip
	case t.finished() && t.needsAnother():
		controls.NextLabel = text.FreshBoard
	case t.finished():
		controls.Options = []Option{{Label: text.AnotherBoard}}
		controls.Inspect = true
	}
	return controls
}

func (t *practiceTask) show(s *scene.Scene) {
	t.showBetween(s, func() { t.sayOpening(s) }, func() { t.sayClosing(s) })
	s.Boards[1].Title = phrase.Plain("%v %v").With(s.Boards[1].Title, t.stars())
}

// stars shows how near the mark is.
func (t *practiceTask) stars() phrase.Phrase {
	earned := t.progress.Streak
	if t.progress.Proved {
		earned = learner.BoardsToProve
	}
	earned = min(max(earned, 0), learner.BoardsToProve)
	return phrase.Plain(strings.Repeat("★", earned) + strings.Repeat("☆", learner.BoardsToProve-earned))
}

func (t *practiceTask) sayOpening(s *scene.Scene) {
	switch {
	case t.leaving && t.canSkip():
		s.Say(scene.Asking, text.LeaveStars)
	case t.peeked && !t.progress.Proved:
		s.Say(scene.Asking, text.PeekedAt)
	case t.index == 0:
		t.attempt.sayOpening(s, false)
	default:
		s.Say(scene.Asking, text.FreshBoardAsk)
	}
}

func (t *practiceTask) sayClosing(s *scene.Scene) {
	right := t.flawless && t.main.solved()
	switch {
	case right && t.earned:
		s.Say(scene.Right, text.MarkEarned.With(text.MarkNames[t.edge]))
	case right && !t.progress.Proved:
		s.Say(scene.Right, text.OneMoreForMark)
	case t.main.solved():
		s.Say(scene.Right, text.DrawingRight)
	default:
		s.Say(scene.Telling, text.HereIsTheAnswer)
	}
	if t.progress.Proved && t.main.solved() {
		t.attempt.sayReveal(s)
	} else if !right && t.main.diagnosis != nil && !t.progress.Proved {
		s.Say(scene.Telling, text.TryFreshBoard)
	}
}
