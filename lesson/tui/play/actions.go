package play

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/gallery"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns"
)

var (
	zoomInKey  = ui.Bind("]", "]")
	zoomOutKey = ui.Bind("[", "[")
	copyKey    = ui.Bind("y", "y")
	turnKey    = ui.Bind("t", "t")
	mirrorKey  = ui.Bind("m", "m")
	goToKey    = ui.Bind("g", "g")
	ruleKey    = ui.Bind("x", "x")
	ideaKey    = ui.Bind("i", "i")
	guideKey   = ui.Bind("a", "a")
	pasteKey   = ui.Bind("Ctrl+V", "ctrl+v")
)

// Actions lists what can be done now. What the hand or a selection offers comes first, and wins its keys.
func (m *Model) Actions() (actions []ui.Action) {
	switch {
	case m.Target() != m.Generation():
		actions = []ui.Action{ui.Do(ui.Escape, text.Cancel, m.Pause)}
	case m.hand != nil:
		actions = m.handActions()
	case m.anchor != nil:
		actions = m.selectionActions()
	}
	return slices.Concat(actions, ui.RunActions(m.app, &m.Transport), []ui.Action{
		ui.Do(ui.Next, text.Step, m.Step),
		ui.Do(ui.Enter, text.Toggle, m.toggle),
		ui.Do(zoomInKey, text.ZoomIn, func() { m.camera.zoom(m.camera.scale.Larger(), m.cursor) }),
		ui.Do(zoomOutKey, text.ZoomOut, func() { m.camera.zoom(m.camera.scale.Smaller(), m.cursor) }),
		ui.Do(ui.Pattern, text.Stamp, func() { gallery.Pick(m.app, m.holdEntry) }),
		ui.Do(ui.Undo, text.Undo, m.Undo),
		ui.Do(ui.Back, text.Back, m.Back),
		ui.Do(ui.Fit, text.Fit, m.fit),
		ui.Do(ui.Clear, text.Clear, func() { m.Clear(); m.About = patterns.Pattern{} }),
		ui.Do(ui.Random, text.RandomFill, m.askRandom),
		ui.Do(ui.Save, text.Save, m.askSave),
		ui.Do(ui.Open, text.Open, m.askOpen),
		ui.Do(ui.Select, text.Select, func() { m.hand, m.anchor = nil, new(m.cursor) }),
		ui.Do(ideaKey, text.NextIdea, func() { m.idea = (m.idea + 1) % len(text.Ideas) }),
		ui.Do(guideKey, text.OpenGuide, m.openFieldGuide),
		ui.Do(ui.NoKey, text.Predict, m.predict),
		ui.Do(ui.Reset, text.Reset, m.Reset),
		ui.Do(ui.Redo, text.Redo, m.Redo),
		ui.Do(goToKey, text.GoTo, m.askGeneration),
		ui.Do(ui.Size, text.ChangeSize, m.askSize),
		ui.Do(ui.Edge, text.ChangeEdge, m.askEdge),
		ui.Do(ruleKey, text.ChangeRule, m.askRule),
		ui.Do(ui.Counts, text.Counts, func() { m.counts = m.counts.Next() }),
		ui.Do(pasteKey, text.Paste, m.readClipboard),
		{Key: ui.Arrows, Label: text.Move, Quiet: true, Do: func(p ui.Press) { m.moveCursor(p.Direction()) }},
		{Key: ui.Pan, Label: text.Pan, Quiet: true, Do: m.pan},
	})
}

func (m *Model) holdEntry(entry patterns.Entry) { m.hold(entry.Shape(), engine.Rect{}) }

// pan moves the view by a quarter of itself, and the cursor with it.
func (m *Model) pan(p ui.Press) {
	by := engine.Pt(p.Direction().X*(m.camera.seen.Dx()/4+1), p.Direction().Y*(m.camera.seen.Dy()/4+1))
	m.camera.pan(by)
	m.cursor = lesson.Clamp(m.cursor.Add(by), m.World().Space().Rect())
}

func (m *Model) predict() {
	course, err := lesson.Prediction(m.World())
	if ui.Report(m.app, err); err == nil {
		m.app.Detour(course)
	}
}
