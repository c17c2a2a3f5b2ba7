package app

import (
	"slices"

	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/guide"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// fenceChapters makes each set chapter end at the homework's list.
func (a *App) fenceChapters() {
	lesson := a.lesson.Session().Course()
	isSet := func(place guide.Place) bool { return slices.Contains(a.homework.Chapters, lesson[place.Chapter].Key()) }
	a.lesson.SetHomework(guide.Homework{Has: isSet, Leave: a.openHomework})
}

// fenceChallenges does the same for each set challenge.
func (a *App) fenceChallenges() {
	isSet := func(place guide.Place) bool {
		return slices.Contains(a.homework.Challenges, a.challengePages()[place.Page].ID)
	}
	a.challenges.SetHomework(guide.Homework{Has: isSet, Paged: true, Leave: a.openHomework})
}

// setChapters lists those of the homework. One that has been begun opens where the learner got to.
func (a *App) setChapters() (items []dialog.Item) {
	for i, chapter := range a.lesson.Session().Course() {
		if slices.Contains(a.homework.Chapters, chapter.Key()) {
			items = append(items, a.setChapter(i, chapter))
		}
	}
	return items
}

func (a *App) setChapter(index int, chapter *course.Chapter) dialog.Item {
	done := chapter.Progress(a.record).Done
	item := dialog.Item{Check: scene.CheckIf(done), Number: index + 1, Label: chapter.Title}
	place := guide.Place{Chapter: index}
	if !done {
		place.Page = a.lesson.Furthest(chapter)
		item.Trailing = text.PagesDone.With(place.Page, len(chapter.Pages))
	}
	item.Do = func() {
		a.lesson.Session().SetShort(false)
		if done {
			a.lesson.Go(place)
		} else {
			a.lesson.Continue(place)
		}
		a.goTo(a.lesson)
	}
	return item
}

// setChallenges lists those of the homework.
func (a *App) setChallenges() (items []dialog.Item) {
	if len(a.homework.Challenges) == 0 { // which spares loading them
		return nil
	}
	for i, page := range a.challengePages() {
		if slices.Contains(a.homework.Challenges, page.ID) {
			items = append(items, a.challengeItem(i))
		}
	}
	return items
}

func (a *App) setParts() []dialog.Item { return slices.Concat(a.setChapters(), a.setChallenges()) }

// unfinished lists the parts of the homework that are not done.
func (a *App) unfinished() []dialog.Item { return unticked(a.setParts()) }

func unticked(items []dialog.Item) []dialog.Item {
	return slices.DeleteFunc(items, func(item dialog.Item) bool { return item.Check == scene.Checked })
}

func (a *App) homeworkDone() phrase.Phrase {
	all := len(a.setParts())
	return text.PartsDone.With(all-len(a.unfinished()), all)
}

// homeworkAdvice says how far the learner is, and what to do next.
func (a *App) homeworkAdvice() phrase.Phrase {
	if len(a.unfinished()) == 0 {
		return text.HomeworkFinished
	}
	return text.HomeworkToDo.With(a.homeworkDone())
}

// homeworkItems returns the way back to the homework, if any is set.
func (a *App) homeworkItems() []dialog.Item {
	if a.homework.Empty() {
		return nil
	}
	return []dialog.Item{{Label: text.Homework, Trailing: a.homeworkDone(), Do: a.openHomework}}
}

// openHomework lists what is set, with the first thing that is left to do selected.
func (a *App) openHomework() {
	a.goTo(newHomeworkPage(a))
	items := slices.Concat(
		under(text.ChaptersGroup, a.setChapters()),
		under(text.ChallengesTitle, a.setChallenges()),
		[]dialog.Item{{}, {Label: text.HandIn, Do: a.handIn}},
	)
	next := slices.IndexFunc(items, func(item dialog.Item) bool { return item.Check == scene.Unchecked })
	if next < 0 {
		next = len(items) - 1
	}
	if a.record.Name != "" {
		items = append(items, dialog.Item{Label: text.NotMe.With(a.record.Name), Do: a.offerLearners})
	}
	items = append(items, dialog.Item{Label: text.EverythingElse, Do: a.openMenu})
	list := dialog.OpenList(a.host(), a.homeworkTitle(), items)
	list.Intro = a.homeworkAdvice()
	list.Select(next)
}

func (a *App) homeworkTitle() phrase.Phrase {
	if a.record.Name == "" {
		return text.Homework
	}
	return text.HomeworkOf.With(a.record.Name)
}

// under puts a heading over some items, if there are any.
func under(heading phrase.Phrase, items []dialog.Item) []dialog.Item {
	if len(items) == 0 {
		return nil
	}
	return append([]dialog.Item{{Label: heading}}, items...)
}
