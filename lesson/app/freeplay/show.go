package freeplay

import (
	"cmp"
	"errors"

	"lifelesson/engine"
	"lifelesson/lesson/app/fieldguide"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/rulecard"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// fastestCounted is the highest speed at which counts are shown. Above it they would only flicker.
const fastestCounted playback.Speed = 5

// Show sets the view's scene.
func (f *Screen) Show(view *scene.View) {
	viewport := f.viewport()
	s := &scene.Scene{
		Header:  f.header(),
		Boards:  []scene.Board{f.board(viewport)},
		Summary: f.summary(viewport.zoom),
	}
	f.advise(s)
	view.Scene = s
}

func (f *Screen) header() scene.Header {
	header := scene.Header{
		Chip:   text.PlayTitle,
		Title:  explain.SpaceName(f.world().Space()),
		Detail: f.label().title,
		Status: []scene.Status{f.runStatus(), scene.GenerationStatus(f.player.Generation())},
	}
	if rule := f.world().Rule(); rule != engine.Life {
		// The rule matters more than the board's name, which moves to where it is the first to be dropped.
		if !header.Detail.Empty() {
			header.Status = append(header.Status, scene.Status{Kind: scene.NameStatus, Words: header.Detail})
		}
		header.Detail = rulecard.Title(rule)
	}
	return header
}

// moving reports whether the board is seen to move by itself. A single step in the background is not.
func (f *Screen) moving() bool {
	_, long := f.player.Progress()
	return f.player.Running() && (long || !f.jumping())
}

func (f *Screen) runStatus() scene.Status {
	switch {
	case !f.moving():
		return scene.Status{Kind: scene.StoppedStatus, Words: text.Stopped}
	case f.jumping():
		return scene.Status{Kind: scene.RunningStatus, Words: text.JumpingStatus}
	}
	return screen.RunStatus(f.player)
}

func (f *Screen) board(view viewport) scene.Board {
	board := scene.Board{
		World:           f.world(),
		Names:           f.world().Space(),
		Region:          view.region,
		Core:            view.region,
		Ghosts:          view.walled,
		Counts:          f.counts,
		Selection:       f.selection(),
		LightsNeighbors: f.counts != scene.NoCounts && f.stamp == nil && f.anchor == nil,
		Running:         f.moving(),
		Neon:            true,
	}
	if view.near { // the view is for drawing: counts wait until the user zooms in
		board.Counts = scene.NoCounts
		board.LightsNeighbors = false
	}
	if board.Running && f.player.Speed() > fastestCounted {
		board.Counts = scene.NoCounts
	}
	if !board.Running || f.stamp != nil {
		board.Cursor = new(f.cursor)
	}
	if f.stamp != nil {
		board.Selection = f.stamp.from
		board.Preview = f.stamp.Shape
		board.PreviewAt = f.stamp.Corner(f.cursor)
		if landed := f.stamp.landed; landed != nil && *landed == f.cursor { // it would hide the cells that it has become
			board.Preview = f.stamp.Shape.Blank()
		}
	}
	return board
}

func (f *Screen) summary(zoom scene.Zoom) *scene.Summary {
	summary := &scene.Summary{
		Zoom:     zoom,
		Alive:    text.Alive.With(phrase.Number(f.trend.latest().population)),
		Trend:    f.trend.populations(),
		Turnover: f.trend.change(f.player),
		Ending:   cmp.Or(f.analysis.verdict, text.HowWillItEnd),
		Census:   f.analysis.census(),
	}
	if f.world().Large() && (f.analysis.verdict.Empty() || f.analysis.ending.GaveUp) {
		summary.Ending = text.TooLargeToStudy
	}
	if progress, long := f.player.Progress(); long {
		summary.Progress = &progress
	}
	return summary
}

// narrowestTold is the narrowest view, in squares, whose width is worth telling.
const narrowestTold = 10_000

// advise adds the words that help most now.
func (f *Screen) advise(s *scene.Scene) {
	board := &s.Boards[0]
	player := f.player
	switch {
	case s.Summary.Progress != nil:
		s.Say(scene.Asking, text.OnTheWay.With(phrase.Number(player.Target()), int(100**s.Summary.Progress)))
	case f.stamp != nil:
		s.Say(scene.Asking, text.Holding)
	case f.anchor != nil:
		s.Say(scene.Asking, text.Selecting.With(phrase.Number(f.selection().Dx()), phrase.Number(f.selection().Dy())))
	case player.Stopped() != nil:
		s.Say(scene.Asking, whyStopped(player.Stopped()))
	case s.Summary.Zoom >= scene.CountsZoom && board.Counts != scene.NoCounts && board.Cursor != nil:
		s.Say(scene.Telling, explain.Cursor(board))
		s.Legend = explain.Legend(f.world().Rule())
	case board.Region.Dx() >= narrowestTold && !f.world().Space().HasSize():
		s.Say(scene.Suggesting, phrase.Sentences(text.ViewWidth.With(text.Roughly(board.Region.Dx())), text.ZoomToCells))
	case f.world().Large() && !f.world().Bounds().In(board.Region):
		s.Say(scene.Suggesting, text.SeeTheRest)
	default:
		s.Say(scene.Suggesting, text.TryThis.With(text.Ideas[f.idea]))
		s.Say(scene.Aside, fieldguide.Title(f.host.Record()))
	}
}

// whyStopped says why a run stopped by itself.
func whyStopped(err error) phrase.Phrase {
	switch {
	case errors.Is(err, engine.ErrOutside):
		return text.ReachedPlaneEnd
	case errors.Is(err, engine.ErrTooManyCells):
		return text.ReachedMostCells
	case errors.Is(err, engine.ErrLastGeneration):
		return text.ReachedLastGeneration
	}
	return phrase.Of(err)
}
