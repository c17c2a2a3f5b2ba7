package stage

import (
	"image"
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/ui"
)

// Controls connects a drawn scene to its screen.
type Controls struct {
	Highlight int // the option that Enter would choose
	OnOption  func(option int, kind ui.MouseKind)
	OnSquare  func(square engine.Point, kind ui.MouseKind)
}

// Draw puts the layout on a frame.
func (l Layout) Draw(f *ui.Frame, controls Controls) {
	var all image.Rectangle
	peak := 1
	for _, view := range l.Boards {
		all = all.Union(image.Rectangle{Min: view.At, Max: view.Area().Max})
		peak = max(peak, slices.Max(append(slices.Clip(view.Trend), 1)))
	}
	for _, view := range l.Boards {
		f.Board(view)
		area := view.Area()
		f.OnMouse(area, func(m ui.Mouse) { controls.OnSquare(view.SquareAt(m.At), m.Kind) })
		end := max(area.Max.X, view.At.X+narrowestTitled) + paneGap - 1
		if l.titled {
			if at := f.Say(image.Pt(area.Min.X, all.Min.Y-1), end, view.Title, ui.Strong); at.X+2+f.Width(view.Detail) <= end {
				f.Say(at.Add(image.Pt(2, 0)), end, view.Detail, ui.Dim)
			}
		}
		if l.captioned {
			f.Graph(ui.Span(image.Pt(area.Min.X, all.Max.Y), area.Max.X), view.Trend, peak, palette.Brand)
			f.Say(image.Pt(area.Min.X, all.Max.Y+1), end, view.Caption, ui.Dim)
		}
	}
	for _, view := range l.fields {
		view.Draw(&f.Canvas)
		f.Say(view.Area.Min.Sub(image.Pt(0, 1)), view.Area.Max.X, view.Title, ui.Strong)
	}
	l.drawLines(f, controls)
}

// DrawWords puts a scene's words, without its boards, in an area.
func DrawWords(f *ui.Frame, area image.Rectangle, scene *lesson.Scene) {
	l := Layout{text: area}
	l.lines, _ = (&prose{scene, f.Language}).fit(area.Size(), false)
	l.drawLines(f, Controls{})
}

func (l Layout) drawLines(f *ui.Frame, controls Controls) {
	for y, line := range l.lines[:min(len(l.lines), max(l.text.Dy(), 0))] {
		at := l.text.Min.Add(image.Pt(0, y))
		for i, s := range line {
			if s.option == controls.Highlight+1 {
				if s.pen = ui.Selected; (i == 0 || line[i-1].option != s.option) && !f.Theme.Color {
					s.text = "▶" + s.text[1:]
				}
			}
			if s.option > 0 {
				f.OnMouse(ui.Span(at, at.X+text.Width(s.text)), func(m ui.Mouse) { controls.OnOption(s.option-1, m.Kind) })
			}
			at = f.Text(at, l.text.Max.X, s.text, s.pen)
		}
	}
}
