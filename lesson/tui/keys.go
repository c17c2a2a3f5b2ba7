package tui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/lesson/action"
	"lifelesson/lesson/keymap"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/term"
)

// useConsole makes the model expect a Windows console. The console waits for the rest of a paste with after.
func (m *model) useConsole(after func(time.Duration, func())) {
	m.console = &term.Console{After: after, Deliver: m.onKeys}
}

// onKeyboard takes a message from the keyboard, and reports whether the app has heard of it yet.
func (m *model) onKeyboard(msg tea.KeyMsg) (heard bool) {
	if m.console != nil {
		return m.console.Press(msg)
	}
	m.onKeys(msg)
	return true
}

// onKeys takes a paste, typing for a text field, or one or more keys.
func (m *model) onKeys(msg tea.KeyMsg) {
	isText := (msg.Type == tea.KeyRunes || msg.Type == tea.KeySpace && m.input.TakesSpaces()) && !msg.Alt
	switch {
	case msg.Paste:
		taken := m.app.Paste(string(msg.Runes))
		if !taken {
			m.edit(msg)
		}
		m.followTextField()
	case isText && m.input.Active():
		m.edit(msg)
	default:
		for _, key := range term.SplitKeys(msg) {
			m.onKey(key)
			m.followTextField()
		}
	}
}

func (m *model) onKey(key tea.KeyMsg) {
	actions := m.app.Actions()
	request := keymap.RequestFor(key.String(), actions)
	request.Repeat = m.repeats.Press(key.String(), m.scheduler.Now())
	switch {
	case key.Type == tea.KeyCtrlC:
		m.scheduler.quit()
	case m.input.Active() && (request.ID == action.None || key.Type == tea.KeyRunes):
		m.edit(key)
	default:
		m.app.Do(request)
		if term.IsJapanese(key) && len(actions) > 0 { // a blank screen has none, and any key is as good as another there
			m.app.Notify(text.IMEIsOn)
		}
	}
}

// edit gives a key to the text field, if there is one. The app hears only of a change to the text.
func (m *model) edit(key tea.KeyMsg) {
	if !m.input.Active() {
		return
	}
	before := m.input.Value()
	m.input = m.input.Edited(key)
	if m.input.Value() != before {
		m.app.Type(m.input.Value())
	}
}
