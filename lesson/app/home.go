package app

import (
	"context"
	"slices"

	"lifelesson/lesson/app/creations"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/fieldguide"
	"lifelesson/lesson/app/guide"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// recentCreations is how many the home lists by name.
const recentCreations = 3

// withWork reads the learner's work, with what other copies of the program have added, and then uses the creations.
func (a *App) withWork(use func([]learner.Creation)) {
	who := a.learner
	now := a.now()
	a.host().Wait(func(context.Context) func() {
		record := a.store.Record(who)
		all := a.store.Creations(who, now)
		return func() {
			a.record = a.record.Merge(record)
			use(all)
		}
	})
}

// openHome lists all that the learner has done, each as a way back to it.
func (a *App) openHome() {
	a.withWork(func(all []learner.Creation) {
		title := text.MyWork
		if a.record.Name != "" {
			title = text.WorkOf.With(a.record.Name)
		}
		done := slices.Concat(a.homeworkItems(), a.continueItems(), a.creationItems(all), a.progressItems())
		dialog.OpenList(a.host(), title, slices.Concat(done, []dialog.Item{
			{},
			{Label: text.HandIn, Do: a.handIn},
			{Label: text.SwitchLearner, Do: a.offerLearners},
			{Label: text.SaveCopy, Do: a.askBackup},
			{Label: text.OpenCopy, Do: a.askRestore},
		}))
	})
}

// continueItems returns the way back to the learner's place, if they have one.
func (a *App) continueItems() []dialog.Item {
	place, ok := a.lesson.Bookmark()
	if !ok {
		return nil
	}
	do := func() {
		a.lesson.Continue(place)
		a.goTo(a.lesson)
	}
	return []dialog.Item{{Label: text.Continue, Trailing: a.describe(place), Do: do}}
}

func (a *App) describe(place guide.Place) phrase.Phrase {
	lesson := a.lesson.Session().Course()
	if len(lesson) == 1 {
		return text.PageNumber.With(place.Page + 1)
	}
	return text.PlaceInCourse.With(lesson[place.Chapter].Title, place.Page+1)
}

func (a *App) creationItems(all []learner.Creation) []dialog.Item {
	kept := slices.DeleteFunc(slices.Clone(all), func(c learner.Creation) bool { return !c.Deleted.IsZero() })
	showAll := func() { a.showCreations(all) }
	items := []dialog.Item{{Label: text.MyCreations, Trailing: text.CreationCount.Of(len(kept)), Do: showAll}}
	for _, c := range kept[:min(len(kept), recentCreations)] {
		label := phrase.Plain("  %v").With(creations.Name(c))
		items = append(items, dialog.Item{Label: label, Trailing: creations.When(c, a.now()), Do: func() { a.openCreation(c) }})
	}
	return items
}

func (a *App) progressItems() []dialog.Item {
	lesson := a.lesson.Session().Course()
	found, findable := fieldguide.Progress(a.record)
	items := []dialog.Item{
		{Label: text.ChaptersGroup, Trailing: text.DoneOf.With(a.lesson.ChaptersDone(), len(lesson)), Do: a.openMenu},
		{Label: text.ChallengesTitle, Trailing: a.challengesSolved(), Do: func() { a.visit(course.ChallengesTool) }},
		{Label: text.OpenGuide.Capitalized(), Trailing: text.FoundOf.With(found, findable), Do: a.openFieldGuide},
	}
	for _, mark := range a.lesson.Marks() {
		item := dialog.Item{Label: text.PracticeOf.With(mark.Name), Trailing: text.MarkOpen, Do: func() { a.openPage(mark.Place) }}
		if mark.Held {
			item.Trailing = text.MarkProved
		}
		items = append(items, item)
	}
	return items
}

func (a *App) openFieldGuide() {
	fieldguide.Open(a.host(), func(entry patterns.Entry) {
		a.visit(course.PlayTool)
		a.freePlay.Hold(entry)
	})
}

func (a *App) openCreations() { a.withWork(a.showCreations) }

func (a *App) showCreations(all []learner.Creation) {
	a.host().Push(creations.New(a.host(), a.store, all, a.openCreation))
}

// openCreation opens a creation where it was made. Changing it there changes the creation.
func (a *App) openCreation(c learner.Creation) {
	read := func(context.Context) (creations.Design, error) { return creations.Read(a.store, c) }
	screen.Await(a.host(), read, func(design creations.Design) {
		if c.Origin == learner.InChallenge && a.reopenChallenge(c, design.Pattern.World) {
			return
		}
		options := Options{Tool: course.PlayTool, Pattern: design.Pattern, Particles: design.Scene, KeepSize: true}
		switch c.Origin {
		case learner.InCompare:
			options.Tool = course.CompareTool
		case learner.InParticles:
			options.Tool = course.ParticlesTool
		case learner.InFreePlay:
		case learner.InLesson, learner.InChallenge: // the page may still hold it, so free play gets a copy
			screen.Report(a.host(), a.openTool(options))
			return
		}
		err := a.openTool(options)
		screen.Report(a.host(), err)
		if resumer, ok := a.screen.(screen.Resumer); ok && err == nil {
			resumer.Resume(c.ID, creations.Name(c))
		}
	})
}
