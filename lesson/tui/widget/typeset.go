package widget

import (
	"image"
	"strings"

	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/term"
	"lifelesson/patterns/phrase"
)

// piece is a run of text in one pen.
type piece struct {
	text   string
	pen    term.Pen
	option *int          // the index of the option that it is part of
	target action.Target // what else the mouse finds there, or nil
}

type line []piece

func (l line) width() int {
	width := 0
	for _, p := range l {
		width += text.Width(p.text)
	}
	return width
}

var tonePens = [...]term.Pen{
	scene.Telling:    plainPen,
	scene.Asking:     strongPen,
	scene.Right:      {Ink: palette.Good, Bold: true},
	scene.Wrong:      {Ink: palette.Bad, Bold: true},
	scene.Surprise:   accentPen,
	scene.Aside:      dimPen,
	scene.Inspected:  plainPen,
	scene.Suggesting: plainPen,
	scene.Typed:      strongPen,
}

// penOf returns the pen of a span, in a paragraph that has the pen base.
func penOf(span phrase.Span, base term.Pen) term.Pen {
	switch span.Style {
	case phrase.SquareName:
		return accentPen
	case phrase.Badge:
		ink, fill := palette.OfFate(span.Fate)
		return term.Pen{Ink: ink, Paper: fill, Bold: true}
	case phrase.Stressed:
		if !base.Bold { // a bold paragraph's own color matters more
			return term.Pen{Ink: palette.OfStress(span.Fate), Bold: true}
		}
	case phrase.Code:
		return term.Pen{Ink: palette.Brand, Bold: true}
	case phrase.Normal, phrase.Key:
	}
	return base
}

// typeset wraps a paragraph and gives each part its pen. It wraps the bare text, so that styles cannot change the breaks.
func typeset(spans []phrase.Span, width int, base term.Pen) []line {
	var whole strings.Builder
	for _, span := range spans {
		whole.WriteString(unbreakable(span))
	}
	var lines []line
	for _, wrapped := range text.Wrap(whole.String(), width) {
		var l line
		start := -wrapped.Start // of each span in turn, as a byte of this line
		for _, span := range spans {
			from := max(start, 0)
			to := min(start+len(span.Text), len(wrapped.Text))
			if from < to {
				l = append(l, piece{text: span.Text[from-start : to-start], pen: penOf(span, base)})
			}
			start += len(span.Text)
		}
		lines = append(lines, l)
	}
	return lines
}

// drawProse puts a scene's words, without its boards, in an area.
func (f *frame) drawProse(area image.Rectangle, s *scene.Scene) {
	lines, _ := prose{scene: s, language: f.style.language}.fit(area.Size(), false)
	f.drawLines(area, lines, s.Highlight)
}

// drawLines draws as many lines as an area holds. Their options answer the mouse.
func (f *frame) drawLines(area image.Rectangle, lines []line, highlight int) {
	for y, l := range lines[:min(len(lines), max(area.Dy(), 0))] {
		at := area.Min.Add(image.Pt(0, y))
		needsCursor := !f.Theme.Color
		for _, p := range l {
			if p.target != nil {
				f.zones = append(f.zones, targetZone(row(at, at.X+text.Width(p.text)), p.target))
			}
			if p.option != nil {
				f.zones = append(f.zones, targetZone(row(at, at.X+text.Width(p.text)), action.Option(*p.option)))
			}
			if p.option != nil && *p.option == highlight {
				p.pen = selectedPen
				if needsCursor {
					p.text = "▶" + p.text[1:] // in place of the space that an option starts with
					needsCursor = false
				}
			}
			at = f.Text(at, area.Max.X, p.text, p.pen)
		}
	}
}
