package guide

import (
	"slices"

	"lifelesson/lesson"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/ui"
)

// Actions lists what the learner can do at this beat.
func (m *Model) Actions() (actions []ui.Action) {
	a := m.Session.Attempt()
	controls, options := a.Controls(), len(a.Scene().Options())
	next := ui.Action{Key: ui.Next, Label: controls.Next, Do: m.next}
	switch {
	case options > 0:
		actions = []ui.Action{
			{Key: ui.Enter, Label: text.Choose, Do: unlessHeld(func() { m.choose(m.highlight) })},
			next,
			{Key: ui.Arrows, Label: text.Move, Do: func(p ui.Press) {
				m.highlight = (m.highlight + p.Direction().X + p.Direction().Y + options) % options
			}},
			{Key: ui.Numbers, Label: text.Choose, Do: m.chooseByKey, Quiet: true},
		}
	case !controls.Touch.Empty():
		actions = []ui.Action{{Key: ui.Enter, Label: controls.Touch, Do: unlessHeld(a.Touch)}, next}
	default:
		actions = []ui.Action{next, {Key: ui.Enter, Label: controls.Next, Do: m.next, Quiet: true}}
	}
	if controls.Run {
		run := ui.RunActions(m.app, a.Transport)
		run[0].Quiet = a.Page.Running
		actions = append(actions, run...)
	}
	if controls.Clear {
		actions = append(actions, ui.Do(ui.Clear, text.Clear, a.Player.Clear), ui.Do(ui.Reset, text.Reset, a.Reset), ui.Do(ui.Undo, text.Undo, a.Player.Undo))
	}
	actions = append(actions, ui.Do(ui.Back, text.Back, m.back))
	if options == 0 {
		actions = append(actions, m.arrows())
	}
	if !controls.Asking && a.Player != nil {
		actions = append(actions, ui.Action{Key: ui.Counts, Label: text.Counts, Do: m.cycleCounts, Quiet: !a.HasCursor()})
	}
	if m.Leave != nil {
		actions = append(actions, ui.Do(ui.Escape, text.Close, m.Leave))
	}
	return append(actions, ui.Do(ui.Reset, text.Reset, a.Reset).Quietly())
}

// arrows moves the cursor or, on a page with none, turns pages.
func (m *Model) arrows() ui.Action {
	a := m.Session.Attempt()
	if !a.HasCursor() {
		return ui.Action{Key: ui.Arrows, Label: text.TurnPages, Quiet: true, Do: func(p ui.Press) {
			if d := p.Direction(); d.X+d.Y > 0 {
				m.next(p)
			} else {
				m.back()
			}
		}}
	}
	label := text.Inspect
	if !a.Controls().Touch.Empty() {
		label = text.Move
	}
	return ui.Action{Key: ui.Arrows, Label: label, Do: func(p ui.Press) { a.MoveCursor(p.Direction()) }}
}

// next goes on one beat. A held key only steps generations: it neither reveals nor turns the page.
func (m *Model) next(press ui.Press) {
	controls := m.Session.Attempt().Controls()
	crosses := controls.Asking || controls.Next == text.Next
	// The first repeat of a held key looks like a new press until the second arrives.
	if press.Second && m.crossed {
		m.back()
		return
	}
	if press.Held && crosses {
		return
	}
	if m.highlight, m.crossed = 0, m.Session.Next(); !m.crossed && m.Leave != nil {
		m.Leave()
	} else if !m.crossed {
		m.app.Notify(text.TheEnd)
	}
	m.crossed = m.crossed && crosses
}

func (m *Model) back() {
	if !m.Session.Back() && m.Leave != nil {
		m.Leave()
	}
	m.highlight, m.crossed = 0, false
}

func (m *Model) choose(option int) {
	if a := m.Session.Attempt(); a.Page.Kind == lesson.Tell {
		m.app.Visit(a.Page.Opens[option])
	} else {
		a.Choose(option)
	}
	m.highlight, m.crossed = 0, false
}

func (m *Model) chooseByKey(press ui.Press) {
	if option := slices.Index(m.Session.Attempt().Scene().Options(), press.Key); option >= 0 {
		m.choose(option)
	} else {
		m.app.Notify(text.NotAChoice)
	}
}

func (m *Model) cycleCounts(ui.Press) {
	a := m.Session.Attempt()
	a.CycleCounts()
	m.app.Notify(text.CountsNames[a.Scene().Panes[0].Counts])
}

func unlessHeld(do func()) func(ui.Press) {
	return func(press ui.Press) {
		if !press.Held {
			do()
		}
	}
}
