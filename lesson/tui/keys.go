package tui

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/dialog"
	"lifelesson/lesson/tui/input"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns/phrase"
)

func (a *app) onKeys(msg tea.KeyMsg) {
	typer, typing := a.top().(ui.Typer)
	switch paster, pasting := a.top().(ui.Paster); {
	case msg.Paste && pasting:
		paster.Paste(string(msg.Runes))
	case typing && (msg.Type == tea.KeyRunes || msg.Type == tea.KeySpace) && !msg.Alt:
		typer.Type(msg)
	case !msg.Paste:
		for _, single := range input.Split(msg) {
			a.onKey(single)
		}
	}
}

func (a *app) onKey(msg tea.KeyMsg) {
	press := a.repeats.Press(msg.String(), a.now())
	a.notice = phrase.Phrase{}
	switch {
	case msg.Type == tea.KeyCtrlC:
		a.command(tea.Quit)
	case msg.Type == tea.KeyCtrlZ:
		a.command(tea.Suspend)
	case a.blanked:
		a.blanked = false
	case a.tooSmall():
		act(a.settings(), msg, press)
	case act(a.actions(), msg, press):
	case input.Japanese(msg):
		a.Notify(text.IMEIsOn)
	case a.dialog != nil:
		a.onDialogKey(msg, press)
	}
}

// onDialogKey handles a key that the dialog has no action for.
func (a *app) onDialogKey(msg tea.KeyMsg, press ui.Press) {
	if typer, typing := a.dialog.(ui.Typer); typing {
		typer.Type(msg)
		return
	}
	// A clicker's slide-show button sends F5 and Esc in turn, and must not strand the presenter in the menu.
	switch _, busy := a.dialog.(*dialog.Busy); {
	case busy:
	case msg.Type == tea.KeyF5 || key.Matches(msg, ui.Help):
		a.Close()
	case msg.Type == tea.KeyPgDown || msg.Type == tea.KeyPgUp || key.Matches(msg, ui.Language, ui.Theme, ui.Blank, ui.Quit):
		a.Close()
		act(a.actions(), msg, press)
	}
}

// act does the first action that has the key, and reports whether there was one.
func act(actions []ui.Action, msg tea.KeyMsg, press ui.Press) bool {
	for _, action := range actions {
		if key.Matches(msg, action.Key) {
			action.Do(press)
			return true
		}
	}
	return false
}
