package widget

import (
	"cmp"
	"image"
	"strings"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/term"
	"lifelesson/lesson/tui/widget/board"
	"lifelesson/patterns/phrase"
)

// lowPanelRows is the height of free play's panel, in a window with no room for it beside the board.
const lowPanelRows = 2

// summaryLayout shares the body between the free-play board and its panel.
func (w Window) summaryLayout() (area, panel image.Rectangle) {
	body := w.body()
	if body.Dx() < 76 || body.Dy() < 16 {
		split := body.Max.Y - lowPanelRows
		return image.Rect(0, body.Min.Y, body.Max.X, split), image.Rect(1, split, body.Max.X-1, body.Max.Y)
	}
	split := body.Max.X - min(body.Dx()*7/20, 38)
	return image.Rect(0, body.Min.Y, split-1, body.Max.Y), image.Rect(split, body.Min.Y+1, body.Max.X-1, body.Max.Y)
}

func (w Window) summaryBoard(s *scene.Scene) *board.View {
	area, _ := w.summaryLayout()
	return board.Centered(s.Boards[0], board.ScaleOf(s.Summary.Zoom), area)
}

func (f *frame) drawFreePlay(s *scene.Scene) {
	f.drawBoard(f.window.summaryBoard(s))
	_, panel := f.window.summaryLayout()
	switch {
	case panel.Dy() > lowPanelRows:
		f.drawSidePanel(panel, s)
	case len(s.Prose) > 0 && s.Prose[0].Tone != scene.Suggesting:
		f.drawAdvice(panel, s)
	default:
		f.drawLowPanel(panel, s.Summary)
	}
}

func (f *frame) drawLowPanel(area image.Rectangle, summary *scene.Summary) {
	var tallies []phrase.Phrase
	for _, tally := range summary.Census {
		tallies = append(tallies, text.TallyOf.With(tally.Name, phrase.Number(tally.Count)))
	}
	f.say(area.Min, area.Max.X, phrase.Join(phrase.Plain("   "), summary.Alive, summary.Ending), strongPen)
	f.say(area.Min.Add(image.Pt(0, 1)), area.Max.X, phrase.List(tallies...), dimPen)
}

// drawSidePanel draws, from the top: the population and its graph, the ending, the census, and the prose.
func (f *frame) drawSidePanel(area image.Rectangle, s *scene.Scene) {
	const leastCensusRows, mostProseRows = 6, 12
	summary := s.Summary
	area = f.paragraph(area, summary.Alive, strongPen)

	graph := row(area.Min, area.Max.X)
	graph.Max.Y += area.Dy() / 14
	recent := summary.Trend[max(0, len(summary.Trend)-area.Dx()):]
	f.Fill(graph, palette.EmptyAlt)
	f.drawGraph(graph, recent, peakOf(recent))
	area.Min.Y = graph.Max.Y
	area = f.paragraph(area, cmp.Or(summary.Turnover, phrase.Plain(" ")), dimPen) // so that nothing below it moves
	area.Min.Y++

	words := area
	words.Min.Y = area.Max.Y - min(area.Dy()-leastCensusRows, mostProseRows)
	area.Max.Y = words.Min.Y - 1
	area = f.paragraph(area, summary.Ending, accentPen)
	f.drawCensus(area, summary.Census)
	f.drawAdvice(words, s)
}

// drawAdvice draws the prose, under the bar of a jump if there is one.
func (f *frame) drawAdvice(area image.Rectangle, s *scene.Scene) {
	if progress := s.Summary.Progress; progress != nil {
		bar := ProgressBar(*progress, area.Dx(), f.Theme.ASCII)
		f.Text(area.Min, area.Max.X, bar, term.Pen{Ink: palette.Faint})
		f.Text(area.Min, area.Max.X, strings.TrimRight(bar, "░."), term.Pen{Ink: palette.Brand}) // the part that is filled
		area.Min.Y++
	}
	f.drawProse(area, s)
}

func (f *frame) drawCensus(area image.Rectangle, census []scene.Tally) {
	for i, tally := range census[:min(len(census), max(area.Dy(), 0))] {
		count := phrase.Number(tally.Count).String()
		countAt := image.Pt(area.Max.X-len(count), area.Min.Y+i)
		f.say(image.Pt(area.Min.X, countAt.Y), countAt.X-1, tally.Name, plainPen)
		f.Text(countAt, area.Max.X, count, strongPen)
	}
}
