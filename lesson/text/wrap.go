package text

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Width returns how many columns s takes. Everything measures with it, so that nothing disagrees.
func Width(s string) int { return uniseg.StringWidth(s) }

// Pad adds spaces to s until it is width columns wide.
func Pad(s string, width int) string { return s + strings.Repeat(" ", max(0, width-Width(s))) }

// Line is one line of wrapped text, and the byte at which it starts in the whole.
type Line struct {
	Text  string
	Start int
}

// Wrap breaks s into lines of at most width columns, obeying the Japanese rules on how a line may start and end.
func Wrap(s string, width int) (lines []Line) {
	start, end, used, state := 0, 0, 0, -1
	finish := func() {
		lines = append(lines, Line{strings.TrimRight(s[start:end], " \n"), start})
		start, used = end, 0
	}
	for rest := s; rest != ""; {
		var word string
		var mustBreak bool
		word, rest, mustBreak, state = uniseg.FirstLineSegmentInString(rest, state)
		for _, piece := range split(word, width) {
			if used > 0 && used+Width(strings.TrimRight(piece, " \n")) > width {
				finish()
			}
			end, used = end+len(piece), used+Width(piece)
		}
		if mustBreak {
			finish()
		}
	}
	return lines
}

// split cuts a word that no line could hold into its characters.
func split(word string, width int) (pieces []string) {
	if Width(strings.TrimRight(word, " \n")) <= width {
		return []string{word}
	}
	for characters := uniseg.NewGraphemes(word); characters.Next(); {
		pieces = append(pieces, characters.Str())
	}
	return pieces
}
