package ui

import (
	"image"
	"slices"

	"lifelesson/lesson/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/board"
	"lifelesson/lesson/tui/canvas"
	"lifelesson/patterns/phrase"
)

// Pens that the screens share.
var (
	Plain    = canvas.Pen{Ink: palette.Ink}
	Strong   = canvas.Pen{Ink: palette.Ink, Bold: true}
	Dim      = canvas.Pen{Ink: palette.Dim}
	Accent   = canvas.Pen{Ink: palette.Accent, Bold: true}
	Selected = canvas.Pen{Ink: palette.OnAccent, Paper: palette.Accent, Bold: true, Reverse: true}
)

// Frame is one picture of the window, with the places on it that answer the mouse.
type Frame struct {
	canvas.Canvas
	Language phrase.Language
	Boards   []*board.View // those that are on it
	zones    []zone
}

type zone struct {
	area   image.Rectangle
	handle func(Mouse)
}

// Body returns the rows between the header and the footer.
func (f *Frame) Body() image.Rectangle { return BodyOf(f.Area.Size()) }

// BodyOf returns the body of a window of some size.
func BodyOf(size image.Point) image.Rectangle { return image.Rect(0, 1, size.X, size.Y-1) }

// Say writes a phrase on one line, up to column end, and returns the place after it.
func (f *Frame) Say(at image.Point, end int, words Phrase, pen canvas.Pen) image.Point {
	return f.Text(at, end, words.In(f.Language), pen)
}

// Width returns the columns that a phrase takes.
func (f *Frame) Width(words Phrase) int { return text.Width(words.In(f.Language)) }

// Paragraph wraps a phrase into a block, and returns the rest of the block.
func (f *Frame) Paragraph(block image.Rectangle, words Phrase, pen canvas.Pen) image.Rectangle {
	for _, line := range text.Wrap(words.In(f.Language), block.Dx()) {
		if !block.Empty() {
			f.Text(block.Min, block.Max.X, line.Text, pen)
			block.Min.Y++
		}
	}
	return block
}

// Board draws a board, and notes it for whoever wants a picture of it.
func (f *Frame) Board(view *board.View) {
	view.Draw(&f.Canvas)
	f.Boards = append(f.Boards, view)
}

// OnMouse sends what the mouse does in an area to handle. Later areas lie over earlier ones.
func (f *Frame) OnMouse(area image.Rectangle, handle func(Mouse)) {
	f.zones = append(f.zones, zone{area, handle})
}

// OnClick calls do for a click in an area.
func (f *Frame) OnClick(area image.Rectangle, do func()) {
	f.OnMouse(area, func(m Mouse) {
		if m.Kind == Click {
			do()
		}
	})
}

// ZoneAt returns the area that answers the mouse at a character, and its handler, or nil.
func (f *Frame) ZoneAt(at image.Point) (image.Rectangle, func(Mouse)) {
	for _, z := range slices.Backward(f.zones) {
		if at.In(z.area) {
			return z.area, z.handle
		}
	}
	return image.Rectangle{}, nil
}

// ClearZones forgets every area that answers the mouse.
func (f *Frame) ClearZones() { f.zones = f.zones[:0] }

// Span returns the one row from a character up to column end.
func Span(from image.Point, end int) image.Rectangle {
	return image.Rectangle{Min: from, Max: image.Pt(end, from.Y+1)}
}
