package tui

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns/phrase"
)

// actions lists everything that the user can do now.
func (a *app) actions() []ui.Action {
	if a.dialog != nil {
		return firstForEachKey(append(a.dialog.Actions(), ui.Do(ui.Escape, text.Close, a.Close)))
	}
	return firstForEachKey(append(a.screen.Actions(), a.commonActions()...))
}

// firstForEachKey drops each action whose key an earlier one has taken.
func firstForEachKey(actions []ui.Action) []ui.Action {
	taken := map[string]bool{}
	return slices.DeleteFunc(actions, func(action ui.Action) bool {
		name := action.Key.Help().Key
		was := taken[name]
		taken[name] = name != ""
		return was
	})
}

func (a *app) commonActions() []ui.Action {
	actions := []ui.Action{ui.Do(ui.Escape, text.Menu, a.openMenu), ui.Do(ui.Help, text.Help, a.openHelp)}
	if len(a.autosave.earlier) > 0 {
		actions = append(actions, ui.Action{Key: ui.Resume, Label: text.Resume, Do: func(ui.Press) { a.offerResume() }, Quiet: a.autosave.written})
	}
	if len(a.frame.Boards) > 0 {
		actions = append(actions, ui.Do(ui.NoKey, text.SavePicture, a.offerPicture))
	}
	return append(actions, a.settings()...)
}

func (a *app) settings() []ui.Action {
	return []ui.Action{
		ui.Do(ui.Language, text.Language, func() { a.language ^= phrase.Japanese }),
		ui.Do(ui.Theme, text.Theme.With(text.ThemeNames[a.theme.Mode]), func() { a.theme = a.theme.Next() }).Quietly(),
		ui.Do(ui.Blank, text.Blank, func() { a.blanked = true }).Quietly(),
		ui.Do(ui.Quit, text.Quit, func() { a.command(tea.Quit) }),
	}
}
