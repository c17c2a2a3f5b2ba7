package course

import (
	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// firstBoard returns the board to predict from. Its fates show once the prediction is done.
func (t *predictTask) firstBoard() scene.Board {
	active := t.active()
	board := t.board(active.now, text.NowTitle)
	board.LightsNeighbors = true
	board.Ghosts = true
	switch {
	case !active.done():
		board.Counts = t.attempt.page.Counts
	case t.attempt.ownCounts != nil:
		board.Counts = *t.attempt.ownCounts
	default:
		board.Counts = scene.FateCounts
	}
	if square, ok := active.slip(); ok {
		board.Mark(scene.Told, square)
	}
	return board
}

// board shows, of some world, the squares where the next generation can have cells.
func (t *predictTask) board(w *engine.World, title phrase.Phrase) scene.Board {
	now := t.active().now
	board := scene.NewBoard(w)
	board.Title = title
	board.Cursor = t.attempt.cursor
	if near := now.Bounds().Inset(-1); near.In(now.Space().Rect()) && !now.Empty() {
		board.Region = near
		board.Core = near
	}
	return board
}

func (t *predictTask) show(s *scene.Scene) {
	t.showBetween(s, func() { t.attempt.sayOpening(s, false) }, func() {
		if t.main.solved() {
			s.Say(scene.Right, text.DrawingRight)
		}
		t.attempt.sayReveal(s)
	})
}

// showBetween shows the prediction. The page's own words come before the first check, and when it is done.
func (t *predictTask) showBetween(s *scene.Scene, sayOpening, sayClosing func()) {
	active := t.active()
	s.Boards = []scene.Board{t.firstBoard(), t.secondBoard()}
	if active.help == compared {
		s.Boards = append(s.Boards, t.board(active.right, text.RightTitle))
		finding, cure := active.diagnosis.Words(active.now)
		s.Say(scene.Wrong, text.WrongSquares.Of(len(active.diagnosis.Wrong)))
		s.Say(scene.Telling, phrase.RichSentences(finding, cure))
	}
	if active.done() {
		if t.small == nil {
			sayClosing()
		} else {
			t.sayWayBack(s)
		}
		s.Say(scene.Inspected, explain.Cursor(&s.Boards[0]))
		return
	}
	s.Reminder = true
	switch {
	case active.diagnosis != nil:
		sayHelp(s, active)
		return
	case t.small != nil:
		s.Say(scene.Asking, text.SmallBoard)
	default:
		sayOpening()
	}
	if active.now.Space().Edge == engine.Wrap {
		s.Say(scene.Inspected, text.EchoesAre)
	} else {
		s.Say(scene.Inspected, text.ShadowsAre)
	}
}

// secondBoard returns the drawing or, once it is given, the answer.
func (t *predictTask) secondBoard() scene.Board {
	active := t.active()
	if active.help == theAnswer {
		return t.board(active.right, text.RightTitle)
	}
	yours := t.board(active.drawn, text.YoursTitle)
	if !active.done() || active.help == compared {
		yours.Mark(scene.Shadow, cellsOf(active.now)...)
	}
	if active.help >= where {
		yours.Against = active.right
	}
	return yours
}

func (t *predictTask) sayWayBack(s *scene.Scene) {
	if t.small.solved() {
		s.Say(scene.Right, text.DrawingRight)
	}
	s.Say(scene.Telling, text.BackToDrawing)
}

// sayHelp gives as much help with a wrong drawing as has been asked for.
func sayHelp(s *scene.Scene, p *prediction) {
	wrong := len(p.diagnosis.Wrong)
	switch {
	case wrong == 0: // it was right, and has been changed since
		s.Say(scene.Asking, text.PredictAsk)
	case p.help == howMany:
		s.Say(scene.Wrong, text.SquaresWrong.Of(wrong))
		s.Say(scene.Telling, text.FindAndMend)
	case p.help == where:
		s.Say(scene.Wrong, text.SquaresMarked)
	case p.help == lastChance:
		s.Say(scene.Asking, text.GiveUp)
	default:
		finding, cure := p.diagnosis.Words(p.now)
		s.Say(scene.Wrong, finding)
		s.Say(scene.Telling, cure)
	}
}
