package app

import (
	"slices"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/guide"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// openMenu offers every chapter, tool and action, with no letter key needed.
func (a *App) openMenu() {
	inMenu := func(s screen.Action) bool {
		needless := s.ID == action.Home || s.AtCursor && a.device == phrase.Touch // the home has an item of its own
		return s.Rank != action.Unlisted && !s.ID.TakesArgument() && !needless
	}
	commands := slices.Concat(
		[]dialog.Item{{Label: text.ScreenGroup}},
		itemsFor(firstOfEachID(a.screenActions()), inMenu),
		[]dialog.Item{{Label: text.SettingsGroup}},
		itemsFor(a.commonActions(), inMenu),
	)
	title := text.MenuTitle
	if a.record.Name != "" && !a.presenting {
		title = text.MenuOf.With(a.record.Name)
	}
	if a.following() {
		dialog.OpenList(a.host(), title, commands).Intro = text.WaitForTeacher
		return
	}
	work := []dialog.Item{{Label: text.MyCreations, Do: a.openCreations}, {Label: text.MyWork, Do: a.openHome}}
	menu := dialog.OpenList(a.host(), title, a.places(), slices.Concat(a.homeworkItems(), a.routeItems(), work, commands))
	if a.atLesson() {
		menu.Select(a.lesson.Session().Place().Chapter)
		return
	}
	// A clicker has no other way back to the lesson.
	menu.Own = []screen.Action{screen.Do(action.PageDown, text.Choose, menu.Choose).Ranked(action.Unlisted)}
}

func (a *App) atLesson() bool {
	_, welcoming := a.screen.(*welcomePage)
	return welcoming || a.screen == a.lesson
}

// places lists where the menu can go, with what is done there. In a standard window the column has one row to
// spare: for the way back to the lesson or, in the lesson, for the heading of the tools.
func (a *App) places() []dialog.Item {
	var places []dialog.Item
	if !a.atLesson() {
		places = append(places, dialog.Item{Label: text.BackToLesson, Do: func() { a.goTo(a.lesson) }})
	}
	ticked := a.lesson.ChaptersDone() > 0
	for i, chapter := range a.lesson.Session().Course() {
		item := dialog.Item{Number: i + 1, Label: chapter.Title, Do: func() { a.openPage(a.lesson.Session().StartOf(i)) }}
		if ticked {
			item.Check = scene.CheckIf(chapter.Progress(a.record).Done)
		}
		places = append(places, item)
	}
	if a.atLesson() {
		places = append(places, dialog.Item{Label: text.ToolsGroup})
	}
	for _, tool := range a.offeredTools() {
		item := dialog.Item{Label: tool.Title(), Do: func() { a.visit(tool) }}
		if tool == course.ChallengesTool && len(a.record.Solved) > 0 {
			item.Trailing = a.challengesSolved()
		}
		places = append(places, item)
	}
	return places
}

// routeItems offers the route that the lesson is not on, if it has two.
func (a *App) routeItems() []dialog.Item {
	session := a.lesson.Session()
	switch {
	case !session.HasShortRoute():
		return nil
	case session.Short():
		return []dialog.Item{{Label: text.WholeCourse, Do: func() {
			session.SetShort(false)
			a.goTo(a.lesson)
		}}}
	}
	return []dialog.Item{{Label: text.ShortRoute, Do: func() {
		session.SetShort(true)
		a.openPage(session.StartOf(0))
		a.Notify(text.OnShortRoute)
	}}}
}

func (a *App) openPage(place guide.Place) {
	a.lesson.Go(place)
	a.goTo(a.lesson)
}

// openHelp lists the actions that have shortcuts.
func (a *App) openHelp() {
	hasShortcut := func(a screen.Action) bool { return a.Rank == action.Primary || a.Rank == action.Secondary }
	help := dialog.OpenList(a.host(), text.HelpTitle, dialog.TwoColumns(itemsFor(a.actions(), hasShortcut))...)
	help.Intro = text.HelpIntro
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
