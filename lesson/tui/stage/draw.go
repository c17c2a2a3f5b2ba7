package stage

import (
	"image"

	"lifelesson/engine"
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
	top := f.Area.Max.Y
	for _, view := range l.Boards {
		top = min(top, view.At.Y-1)
	}
	for _, view := range l.Boards {
		view.Draw(&f.Canvas)
		area := view.Area()
		f.OnMouse(area, func(m ui.Mouse) { controls.OnSquare(view.SquareAt(m.At), m.Kind) })
		if l.titled {
			f.Say(image.Pt(area.Min.X, top), area.Max.X+paneGap-1, view.Title, ui.Strong)
		}
	}
	for y, line := range l.lines[:min(len(l.lines), max(l.text.Dy(), 0))] {
		at := l.text.Min.Add(image.Pt(0, y))
		for i, s := range line {
			if s.option == controls.Highlight+1 {
				if s.pen = ui.Selected; (i == 0 || line[i-1].option != s.option) && (!f.Theme.Color || s.text == "   ") {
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
