package widget

import (
	"image"

	"lifelesson/lesson/scene"
)

// drawPage draws a scene with no panel: a page of a lesson, or compare.
func (f *frame) drawPage(s *scene.Scene) {
	l := arrange(s, f.window.body(), f.style.language)
	var all image.Rectangle // titles and captions line up above and below this
	peak := 1               // the graphs share one scale
	for _, view := range l.boards {
		all = all.Union(image.Rectangle{Min: view.At, Max: view.Area().Max})
		peak = max(peak, peakOf(view.Board.Trend))
	}
	for _, view := range l.boards {
		f.drawBoard(view)
		area := view.Area()
		end := max(area.Max.X, view.At.X+narrowestTitled) + boardGap - 1
		if l.titled {
			f.drawTitle(image.Pt(area.Min.X, all.Min.Y-1), end, &view.Board)
		}
		if l.captioned {
			f.drawGraph(row(image.Pt(area.Min.X, all.Max.Y), area.Max.X), view.Board.Trend, peak)
			f.say(image.Pt(area.Min.X, all.Max.Y+1), end, view.Board.Caption, dimPen)
		}
	}
	for _, view := range l.fields {
		view.Draw(f.Canvas)
		f.say(view.Area.Min.Sub(image.Pt(0, 1)), view.Area.Max.X, view.Field.Title, strongPen)
	}
	f.drawLines(l.text, l.lines, s.Highlight)
}

// drawTitle writes a board's title and, if all of it fits, its detail.
func (f *frame) drawTitle(at image.Point, end int, b *scene.Board) {
	at = f.say(at, end, b.Title, strongPen)
	at.X += detailGap
	if at.X+f.style.width(b.Detail) <= end {
		f.say(at, end, b.Detail, dimPen)
	}
}
