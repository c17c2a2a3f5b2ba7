package widget

import (
	"image"
	"strings"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/term"
)

const (
	statusGap    = 3
	detailGap    = 2
	narrowHeader = 70 // columns; below it, a status takes its brief form
)

var (
	chipPen    = term.Pen{Ink: palette.OnAccent, Paper: palette.Brand, Bold: true, Reverse: true}
	runningPen = term.Pen{Ink: palette.OnSurvives, Paper: palette.Survives, Bold: true, Reverse: true}
	warningPen = term.Pen{Ink: palette.OnDies, Paper: palette.Dies, Bold: true, Reverse: true}
	stoppedPen = term.Pen{Ink: palette.Ink, Paper: palette.Faint, Bold: true}
)

// drawHeader draws the top row. When room is short the later facts go first, then the detail, then the title.
func (f *frame) drawHeader(h scene.Header) {
	s := f.style
	chip := " " + s.line(h.Chip) + " "
	title := s.line(h.Title)
	detail := s.line(h.Detail)
	if h.Pages > 0 {
		detail = strings.Repeat("●", h.Page) + strings.Repeat("○", h.Pages-h.Page)
	}
	titleWidth := text.Width(title)
	bothWidth := titleWidth + detailGap + text.Width(detail)

	room := f.window.X - 1 - text.Width(chip) - 1 // between the chip and the right margin
	var right string
	for i, status := range h.Status {
		words, pen := f.statusWords(status, f.window.X < narrowHeader)
		if status.Long && room-text.Width(words)-statusGap < titleWidth {
			words, pen = f.statusWords(status, true)
		}
		left := room - text.Width(words) - statusGap
		if (i > 0 && left < titleWidth || i > 1 && left < bothWidth) && (!status.Long || left < 0) {
			break
		}
		right = spaces(statusGap) + s.render(pen, words) + right
		room = left
	}
	// The title may take one column of the gap.
	right = strings.TrimPrefix(right, " ")
	room++

	middle := s.render(strongPen, fit(title, room))
	if bothWidth <= room {
		middle = s.render(strongPen, title) + spaces(detailGap) + s.render(dimPen, detail) + spaces(room-bothWidth)
	}
	f.Place(image.Point{}, f.Theme.Block(s.render(chipPen, chip)+" "+middle+right, palette.Paper))
}

func (f *frame) statusWords(status scene.Status, brief bool) (string, term.Pen) {
	words := f.style.line(status.Words)
	if brief && !status.Brief.Empty() {
		words = f.style.line(status.Brief)
	}
	switch status.Kind {
	case scene.RunningStatus:
		return " ▶ " + words + " ", runningPen
	case scene.StoppedStatus:
		return " ■ " + words + " ", stoppedPen
	case scene.WarningStatus:
		return " " + words + " ", warningPen
	case scene.ClassStatus:
		return " " + words + " ", selectedPen
	case scene.PopulationStatus:
		return words, dimPen
	default:
		return words, plainPen
	}
}
