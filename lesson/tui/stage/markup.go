package stage

import (
	"regexp"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/canvas"
	"lifelesson/lesson/tui/ui"
)

// markup finds stressed words, names of squares, and counts with their signs.
var markup = regexp.MustCompile(`\*[^*\s][^*]*\*|\b[A-Z]\d\d?\b|\(\d\)|\bx\dx\b|\B\+\d\b`)

var tonePens = [...]canvas.Pen{
	lesson.Telling:   ui.Plain,
	lesson.Asking:    ui.Strong,
	lesson.Right:     {Ink: palette.Good, Bold: true},
	lesson.Wrong:     {Ink: palette.Bad, Bold: true},
	lesson.Aside:     ui.Dim,
	lesson.Inspected: ui.Plain,
}

var stressInks = [...]palette.Color{
	engine.StaysEmpty: palette.Accent, engine.Survives: palette.Good, engine.Dies: palette.Bad, engine.Born: palette.Brand,
}

var signFates = map[byte]engine.Fate{'(': engine.Survives, 'x': engine.Dies, '+': engine.Born}

// typeset wraps a paragraph and gives each part its pen. It wraps first, so that styles cannot change the breaks.
func typeset(words string, width int, tone lesson.Tone) (lines []line) {
	var plain strings.Builder
	var pens []canvas.Pen // one for each byte of plain
	write := func(s string, pen canvas.Pen) {
		plain.WriteString(s)
		for range len(s) {
			pens = append(pens, pen)
		}
	}
	done := 0
	for _, match := range markup.FindAllStringIndex(words, -1) {
		write(words[done:match[0]], tonePens[tone])
		write(styled(words[match[0]:match[1]], tone))
		done = match[1]
	}
	write(words[done:], tonePens[tone])

	for _, wrapped := range text.Wrap(plain.String(), width) {
		var l line
		for from, to := 0, 1; to <= len(wrapped.Text); to++ {
			if pen := pens[wrapped.Start+from]; to == len(wrapped.Text) || pens[wrapped.Start+to] != pen {
				l, from = append(l, span{text: wrapped.Text[from:to], pen: pen}), to
			}
		}
		lines = append(lines, l)
	}
	return lines
}

func styled(token string, tone lesson.Tone) (string, canvas.Pen) {
	pen := tonePens[tone]
	if fate, isBadge := signFates[token[0]]; isBadge {
		pen.Ink, pen.Paper = palette.OfFate(fate)
	} else if token[0] != '*' {
		pen.Ink = palette.Accent
	} else if token = token[1 : len(token)-1]; !pen.Bold {
		pen.Ink = stressInks[text.FateWords[token]]
	}
	pen.Bold = true
	return token, pen
}
