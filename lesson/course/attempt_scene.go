package course

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
)

// Scene returns what to show now, apart from the header.
func (a *Attempt) Scene() *scene.Scene {
	s := &scene.Scene{Options: a.Options(), Listing: a.listing()}
	a.task.show(s)
	if a.particles != nil {
		a.showParticles(s)
	} else if first := s.Boards[0]; first.Counts >= scene.FateCounts || a.page.Card || s.Reminder {
		s.Legend = explain.Legend(first.World.Rule())
		s.Card = a.page.Card
	}
	if s.Listing != nil {
		a.showCode(s)
	}
	unstyleAbsentSquares(s)
	return s
}

// Options returns the options as the scene shows them, each with the number that chooses it.
func (a *Attempt) Options() []scene.Option {
	var options []scene.Option
	for i, option := range a.Controls().Options {
		shown := scene.Option{Label: option.Label, Number: i + 1}
		if option.Shortcut != nil {
			shown.Number = *option.Shortcut
		}
		if option.Number != nil {
			shown.Number = *option.Number
			shown.Numeric = true
		}
		options = append(options, shown)
	}
	return options
}

// The rest are the pieces that every kind of page builds its scene from.

// firstBoard returns the counts, Region and Core of the scene's first board, without the work of a whole scene.
func (a *Attempt) firstBoard() scene.Board {
	if task, ok := a.task.(framer); ok {
		return task.firstBoard()
	}
	return a.framed(explain.SideBySide(a.life.Worlds(), a.page.space())[0])
}

// framed gives a board the page's view and its counts.
func (a *Attempt) framed(board scene.Board) scene.Board {
	board.Counts = a.counts()
	if view := a.page.Board.View; view != nil {
		board.Core = view.rect
	}
	if a.page.Follow {
		if wider := scene.Surround(board.Region, board.World.Bounds()); wider != board.Region {
			board.Region = wider
			board.Core = wider
		}
	}
	if !a.page.closeUp.Empty() && board.Counts != scene.NoCounts && !a.life.Running() {
		board.Core = a.page.closeUp
	}
	return board
}

// counts returns the counts to show. More could give an answer away, so any change waits for it.
func (a *Attempt) counts() scene.Counts {
	switch {
	case a.Controls().Asking:
	case a.ownCounts != nil:
		return *a.ownCounts
	case a.page.CountsThen != nil:
		return *a.page.CountsThen
	}
	return a.page.Counts
}

// boards returns the page's boards as they are now. A page of particles has none.
func (a *Attempt) boards() []scene.Board {
	if a.life == nil {
		return nil
	}
	boards := explain.SideBySide(a.life.Worlds(), a.page.space())
	if a.page.Beside != nil {
		boards = append(boards, scene.NewBoard(a.overlay.World().wrong))
		boards[0].Title = text.AllOnceTitle
		boards[1].Title = text.InTurnTitle
	}
	for i := range boards {
		boards[i] = a.framed(boards[i])
		a.decorate(&boards[i])
	}
	return boards
}

// decorate adds the cursor, and the marks that the page asks for.
func (a *Attempt) decorate(board *scene.Board) {
	page := a.page
	board.Running = a.life.Running()
	board.Neon = page.Running || !scene.Lettered(page.space()) && page.Counts == scene.NoCounts
	board.LightsNeighbors = board.Counts != scene.NoCounts
	board.Ghosts = board.Ghosts && (!board.Neon || board.LightsNeighbors) // they help with counting, and spoil a show
	if board.Counts == scene.NoCounts {
		board.Against = nil // with no counts to explain them, marks on every difference are only noise
	}
	if !board.Running {
		board.Cursor = a.cursor
	}
	page.annotate(board)
	if !page.Code.Empty() {
		IndexFromZero(board) // before any sentence names a square
	}
	if page.Outline {
		board.Mark(scene.Shadow, cellsOf(page.World())...)
	}
	if page.Trace {
		board.Mark(scene.Original, a.overlay.World().originals...)
	}
	if board.World.Generation() == page.World().Generation() {
		for _, square := range page.Marked {
			board.Mark(scene.Told, square.at)
		}
	}
}

func cellsOf(w *engine.World) []engine.Point { return slices.Collect(w.Cells()) }

// sayOpening adds the page's opening words and its question. Once that is answered they make way.
func (a *Attempt) sayOpening(s *scene.Scene, answered bool) {
	if answered {
		s.Say(scene.Aside, markup(a.page.Ask))
		return
	}
	s.Say(scene.Telling, markup(a.page.Say))
	s.Say(scene.Asking, markup(a.page.Ask))
}

// sayReveal adds what follows the answer.
func (a *Attempt) sayReveal(s *scene.Scene) { s.Say(scene.Telling, markup(a.page.Reveal)) }

// sayGuess adds the guess that the page brings back, if the learner made one.
func (a *Attempt) sayGuess(s *scene.Scene) {
	if guess, ok := a.guesses[a.page.Recall]; ok {
		s.Say(scene.Telling, text.YourGuessWas.With(guess))
	}
}

// sayCursor adds the sentence about the square under the cursor, if counts are showing.
func sayCursor(s *scene.Scene) {
	if len(s.Boards) > 0 && s.Boards[0].Counts != scene.NoCounts {
		s.Prose = append(s.Prose, explain.Cursors(s.Boards, scene.Inspected)...)
	}
}
