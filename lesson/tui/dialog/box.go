// Package dialog holds the small screens that open over a large one.
package dialog

import (
	"image"
	"strings"

	"lifelesson/lesson/palette"
	"lifelesson/lesson/tui/canvas"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns/phrase"
)

// box draws a titled box in the middle of the frame, with room for size if the window allows, and returns that room.
// A click outside it calls dismiss.
func box(f *ui.Frame, title ui.Phrase, size image.Point, dismiss func()) image.Rectangle {
	title = title.Map(capitalize)
	window := image.Rect(0, 0, f.Area.Max.X, f.Area.Max.Y-1)
	size = image.Pt(min(max(size.X, f.Width(title)+2)+4, window.Dx()), min(size.Y+2, window.Dy()))
	outer := image.Rectangle{Max: size}.Add(window.Size().Sub(size).Div(2))
	f.OnClick(window, dismiss)
	f.OnClick(outer, func() {})
	f.Box(outer, canvas.Pen{Ink: palette.Brand, Paper: palette.Panel})
	f.Say(outer.Min.Add(image.Pt(2, 0)), outer.Max.X-2, phrase.Plain(" %v ").With(title), ui.Strong)
	return image.Rect(outer.Min.X+2, outer.Min.Y+1, outer.Max.X-2, outer.Max.Y-1)
}

// capitalize lets the label of an action serve as a title.
func capitalize(s string) string {
	if s == "" || s[0] < 'a' || s[0] > 'z' || strings.Contains(s, ".") { // a file's name keeps its case
		return s
	}
	return strings.ToUpper(s[:1]) + s[1:]
}
