package app

import (
	"slices"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Actions returns what works now, most useful first. No two have the same ID.
func (a *App) Actions() []action.Action {
	working := a.actions()
	actions := make([]action.Action, len(working))
	for i, w := range working {
		actions[i] = action.Action{ID: w.ID, Label: w.Label, Rank: w.Rank, AtCursor: w.AtCursor || w.ID.TakesArgument()}
	}
	return actions
}

func (a *App) actions() []screen.Action {
	switch {
	case a.blank:
		return nil
	case a.hidden:
		return a.settings()
	case a.dialog != nil:
		return firstOfEachID(a.dialogActions())
	}
	actions := a.screenActions()
	menu := screen.Do(action.Menu, text.Menu, a.openMenu)
	// One key does both, and whatever can be canceled comes first.
	if _, cancelable := findAction(actions, action.Cancel); cancelable {
		menu.Rank = action.Unlisted
	}
	return firstOfEachID(slices.Concat(actions, []screen.Action{menu}, a.commonActions()))
}

// screenActions returns those of the screen, as a live class changes them.
func (a *App) screenActions() []screen.Action {
	if a.class == nil {
		return a.screen.Actions()
	}
	return a.class.Actions(a.screen.Actions())
}

func findAction(actions []screen.Action, id action.ID) (found screen.Action, ok bool) {
	i := slices.IndexFunc(actions, func(a screen.Action) bool { return a.ID == id })
	if i < 0 {
		return found, false
	}
	return actions[i], true
}

// firstOfEachID drops each action whose ID an earlier one has.
func firstOfEachID(actions []screen.Action) []screen.Action {
	var taken [256]bool // by ID
	kept := actions[:0]
	for _, a := range actions {
		if !taken[a.ID] {
			taken[a.ID] = true
			kept = append(kept, a)
		}
	}
	return kept
}

// commonActions lists what every screen offers, apart from the menu.
func (a *App) commonActions() []screen.Action {
	var actions []screen.Action
	if a.device == phrase.Keyboard {
		actions = append(actions, screen.Do(action.Help, text.Help, a.openHelp))
	}
	if a.following() { // the rest leads away from the class, or shows what it is voting on
		return append(actions, a.settings()...)
	}
	actions = append(actions, screen.Do(action.Home, text.MyWorkAction, a.openHome).Ranked(action.Secondary))
	if pictured, ok := a.screen.(screen.Pictured); ok && pictured.HasBoards() {
		actions = append(actions, screen.Do(action.SavePicture, text.SavePicture, a.offerPicture).Ranked(action.MenuOnly))
	}
	return slices.Concat(actions, a.shareActions(), a.settings())
}

func (a *App) settings() []screen.Action {
	settings := []screen.Action{
		screen.Do(action.Language, text.Language, func() { a.language = a.language.Other() }),
		screen.Do(action.Theme, text.Theme.With(a.theme.Name()), a.nextTheme).Ranked(action.Secondary),
		a.asciiSwitch(),
		screen.Do(action.Blank, text.Blank, func() { a.blank = true }).Ranked(action.Secondary),
		screen.Do(action.Quit, text.Quit, a.quit),
	}
	if a.inBrowser() { // a web page is closed with its tab, and has every symbol
		return slices.DeleteFunc(settings, func(s screen.Action) bool { return s.ID == action.Quit || s.ID == action.ASCII })
	}
	return settings
}

// throughLists holds the actions that close a list, each with what it then does on the screen: the first that works.
// A clicker's slide-show button opens the menu every other press, and must not strand the presenter there.
var throughLists = []struct {
	id   action.ID
	then []action.ID
}{
	{action.SlideShow, []action.ID{action.SlideShow}},
	{action.Help, nil},
	{action.PageDown, []action.ID{action.PageDown, action.Next}},
	{action.PageUp, []action.ID{action.PageUp, action.Back}},
	{action.Language, []action.ID{action.Language}},
	{action.Theme, []action.ID{action.Theme}},
	{action.Blank, []action.ID{action.Blank}},
	{action.Quit, []action.ID{action.Quit}},
}

func (a *App) dialogActions() []screen.Action {
	actions := append(a.dialog.Actions(), screen.Do(action.Cancel, text.Close, a.host().Close))
	if _, yields := a.dialog.(screen.Yielder); !yields {
		return actions
	}
	for _, through := range throughLists {
		do := func(request action.Request) { a.closeAndDo(through.then, request) }
		actions = append(actions, screen.Action{ID: through.id, Label: text.Close, Rank: action.Unlisted, Do: do})
	}
	return actions
}

// closeAndDo closes the dialog, and does the first of some actions that works on the screen.
func (a *App) closeAndDo(ids []action.ID, request action.Request) {
	a.dialog = nil
	for _, id := range ids {
		if wanted, ok := findAction(a.actions(), id); ok {
			wanted.Do(request)
			return
		}
	}
}
