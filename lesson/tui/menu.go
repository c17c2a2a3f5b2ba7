package tui

import (
	"cmp"
	"fmt"
	"slices"

	"lifelesson/lesson"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/dialog"
	"lifelesson/lesson/tui/ui"
)

// openMenu offers every chapter and every action, with no letter key needed.
func (a *app) openMenu() {
	a.View() // what is on screen decides what can be pictured
	var places []dialog.Item
	if a.screen != a.guide {
		places = append(places, dialog.Item{Label: text.BackToLesson, Do: func() { a.screen = a.guide }})
	}
	places = append(places, dialog.Item{Label: text.ChaptersGroup})
	for i, chapter := range a.guide.Session.Course {
		places = append(places, dialog.Item{Key: fmt.Sprintf("%2d", i+1), Label: chapter.Title, Do: func() { a.goToChapter(i) }})
	}
	places = append(places, dialog.Item{Label: text.ToolsGroup})
	for _, tool := range lesson.Tools {
		places = append(places, dialog.Item{Label: tool.Title(), Do: func() { a.Visit(tool) }})
	}
	commands := slices.Concat(
		[]dialog.Item{{Label: text.ScreenGroup}}, a.items(slices.DeleteFunc(firstForEachKey(a.screen.Actions()), func(action ui.Action) bool { return !clickable(action) })),
		[]dialog.Item{{}, {Label: text.SettingsGroup}}, a.items(a.commonActions()[1:]),
	)
	menu := dialog.NewList(a, text.MenuTitle, places, commands)
	if a.screen == a.guide {
		menu.Columns[0].Selected += a.guide.Session.Chapter
	}
	a.Open(menu)
}

func (a *app) openHelp() {
	keys := a.items(slices.DeleteFunc(a.actions(), func(action ui.Action) bool { return action.Key.Help().Key == "" }))
	help := dialog.NewList(a, text.HelpTitle, keys[:(len(keys)+1)/2], keys[(len(keys)+1)/2:])
	help.Intro = text.HelpClicker
	a.Open(help)
}

// items lists actions, without a second key for the same one.
func (a *app) items(actions []ui.Action) (list []dialog.Item) {
	for _, action := range actions {
		if !slices.ContainsFunc(list, func(item dialog.Item) bool { return item.Label == action.Label }) {
			list = append(list, dialog.Item{Key: cmp.Or(action.KeyName().In(a.language), " "), Label: action.Label, Do: func() {
				if clickable(action) {
					action.Do(ui.Press{})
				}
			}})
		}
	}
	return list
}
