package particles

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"strings"

	"lifelesson/engine"
	"lifelesson/engine/particle"
	"lifelesson/lesson"
	"lifelesson/lesson/palette"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/canvas"
	"lifelesson/lesson/tui/field"
	"lifelesson/lesson/tui/stage"
	"lifelesson/lesson/tui/ui"
)

const (
	entryWidth = 5
	forceStep  = 0.05
)

func matrixWidth(colors int) int { return 2 + colors*entryWidth }

func (m *Model) drawPanel(f *ui.Frame, area image.Rectangle) {
	w, gap := m.World(), area.Dy()/18
	area.Min.Y += gap
	f.Say(area.Min, area.Max.X, text.MatrixTitle, ui.Dim)
	m.drawMatrix(f, area.Min.Add(image.Pt(0, 1)))
	area.Min.Y += 2 + w.Colors() + gap
	if area.Dy() > 2 {
		m.drawSlider(f, ui.Span(area.Min, area.Max.X))
		area.Min.Y++
	}
	scene := &lesson.Scene{}
	scene.Say(lesson.Asking, lesson.ForceWords(w.World, m.entry.Y, m.entry.X))
	if len(m.followed) > 0 {
		scene.Say(lesson.Telling, lesson.PushWords(w.World, m.followed[0]))
	} else {
		scene.Say(lesson.Aside, text.SandboxHint)
	}
	stage.DrawWords(f, area, scene)
}

func (m *Model) drawMatrix(f *ui.Frame, corner image.Point) {
	w := m.World()
	for color := range w.Colors() {
		pen := canvas.Pen{Ink: palette.Particle(color), Bold: true}
		name := "●" + string(field.Letter(color))
		f.Text(corner.Add(image.Pt(4+color*entryWidth, 0)), f.Area.Max.X, name, pen)
		f.Text(corner.Add(image.Pt(0, 1+color)), f.Area.Max.X, name, pen)
	}
	for entry := range engine.Squares(image.Rect(0, 0, w.Colors(), w.Colors())) {
		at, pen, lead := corner.Add(image.Pt(2+entry.X*entryWidth, 1+entry.Y)), ui.Plain, " "
		if entry == m.entry {
			if pen = ui.Selected; !f.Theme.Color {
				lead = "▶"
			}
		}
		number := strings.Replace(fmt.Sprintf("%+.2f", w.Force(entry.Y, entry.X)), "0.", ".", 1)[:entryWidth-1]
		f.OnMouse(ui.Span(at, f.Text(at, f.Area.Max.X, lead+number, pen).X), func(mouse ui.Mouse) {
			switch mouse.Kind {
			case ui.Click:
				m.entry = entry
			case ui.WheelUp:
				m.entry = entry
				m.nudge(forceStep)
			case ui.WheelDown:
				m.entry = entry
				m.nudge(-forceStep)
			}
		})
	}
}

// drawSlider shows the selected force between the strongest pull and the strongest push.
func (m *Model) drawSlider(f *ui.Frame, row image.Rectangle) {
	track := row
	track.Min.X = f.Say(row.Min, row.Max.X, text.Attracts, ui.Dim).X + 1
	track.Max.X -= f.Width(text.Repels) + 1
	half := max((track.Dx()-1)/2, 1)
	track.Max.X = track.Min.X + 2*half + 1
	f.Say(image.Pt(track.Max.X+1, row.Min.Y), row.Max.X, text.Repels, ui.Dim)
	f.Text(track.Min, track.Max.X, strings.Repeat("─", half)+"+"+strings.Repeat("─", half), canvas.Pen{Ink: palette.Faint})
	knob, pen := half+int(math.Round(m.force()/particle.MaxForce*float64(half))), ui.Accent
	if m.adjusting {
		pen = ui.Selected
	}
	f.Rune(track.Min.Add(image.Pt(knob, 0)), '●', pen)
	f.OnMouse(track, func(mouse ui.Mouse) {
		if mouse.Kind == ui.Click || mouse.Kind == ui.Drag {
			m.setForce(float64(mouse.At.X-track.Min.X-half) / float64(half) * particle.MaxForce)
		}
	})
}

func (m *Model) force() float64 { return m.World().Force(m.entry.Y, m.entry.X) }

func (m *Model) nudge(by float64) { m.setForce(m.force() + by) }

func (m *Model) setForce(force float64) {
	force = math.Round(force*100) / 100
	m.SetForce(playback.Force{On: m.entry.Y, From: m.entry.X, Is: cmp.Or(force, 0)}) // never -0
}
