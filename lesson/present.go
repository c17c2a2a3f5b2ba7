package lesson

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/text"
)

// The pieces that every kind of page builds its scene from.

// shownCounts returns the counts to show. The learner's own choice waits until the question is answered.
func (a *Attempt) shownCounts() Counts {
	switch asking := a.Controls().Asking; {
	case !asking && a.counts != nil:
		return *a.counts
	case !asking && a.Page.CountsThen != nil:
		return *a.Page.CountsThen
	}
	return a.Page.Counts
}

// panes returns the page's boards as they are now.
func (a *Attempt) panes() (panes []Pane) {
	page := a.Page
	if a.swarm != nil {
		return nil
	}
	panes = panesOf(a.Player.Worlds(), page.frame())
	if page.Beside != nil {
		wrong := page.World()
		for wrong.Generation() < a.Transport.Generation() {
			wrong = page.Beside.Next(wrong)
		}
		panes = append(panes, NewPane(wrong))
		panes[0].Title, panes[1].Title = text.PaneAllOnce, text.PaneInTurn
	}
	for i := range panes {
		a.dress(&panes[i])
	}
	return panes
}

// dress applies the page's settings to a pane.
func (a *Attempt) dress(pane *Pane) {
	page := a.Page
	pane.Counts, pane.Running = a.shownCounts(), a.Transport.Running()
	pane.Neon = page.Running || !Lettered(page.frame()) && page.Goal == nil && page.Counts == NoCounts
	if pane.Counts == NoCounts {
		pane.Against = nil // with no counts to explain them, marks on every difference are only noise
	}
	if page.Board.View != nil {
		pane.Core = page.Board.View.rect
	}
	if !pane.Running {
		pane.Cursor = a.cursor
	}
	pane.Frame = pane.Counts != NoCounts || page.Kind == Choose
	if page.Outline {
		pane.Mark(Shadow, slices.Collect(page.World().Cells())...)
	}
	if page.Trace {
		pane.Mark(Original, originals(page.World(), pane.World.Generation())...)
	}
	if pane.World.Generation() == page.World().Generation() {
		for _, square := range page.Marked {
			pane.Mark(Told, square.at)
		}
	}
}

// introduce adds the page's opening words and its question. Once that is answered they may make way.
func (a *Attempt) introduce(scene *Scene, answered bool) {
	if answered {
		scene.Say(Aside, a.Page.Ask)
		return
	}
	scene.Say(Telling, a.Page.Say)
	scene.Say(Asking, a.Page.Ask)
}

// recall adds the guess that the page brings back, if the learner made one.
func (a *Attempt) recall(scene *Scene) {
	if guess, ok := a.guesses[a.Page.Recall]; ok {
		scene.Say(Telling, text.YourGuessWas.With(guess))
	}
}

// inspect adds the sentence about the square under the cursor.
func inspect(scene *Scene) {
	if len(scene.Panes) > 0 && scene.Panes[0].Counts != NoCounts {
		explainEach(scene, Inspected)
	}
}

// originals returns the cells of start that stay alive, with no break, up to a generation.
func originals(start *engine.World, generation int) []engine.Point {
	cells := slices.Collect(start.Cells())
	for w := start; len(cells) > 0 && w.Generation() < min(generation, maxLessonGeneration); {
		w = After(w, 1)
		cells = slices.DeleteFunc(cells, func(p engine.Point) bool { return !w.Alive(p) })
	}
	return cells
}

// moved reports whether the cursor has left the square that a page put it on.
func (a *Attempt) moved(from *Square) bool {
	return a.cursor != nil && (from == nil || *a.cursor != from.at)
}

// land ends a glide at once, and reports whether there was one.
func (a *Attempt) land() bool {
	target := a.Transport.Target()
	gliding := target != a.Transport.Generation()
	if gliding {
		a.Transport.GoTo(target)
	}
	return gliding
}

// lastGeneration is where the page's steps end.
func (a *Attempt) lastGeneration() int { return a.Transport.Start() + a.Page.Steps }

func toggle(w *engine.World, square engine.Point) {
	_ = w.Set(square, !w.Alive(square)) // the cursor is always on the board
}
