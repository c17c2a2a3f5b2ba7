// Package play is the free-play screen: a complete Life sandbox that also says what you made.
package play

import (
	"cmp"
	"image"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/sandbox"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// Model is the sandbox on screen.
type Model struct {
	*sandbox.Sandbox

	app      ui.App
	progress *lesson.Progress
	cursor   engine.Point
	counts   lesson.Counts
	camera   camera
	anchor   *engine.Point // the far corner of the selection
	hand     *hand         // the shape to put down
	insight  insight
	name     ui.Phrase // of a random board, in both languages
	idea     int

	loads, pristine int // how many boards have been opened, and the count of edits when the last one was
}

// New starts free play from a pattern.
func New(app ui.App, progress *lesson.Progress, pattern patterns.Pattern) *Model {
	m := &Model{Sandbox: sandbox.New(pattern), app: app, progress: progress, counts: lesson.FateCounts}
	m.fit()
	return m
}

// Show replaces the board with a pattern, paused and in full view.
func (m *Model) Show(pattern patterns.Pattern) {
	m.Load(pattern)
	m.loads, m.pristine, m.anchor, m.hand = m.loads+1, m.Edits(), nil, nil
	m.fit()
}

// Changes says which board this is, and how many edits it has had since it was opened.
func (m *Model) Changes() (board, changes int) { return m.loads, m.Edits() - m.pristine }

// fit shows the whole board or, on the plane, all the cells.
func (m *Model) fit() {
	whole := m.World().Space().Rect()
	if !m.World().Space().Bounded() {
		whole = m.World().Bounds()
		whole = whole.Union(engine.Square(lesson.Middle(whole)).Inset(-8)).Inset(-2)
	}
	m.cursor = lesson.Middle(cmp.Or(m.World().Bounds(), whole))
	m.camera = camera{fitting: whole, center: m.cursor}
}

// pane returns what the board widget should show.
func (m *Model) pane() lesson.Pane {
	w := m.World()
	pane := lesson.Pane{World: w, Names: w.Space(), Counts: m.counts, Neon: true, Running: m.Running(), Frame: m.counts != lesson.NoCounts}
	if m.Running() && m.Speed > 5 {
		pane.Counts = lesson.NoCounts // they would only flicker
	}
	if !m.Running() || m.hand != nil {
		pane.Cursor = &m.cursor
	}
	if pane.Selection = m.selection(); m.hand != nil {
		pane.Selection, pane.Preview, pane.PreviewAt = m.hand.from, m.hand.shape, m.hand.corner(m.cursor)
	}
	pane.Frame = pane.Frame && m.hand == nil && m.anchor == nil
	return pane
}

// Draw shows the board, and what is known about it.
func (m *Model) Draw(f *ui.Frame) {
	area, panel := f.Body(), f.Body()
	if wide := area.Dx() >= 76 && area.Dy() >= 16; wide {
		panel.Min.X = area.Max.X - min(area.Dx()*7/20, 38)
		area.Max.X, panel.Min.Y, panel.Max.X = panel.Min.X-1, panel.Min.Y+1, panel.Max.X-1
	} else {
		area.Max.Y -= 2
		panel = image.Rect(1, area.Max.Y, panel.Max.X-1, panel.Max.Y)
	}
	view := m.camera.view(m.pane(), area)
	f.Board(view)
	f.OnMouse(view.Area(), func(mouse ui.Mouse) { m.onMouse(view, mouse) })
	m.drawPanel(f, panel, view)

	ui.Header{
		Chip: text.PlayTitle, Title: lesson.SpaceName(m.World().Space()), Detail: m.boardName(),
		Status: []ui.Status{ui.RunStatus(m.Running(), m.Speed), ui.GenerationStatus(f, m.Generation())},
	}.Draw(f)
}

func (m *Model) boardName() (name ui.Phrase) {
	name = phrase.Plain(m.About.Name)
	if entry, ok := patterns.Lookup(m.About.Name); ok {
		name = entry.Name
	} else if m.name.EN == m.About.Name {
		name = m.name
	}
	if rule := m.World().Rule(); rule != engine.Life {
		return phrase.Join(phrase.Plain("  "), phrase.Plain(rule.String()), name)
	}
	return name
}
