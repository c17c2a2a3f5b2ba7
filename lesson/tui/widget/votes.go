package widget

import (
	"fmt"
	"strconv"
	"strings"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/term"
)

const (
	shortestBar = 6
	longestBar  = 30
)

// votes sets each option with a bar of its votes: beside its label or, if there is no room, under it.
func (p prose) votes(width int) []line {
	labelWidth := 0
	countWidth := 0
	for _, option := range p.scene.Options {
		labelWidth = max(labelWidth, text.Width(option.Label.In(p.language)))
		countWidth = max(countWidth, text.Width(countOf(option.Votes)))
	}
	beside := labelWidth+shortestBar+countWidth+2 <= width
	room := width - countWidth - 1
	if beside {
		room -= labelWidth + 1
	}
	room = min(max(room, 1), longestBar)
	var lines []line
	for _, option := range p.scene.Options {
		label := option.Label.In(p.language)
		filled := (option.Votes.Count*room + option.Votes.Of - 1) / max(option.Votes.Of, 1) // rounded up, so that one shows
		bar := line{
			{text: strings.Repeat("■", filled), pen: term.Pen{Ink: palette.Brand}},
			{text: strings.Repeat("·", room-filled) + " ", pen: term.Pen{Ink: palette.Faint}},
			{text: countOf(option.Votes), pen: strongPen},
		}
		if beside {
			lines = append(lines, append(line{{text: text.Pad(label, labelWidth+1), pen: plainPen}}, bar...))
			continue
		}
		lines = append(lines, typeset(option.Label.Rich().In(p.language), width, plainPen)...)
		lines = append(lines, bar)
	}
	return lines
}

func countOf(votes *scene.Votes) string {
	if votes.Before == nil {
		return strconv.Itoa(votes.Count)
	}
	return fmt.Sprintf("%d → %d", *votes.Before, votes.Count)
}
