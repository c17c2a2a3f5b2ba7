package play

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/board"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns"
)

// hand is a shape that follows the cursor until it is put down.
type hand struct {
	shape *engine.World
	grip  engine.Point // the square of the shape that is under the cursor
	from  engine.Rect  // where it is being moved from. Those cells stay until it lands, so giving up loses nothing
}

func (h *hand) corner(cursor engine.Point) engine.Point { return cursor.Sub(h.grip) }

func (m *Model) hold(shape *engine.World, from engine.Rect) {
	m.hand, m.anchor = &hand{shape, lesson.Middle(shape.Bounds()), from}, nil
}

func (m *Model) selection() engine.Rect {
	if m.anchor == nil {
		return engine.Rect{}
	}
	return engine.Square(*m.anchor).Union(engine.Square(m.cursor))
}

func (m *Model) moveCursor(by engine.Point) {
	m.cursor = lesson.Clamp(m.cursor.Add(by.Mul(m.camera.scale.Shrink())), m.World().Space().Rect())
	m.camera.follow(m.cursor)
}

func (m *Model) toggle() { m.Paint(!m.World().Alive(m.cursor), m.cursor) }

func (m *Model) putDown() {
	err := m.Stamp(m.hand.from, m.hand.shape, m.hand.corner(m.cursor))
	if ui.Report(m.app, err); err == nil && !m.hand.from.Empty() {
		m.hand = nil
	}
}

// longestJoin is the widest gap that a drag fills in. Zoomed far out, a character is millions of squares.
const longestJoin = 64

func (m *Model) onMouse(view *board.View, mouse ui.Mouse) {
	from, to := m.cursor, view.SquareAt(mouse.At)
	if mouse.Kind == ui.Hover && m.anchor != nil {
		return
	}
	switch m.cursor = to; {
	case mouse.Kind == ui.WheelUp:
		m.camera.zoom(m.camera.scale.Larger(), to)
	case mouse.Kind == ui.WheelDown:
		m.camera.zoom(m.camera.scale.Smaller(), to)
	case mouse.Kind == ui.Click && m.hand != nil:
		m.putDown()
	case mouse.Kind == ui.Click && m.anchor != nil:
		m.anchor = &to
	case mouse.Kind == ui.Click:
		// A character may cover several squares. If one of them is alive, that is the one that was meant.
		if !m.World().Alive(to) && view.Scale >= board.Thirds {
			for strip := range m.World().Within(view.SquaresAt(mouse.At)) {
				m.cursor = strip.Rect().Min
			}
		}
		m.toggle()
	case mouse.Kind != ui.Drag || m.hand != nil || m.anchor != nil || from == to:
	case engine.Distance(to.Sub(from)) > longestJoin:
		m.Stroke(to)
	default:
		m.Stroke(slices.Collect(engine.Line(from, to))...)
	}
}

func (m *Model) handActions() []ui.Action {
	reshape := func(change func(*engine.World) *engine.World) func() {
		return func() { m.hold(change(m.hand.shape), m.hand.from) }
	}
	return []ui.Action{
		ui.Do(ui.Enter, text.PutDown, m.putDown),
		ui.Do(turnKey, text.TurnShape, reshape(patterns.Turn)),
		ui.Do(mirrorKey, text.FlipShape, reshape(patterns.Mirror)),
		ui.Do(ui.Escape, text.Done, func() { m.hand = nil }),
	}
}

func (m *Model) selectionActions() []ui.Action {
	block := m.selection()
	lift := func(from engine.Rect) func() {
		return func() {
			m.hold(m.Copy(block), from)
			m.hand.grip = m.cursor.Sub(block.Min)
		}
	}
	return []ui.Action{
		ui.Do(ui.Enter, text.MoveCells, lift(block)),
		ui.Do(copyKey, text.CopyCells, lift(engine.Rect{})),
		ui.Do(ui.Clear, text.Delete, func() {
			m.anchor = nil
			ui.Report(m.app, m.Stamp(block, engine.Plane(engine.Life), engine.Point{}))
		}),
		ui.Do(ui.Escape, text.Cancel, func() { m.anchor = nil }),
	}
}
