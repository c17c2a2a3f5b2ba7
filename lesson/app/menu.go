package app

import (
	"slices"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/text"
)

// openMenu offers every chapter, tool and action, with no letter key needed.
func (a *App) openMenu() {
	inMenu := func(a screen.Action) bool { return a.Rank != action.Unlisted && !a.ID.TakesArgument() }
	commands := slices.Concat(
		[]dialog.Item{{Label: text.ScreenGroup}},
		itemsFor(firstOfEachID(a.screen.Actions()), inMenu),
		[]dialog.Item{{}, {Label: text.SettingsGroup}},
		itemsFor(a.commonActions(), inMenu),
	)
	menu := dialog.OpenList(a.host(), text.MenuTitle, a.places(), commands)
	if a.screen == a.lesson {
		chapter, _ := a.lesson.Session().Place()
		menu.Select(1 + chapter) // after the heading
	}
}

// places lists where the menu can go.
func (a *App) places() []dialog.Item {
	var places []dialog.Item
	if a.screen != a.lesson {
		places = append(places, dialog.Item{Label: text.BackToLesson, Do: func() { a.screen = a.lesson }})
	}
	places = append(places, dialog.Item{Label: text.ChaptersGroup})
	for i, chapter := range a.lesson.Session().Course() {
		places = append(places, dialog.Item{Number: i + 1, Label: chapter.Title, Do: func() { a.goToPage(i, 0) }})
	}
	places = append(places, dialog.Item{Label: text.ToolsGroup})
	for _, tool := range course.Tools {
		places = append(places, dialog.Item{Label: tool.Title(), Do: func() { a.visit(tool) }})
	}
	return places
}

func (a *App) goToPage(chapter, page int) {
	a.lesson.Go(chapter, page)
	a.screen = a.lesson
}

// openHelp lists the actions that have shortcuts.
func (a *App) openHelp() {
	hasShortcut := func(a screen.Action) bool { return a.Rank == action.Primary || a.Rank == action.Secondary }
	help := dialog.OpenList(a.host(), text.HelpTitle, dialog.TwoColumns(itemsFor(a.actions(), hasShortcut))...)
	help.Intro = text.HelpClicker
}

// itemsFor lists the actions that are wanted. Choosing one does it, unless it needs a direction or a number.
func itemsFor(actions []screen.Action, wanted func(screen.Action) bool) []dialog.Item {
	var items []dialog.Item
	for _, a := range actions {
		do := func() {
			if !a.ID.TakesArgument() {
				a.Do(action.Request{ID: a.ID})
			}
		}
		if wanted(a) {
			items = append(items, dialog.Item{Action: a.ID, Label: a.Label, Do: do})
		}
	}
	return items
}
