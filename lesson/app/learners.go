package app

import (
	"cmp"
	"context"
	"slices"
	"time"

	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/guide"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/store"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// begin starts a learner at a chapter. Nothing of the learner before stays on any screen, or in any job.
func (a *App) begin(who learner.ID, record learner.Record, lesson course.Course, chapter int) {
	if a.endJobs != nil {
		a.endJobs()
	}
	a.session = session{learner: who, record: record, tools: map[course.Tool]screen.Screen{}, received: map[int]string{}}
	a.jobs, a.endJobs = context.WithCancel(context.Background())
	a.lesson = guide.New(a.host(), guide.Lesson, lesson, chapter)
	a.fenceChapters()
	a.goTo(a.lesson)
}

// switchTo loads a learner's record, and then goes on. Anyone but the present learner starts at the first page.
func (a *App) switchTo(who learner.ID, then func()) {
	load := func(context.Context) (learner.Record, error) { return a.store.Record(who), nil }
	screen.Await(a.host(), load, func(record learner.Record) {
		if who == a.learner {
			a.record = a.record.Merge(record)
		} else {
			a.store.Note(who, record) // so that a new learner has a record to be found by
			a.store.SetCurrent(who)
			before := a.lesson.Session()
			a.begin(who, record, before.Course(), 0)
			a.lesson.Session().SetShort(before.Short())
			if record.HasWork() || !a.homework.Empty() {
				a.welcome()
			}
		}
		then()
	})
}

// withLearners reads who has a record, and then uses them.
func (a *App) withLearners(use func([]store.Learner)) {
	screen.Await(a.host(), func(context.Context) ([]store.Learner, error) { return a.store.Learners(), nil }, use)
}

// offerLearners asks who is learning.
func (a *App) offerLearners() {
	a.withLearners(func(known []store.Learner) {
		if !slices.ContainsFunc(known, func(l store.Learner) bool { return l.ID == a.learner }) {
			known = append([]store.Learner{{ID: a.learner}}, known...)
		}
		naming := text.TakeName
		if a.record.Name != "" {
			naming = text.ChangeName
		}
		items := []dialog.Item{
			{Label: text.NewLearner, Note: text.AboutNewLearner, Do: func() { a.askNewLearner(known) }},
			{Label: naming, Note: text.AboutNaming, Do: func() { a.askOwnName(known) }},
			{},
		}
		if _, ok := named(known, ""); !ok {
			known = append(known, store.Learner{ID: learner.NewID()})
		}
		for _, l := range known {
			items = append(items, dialog.Item{
				Check: scene.CheckIf(l.ID == a.learner),
				Label: cmp.Or(phrase.Plain(l.Record.Name), text.NoName),
				Note:  text.NoPasswords,
				Do:    func() { a.switchTo(l.ID, func() {}) },
			})
		}
		dialog.OpenList(a.host(), text.WhoIsLearning, items)
	})
}

// named returns the learner who has a name.
func named(known []store.Learner, name string) (who learner.ID, ok bool) {
	i := slices.IndexFunc(known, func(l store.Learner) bool { return learner.SameName(l.Record.Name, name) })
	if i < 0 {
		return who, false
	}
	return known[i].ID, true
}

// askNewLearner starts a fresh record or, for a name that is known, switches to that one.
func (a *App) askNewLearner(known []store.Learner) {
	dialog.AskName(a.host(), text.WhatIsYourName, phrase.Phrase{}, func(name string) error {
		who, ok := named(known, name)
		if !ok {
			who = a.addLearner(name)
		}
		a.greet(who, name)
		return nil
	})
}

func (a *App) addLearner(name string) learner.ID {
	who := learner.NewID()
	a.store.Note(who, learner.Record{Name: name, Named: a.now()})
	return who
}

// greet switches to a learner, and says hello if they are new.
func (a *App) greet(who learner.ID, name string) {
	a.switchTo(who, func() {
		if !a.record.HasWork() {
			a.Notify(text.Hello.With(name))
		}
	})
}

// askOwnName puts a name on the present record, which keeps all its work.
func (a *App) askOwnName(known []store.Learner) {
	dialog.AskName(a.host(), text.WhatIsYourName, phrase.Plain(a.record.Name), func(name string) error {
		if who, taken := named(known, name); taken && who != a.learner {
			return text.NameIsTaken.With(name).Err()
		}
		a.rename(name)
		a.Notify(text.Hello.With(name))
		return nil
	})
}

func (a *App) rename(name string) {
	at := a.now()
	if !at.After(a.record.Named) { // the later name counts, even if the clock has been set back
		at = a.record.Named.Add(time.Second)
	}
	a.note(learner.Record{Name: name, Named: at})
}
