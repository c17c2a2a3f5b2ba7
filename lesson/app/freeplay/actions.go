package freeplay

import (
	"slices"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/fieldguide"
	"lifelesson/lesson/app/gallery"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// Actions lists what can be done now. What a jump, a stamp or a selection offers comes first, and so counts.
func (f *Screen) Actions() []screen.Action {
	var first []screen.Action
	switch {
	case f.jumping() && f.moving():
		first = []screen.Action{screen.Do(action.Cancel, text.Cancel, f.player.Pause)}
	case f.stamp != nil:
		first = f.stampActions()
	case f.anchor != nil:
		first = f.selectionActions()
	}
	return slices.Concat(first, screen.RunActions(f.host, f.player, action.Primary), []screen.Action{
		screen.Do(action.Next, text.Step, f.player.Step),
		screen.Do(action.Confirm, text.Toggle, f.toggle).AtTheCursor(),
		screen.Do(action.ZoomIn, text.ZoomIn, f.zoomIn),
		screen.Do(action.ZoomOut, text.ZoomOut, f.zoomOut),
		screen.Do(action.Pattern, text.Stamp, func() { gallery.Pick(f.host, f.Hold) }),
		screen.Do(action.WriteName, text.WriteName, f.askName),
		screen.Do(action.Undo, text.Undo, f.player.Undo),
		screen.Do(action.Back, text.Back, f.player.Back),
		screen.Do(action.Fit, text.Fit, f.seeAll),
		screen.Do(action.Clear, text.Clear, f.clear),
		screen.Do(action.Random, text.RandomFill, f.askRandom),
		screen.Do(action.Save, text.Save, f.askSave),
		screen.Do(action.Open, text.Open, f.askOpen),
		screen.Do(action.Select, text.Select, f.startSelection),
		screen.Do(action.NextIdea, text.NextIdea, f.nextIdea),
		screen.Do(action.FieldGuide, text.OpenGuide, func() { fieldguide.Open(f.host, f.Hold) }),
		screen.Do(action.Predict, text.Predict, f.predict).Ranked(action.MenuOnly),
		screen.Do(action.Reset, text.Reset, f.player.Reset),
		screen.Do(action.Redo, text.Redo, f.player.Redo),
		screen.Do(action.GoTo, text.GoTo, f.askGeneration),
		screen.Do(action.Size, text.ChangeSize, f.askSize),
		screen.Do(action.Edge, text.ChangeEdge, f.askEdge),
		screen.Do(action.Rule, text.ChangeRule, f.askRule),
		screen.Do(action.Counts, text.Counts, func() { f.counts = f.counts.Next() }),
		screen.Do(action.Paste, text.Paste, f.readClipboard),
		{ID: action.Move, Label: text.Move, Rank: action.Secondary, Do: func(r action.Request) { f.moveCursor(r.Direction) }},
		{ID: action.Pan, Label: text.Pan, Rank: action.Secondary, Do: func(r action.Request) { f.pan(r.Direction) }},
	})
}

// jumping reports whether the board is on its way to a generation.
func (f *Screen) jumping() bool { return f.player.Target() != f.player.Generation() }

func (f *Screen) clear() {
	f.player.Clear(0)
	f.setAbout(patterns.Pattern{})
	f.leaveIdea(text.OneCellIdea) // it needs some cells
}

func (f *Screen) nextIdea() { f.idea = (f.idea + 1) % len(text.Ideas) }

// leaveIdea goes on from an idea, if it is the one showing.
func (f *Screen) leaveIdea(idea phrase.Phrase) {
	if text.Ideas[f.idea] == idea {
		f.nextIdea()
	}
}

func (f *Screen) predict() {
	page, err := course.Prediction(f.world())
	if err != nil {
		screen.Report(f.host, err)
		return
	}
	f.host.Teach(page)
}
