// Package compare is the screen that steps one start under each edge, side by side.
package compare

import (
	"fmt"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/dialog"
	"lifelesson/lesson/tui/gallery"
	"lifelesson/lesson/tui/stage"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

var (
	jumpKey = ui.Bind("d", "d")
	swapKey = ui.Bind("w", "w")
)

// Model shows a comparison.
type Model struct {
	*lesson.Comparison
	app              ui.App
	boards, pristine int // how many patterns have been chosen, and the count of edits when the last one was
}

// New starts a comparison from the cells of w.
func New(app ui.App, w *engine.World) (*Model, error) {
	comparison, err := lesson.NewComparison(w)
	return &Model{Comparison: comparison, app: app}, err
}

// Draw shows the worlds.
func (m *Model) Draw(f *ui.Frame) {
	size := m.World().Space().Size
	ui.Header{
		Chip: phrase.Plain(fmt.Sprintf("%dx%d", size.X, size.Y)), Title: text.CompareTitle,
		Status: []ui.Status{ui.RunStatus(m.Running(), m.Speed), ui.GenerationStatus(f, m.Generation())},
	}.Draw(f)
	stage.Arrange(m.Scene(), f.Body(), f.Language).Draw(f, stage.Controls{OnSquare: m.onSquare})
}

func (m *Model) onSquare(square engine.Point, kind ui.MouseKind) {
	m.PointAt(square)
	switch {
	case square != m.Cursor:
	case kind == ui.Click:
		m.toggle()
	case kind == ui.Drag:
		m.Stroke(square)
	}
}

func (m *Model) toggle() {
	m.Paint(!m.Worlds()[m.Focus].Alive(m.Cursor), m.Cursor)
}

// Actions lists what can be done with the worlds.
func (m *Model) Actions() []ui.Action {
	actions := append([]ui.Action{ui.Do(ui.Next, text.Step, m.Step)}, ui.RunActions(m.app, &m.Transport)...)
	if m.Parts() {
		actions = append(actions, ui.Do(jumpKey, text.JumpToParting, m.JumpToParting))
	}
	return append(actions,
		ui.Do(swapKey, text.SwapPanes, func() { m.Focus = (m.Focus + 1) % (lesson.WholePlane + 1) }),
		ui.Do(ui.Back, text.Back, m.Back),
		ui.Do(ui.Enter, text.Toggle, m.toggle),
		ui.Action{Key: ui.Arrows, Label: text.Move, Do: func(p ui.Press) { m.PointAt(m.Cursor.Add(p.Direction())) }},
		ui.Do(ui.Pattern, text.ChangePattern, func() { gallery.Pick(m.app, m.changePattern) }),
		ui.Do(ui.Size, text.ChangeSize, m.askSize),
		ui.Do(ui.Counts, text.Counts, func() { m.Counts = m.Counts.Next() }),
		ui.Do(ui.Reset, text.Reset, m.Reset),
		ui.Do(ui.Clear, text.Clear, m.Clear),
		ui.Do(ui.Undo, text.Undo, m.Undo),
		ui.Do(ui.Redo, text.Redo, m.Redo),
	)
}

func (m *Model) askSize() {
	dialog.AskSize(m.app, m.World().Space().Size, func(size engine.Point) error { return m.Restart(m.First(), &size) })
}

// changePattern keeps the board's size if the new pattern has room on it.
func (m *Model) changePattern(entry patterns.Entry) {
	size := m.World().Space().Size
	if !entry.Shape().Bounds().Add(engine.Pt(1, 1)).In(m.World().Space().Rect().Inset(1)) || m.Restart(entry.Shape(), &size) != nil {
		_ = m.Restart(entry.Pattern().World, nil) // a catalog entry always fits a board of its own
	}
	m.boards, m.pristine = m.boards+1, m.Edits()
}

// Changes says which board this is, and how many edits it has had since its pattern was chosen.
func (m *Model) Changes() (board, changes int) { return m.boards, m.Edits() - m.pristine }

// Frozen returns the dead-edge world as it is now, for another goroutine.
func (m *Model) Frozen() func() patterns.Pattern {
	snapshot := m.World().Snapshot()
	return func() patterns.Pattern { return patterns.Pattern{World: snapshot.World()} }
}
