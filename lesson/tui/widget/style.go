package widget

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/term"
	"lifelesson/patterns/phrase"
)

// Pens that the widgets share.
var (
	plainPen    = term.Pen{Ink: palette.Ink}
	strongPen   = term.Pen{Ink: palette.Ink, Bold: true}
	dimPen      = term.Pen{Ink: palette.Dim}
	accentPen   = term.Pen{Ink: palette.Accent, Bold: true}
	headingPen  = term.Pen{Ink: palette.Brand, Bold: true}
	selectedPen = term.Pen{Ink: palette.OnAccent, Paper: palette.Accent, Bold: true, Reverse: true}
)

// style is how words are rendered: in which colors and which language.
type style struct {
	theme    *term.Theme
	language phrase.Language
}

// line returns a phrase as one line that is safe to print.
func (s style) line(words phrase.Phrase) string { return term.OneLine(words.In(s.language)) }

// width returns the columns that a phrase takes.
func (s style) width(words phrase.Phrase) int { return text.Width(s.line(words)) }

// wrap breaks a phrase into lines that are safe to print. Lip Gloss would break Japanese in the wrong places.
func (s style) wrap(words phrase.Phrase, width int) []string {
	var lines []string
	for _, line := range text.Wrap(phrase.Clean(words.In(s.language)), width) {
		lines = append(lines, line.Text)
	}
	return lines
}

// render styles lines with Lip Gloss.
func (s style) render(pen term.Pen, lines ...string) string {
	return s.theme.Style(pen).Render(strings.Join(lines, "\n"))
}

// truncate cuts a line that is wider than width, and ends it in an ellipsis.
func truncate(line string, width int) string {
	if text.Width(line) <= width {
		return line
	}
	return ansi.Truncate(line, width, "…")
}

// fit truncates or pads a line to exactly width.
func fit(line string, width int) string { return text.Pad(truncate(line, width), width) }

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }
