package course

import (
	"lifelesson/engine"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Frames a second.
const (
	flightSpeed playback.Speed = 2
	zoomSpeed   playback.Speed = 4
)

// jumpTask is a chooseTask whose answer is a film, played by the attempt's playhead. It has a frame for each world of
// the flight, and then one for each halving of the view.
type jumpTask struct {
	*chooseTask

	flight    *flight // nil until it has been worked out
	doublings int     // of the view at its end
}

func (t *jumpTask) film() *playback.Player[*playhead] { return t.attempt.playhead }

// answerFrame is the end of the flight, with all its cells in view.
func (t *jumpTask) answerFrame() int { return len(t.flight.worlds) - 1 }

func (t *jumpTask) lastFrame() int { return t.answerFrame() + t.doublings }

func (t *jumpTask) arrived() bool { return t.flight != nil && t.film().Generation() >= t.answerFrame() }

func (t *jumpTask) choose(option int) {
	t.chooseTask.choose(option)
	t.takeOff()
}

func (t *jumpTask) takeOff() {
	a := t.attempt
	page := a.page
	a.observer.Background(func() func() {
		flight := page.flight()
		return func() {
			if a.task != t { // the page has started again
				return
			}
			t.flight = &flight
			t.doublings = page.doublingsFor(flight.end())
			a.playhead = playback.New(flightSpeed, &playhead{})
			a.playhead.PlayTo(t.answerFrame())
		}
	})
}

func (t *jumpTask) next() bool {
	switch {
	case !t.revealed:
		t.revealed = true
		t.takeOff()
	case t.flight == nil:
	case t.film().Running():
		t.attempt.skipAhead()
	case t.film().Generation() < t.lastFrame():
		t.film().SetSpeed(zoomSpeed)
		t.film().PlayTo(t.lastFrame())
	default:
		return false
	}
	return true
}

func (t *jumpTask) back() bool {
	if !t.arrived() || t.film().Target() == t.answerFrame() {
		return t.chooseTask.back()
	}
	t.film().GoTo(t.answerFrame())
	return true
}

func (t *jumpTask) controls() Controls {
	switch {
	case !t.revealed:
		return t.chooseTask.controls()
	case t.flight == nil:
		return Controls{NextLabel: text.SkipAhead, Judging: true}
	case t.film().Running():
		return Controls{NextLabel: text.SkipAhead, Zoom: t.arrived()}
	case t.film().Generation() < t.lastFrame():
		return Controls{NextLabel: text.ZoomAllTheWay, Zoom: true}
	}
	return Controls{NextLabel: text.Next, Zoom: true}
}

// board returns the present frame.
func (t *jumpTask) board() scene.Board {
	page := t.attempt.page
	board := t.attempt.boards()[0]
	board.Neon = true
	if t.flight == nil {
		return board
	}
	frame := t.film().Generation()
	board.World = t.flight.worlds[min(frame, t.answerFrame())]
	doublings := page.doublingsFor(board.World) - max(frame-t.answerFrame(), 0)
	board.Region = page.regionAt(doublings, board.World.Bounds())
	board.Core = board.Region
	board.Names = engine.Space{}
	board.Counts = scene.NoCounts
	board.Cursor = nil
	return board
}

func (t *jumpTask) show(s *scene.Scene) {
	a := t.attempt
	s.Boards = []scene.Board{t.board()}
	switch {
	case !t.revealed:
		a.sayOpening(s, false)
		return
	case !t.arrived():
		a.sayOpening(s, true)
		if t.chosen != nil {
			s.Say(scene.Telling, text.YouSaid.With(t.chosen.label()))
		}
		s.Say(scene.Asking, text.Jumping)
		return
	case t.flight.err != nil:
		s.Say(scene.Wrong, phrase.Of(t.flight.err))
	case t.film().Generation() == t.answerFrame():
		t.sayAnswer(s)
		a.sayReveal(s)
	}
	if t.film().Generation() == t.lastFrame() && !a.page.CloseUp.Empty() {
		s.Say(scene.Telling, markup(a.page.CloseUp))
	} else {
		s.Say(scene.Telling, text.AsLength.With(text.Length(s.Boards[0].Region.Dx()).Styled(phrase.Stressed)))
	}
}

// Zoom halves the view, for a step of 1, or doubles it, for -1, where the controls offer that.
func (a *Attempt) Zoom(step int) {
	if t, ok := a.task.(*jumpTask); ok && t.arrived() {
		t.film().GoTo(min(max(t.film().Generation()+step, t.answerFrame()), t.lastFrame()))
	}
}

// Jumped returns a copy of the world that the page has jumped to, which may be vast. The controls must offer Zoom.
func (a *Attempt) Jumped() *engine.World { return a.page.flight().end().Clone() }
