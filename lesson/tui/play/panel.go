package play

import (
	"image"

	"lifelesson/lesson"
	"lifelesson/lesson/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/board"
	"lifelesson/lesson/tui/stage"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns/phrase"
)

// drawPanel tells what the board is doing: beside it if there is room, and else in two lines under it.
func (m *Model) drawPanel(f *ui.Frame, area image.Rectangle, view *board.View) {
	samples := m.Samples()
	now := samples[len(samples)-1]
	alive, advice := text.Alive.With(phrase.Number(now.Population)), m.advice(view)
	if area.Dy() <= 2 {
		if len(advice.Prose) > 1 { // only an idea, which can wait
			f.Say(area.Min, area.Max.X, phrase.Join(phrase.Plain("   "), alive, m.insight.fortune.Words), ui.Strong)
			f.Say(area.Min.Add(image.Pt(0, 1)), area.Max.X, lesson.CensusWords(m.insight.census), ui.Dim)
		} else {
			stage.DrawWords(f, area, advice)
		}
		return
	}
	area = f.Paragraph(area, alive, ui.Strong)
	graph := ui.Span(area.Min, area.Max.X)
	graph.Max.Y += area.Dy() / 14
	populations, peak := make([]int, 0, area.Dx()), 1
	for _, sample := range samples[max(0, len(samples)-area.Dx()):] {
		populations, peak = append(populations, sample.Population), max(peak, sample.Population)
	}
	f.Fill(graph, palette.EmptyAlt)
	f.Graph(graph, populations, peak, palette.Brand)
	area.Min.Y = graph.Max.Y
	area = f.Paragraph(area, text.Turnover.With(phrase.Number(now.Births), phrase.Number(now.Deaths)), ui.Dim)
	area.Min.Y++

	words := area
	words.Min.Y = area.Max.Y - min(area.Dy()-6, 12)
	area.Max.Y = words.Min.Y - 1
	m.drawCensus(f, f.Paragraph(area, m.insight.fortune.Words, ui.Accent))
	stage.DrawWords(f, words, advice)
}

func (m *Model) drawCensus(f *ui.Frame, area image.Rectangle) {
	for i, tally := range m.insight.census[:min(len(m.insight.census), max(area.Dy(), 0))] {
		count, row := phrase.Number(tally.Count).String(), area.Min.Y+i
		f.Say(image.Pt(area.Min.X, row), area.Max.X-len(count)-1, lesson.ObjectName(tally.Object), ui.Plain)
		f.Text(image.Pt(area.Max.X-len(count), row), area.Max.X, count, ui.Strong)
	}
}

// advice returns the words that help most now.
func (m *Model) advice(view *board.View) *lesson.Scene {
	scene := &lesson.Scene{}
	switch size := m.selection().Size(); {
	case m.Target() != m.Generation():
		scene.Say(lesson.Asking, text.OnTheWay.With(phrase.Number(m.Target()), 100*(m.Generation()-m.Start())/(m.Target()-m.Start())))
	case m.hand != nil:
		scene.Say(lesson.Asking, text.Holding)
	case m.anchor != nil:
		scene.Say(lesson.Asking, text.Selecting.With(size.X, size.Y))
	case !m.Stopped.Empty():
		scene.Say(lesson.Asking, m.Stopped)
	case view.Scale >= board.Tiles && view.Counts != lesson.NoCounts && view.Cursor != nil:
		scene.Say(lesson.Telling, view.Sentence())
		scene.Legend = lesson.Legend(m.World().Rule())
	default:
		scene.Say(lesson.Telling, text.TryThis.With(text.Ideas[m.idea]))
		scene.Say(lesson.Aside, text.FieldGuide.With(len(m.progress.Found), len(lesson.FieldGuide())))
	}
	return scene
}
