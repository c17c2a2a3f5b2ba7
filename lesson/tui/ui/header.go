package ui

import (
	"image"

	"lifelesson/lesson/palette"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/canvas"
	"lifelesson/patterns/phrase"
)

// Status is one fact in the header.
type Status struct {
	Words Phrase
	Pen   canvas.Pen
}

// Header is the top row of a screen.
type Header struct {
	Chip, Title, Detail Phrase
	Status              []Status // most useful first
}

// Draw puts the header on a frame. When room is short the later facts go first, then the detail, then the title.
func (h Header) Draw(f *Frame) {
	const gap = 3
	end := f.Area.Max.X - 1
	at := f.Say(image.Point{}, end, phrase.Plain(" %v ").With(h.Chip), canvas.Pen{Ink: palette.OnAccent, Paper: palette.Brand, Bold: true, Reverse: true})
	at.X++
	title, detail := at.X+f.Width(h.Title), f.Width(h.Detail)+2
	for i, status := range h.Status {
		left := end - f.Width(status.Words)
		if i > 0 && left-gap < title || i > 1 && left-gap < title+detail {
			break
		}
		f.Say(image.Pt(left, 0), end, status.Words, status.Pen)
		end = left - gap
	}
	if at = f.Say(at, end+1, h.Title, Strong); at.X+detail <= end+1 {
		f.Say(at.Add(image.Pt(2, 0)), end+1, h.Detail, Dim)
	}
}

// RunStatus shows whether something is running, and how fast.
func RunStatus(running bool, speed playback.Speed) Status {
	if running {
		return Status{phrase.Plain(" ▶ %v ").With(text.Running.With(speed.Words())), canvas.Pen{Ink: palette.OnSurvives, Paper: palette.Survives, Bold: true, Reverse: true}}
	}
	return Status{phrase.Plain(" ■ %v ").With(text.Stopped), canvas.Pen{Ink: palette.Ink, Paper: palette.Faint, Bold: true}}
}

// GenerationStatus shows the generation, in a short form if the window is narrow.
func GenerationStatus(f *Frame, generation int) Status {
	if f.Area.Dx() < 70 {
		return Status{text.Gen.With(phrase.Number(generation)), Plain}
	}
	return Status{text.Generation.With(phrase.Number(generation)), Plain}
}

// FrameStatus shows the frame that particles have reached.
func FrameStatus(frame int) Status { return Status{text.FrameNumber.With(phrase.Number(frame)), Plain} }

// RunActions returns the actions that run, stop and pace some worlds.
func RunActions(app App, player *playback.Transport) []Action {
	label := text.Run
	if player.Running() {
		label = text.Pause
	}
	pace := func(speed playback.Speed) {
		if player.Speed = speed; !player.Running() {
			app.Notify(text.SpeedIs.With(speed.Words()))
		}
	}
	return []Action{
		Do(Run, label, player.RunOrPause),
		Do(Faster, text.Faster, func() { pace(player.Speed.Faster()) }).Quietly(),
		Do(Slower, text.Slower, func() { pace(player.Speed.Slower()) }).Quietly(),
	}
}
