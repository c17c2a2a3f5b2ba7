package app

import (
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/store"
	"lifelesson/lesson/text"
)

// askWhoHandsIn puts a name on the record, and goes on to save the file. On a shared computer the name may show that the
// open work is someone else's, and then it asks.
func (a *App) askWhoHandsIn() {
	a.withLearners(func(known []store.Learner) {
		dialog.Ask(a.host(), text.NameForTeacher, a.record.Name, func(typed string) error {
			name, err := learner.ParseName(typed)
			if err != nil {
				return err
			}
			owner, taken := named(known, name)
			switch {
			case learner.SameName(name, a.record.Name), a.record.Name == "" && !taken:
				a.handInAs(name)
			case taken:
				a.askAboutTakenName(name, owner)
			default:
				a.askAboutNewName(name)
			}
			return nil
		})
	})
}

func (a *App) handInAs(name string) {
	a.rename(name)
	a.saveHandIn()
}

// askAboutTakenName offers the work of the learner who has a name. Only work with no name can be added to theirs.
func (a *App) askAboutTakenName(name string, owner learner.ID) {
	var items []dialog.Item
	if a.record.Name == "" && a.record.HasWork() {
		items = append(items, dialog.Item{Label: text.AddToMyWork.With(name), Do: func() {
			a.store.Note(owner, a.record.Answers())
			a.switchTo(owner, a.saveHandIn)
		}})
	}
	items = append(items,
		dialog.Item{Label: text.OpenMyWork.With(name), Do: func() { a.switchTo(owner, a.handIn) }},
		dialog.Item{Label: text.TypeAnotherName, Do: a.askWhoHandsIn},
	)
	dialog.OpenList(a.host(), text.WhoseWork, items).Intro = text.NameHasOtherWork.With(name)
}

// askAboutNewName tells a learner who corrects their name from one who has found another's work open.
func (a *App) askAboutNewName(name string) {
	dialog.OpenList(a.host(), text.WhoseWork, []dialog.Item{
		{Label: text.TypeAnotherName, Do: a.askWhoHandsIn},
		{Label: text.MineRenameIt.With(name), Do: func() { a.handInAs(name) }},
		{Label: text.NotMineStartAfresh.With(name), Do: func() { a.greet(a.addLearner(name), name) }},
	}).Intro = text.WorkHasOtherName.With(a.record.Name)
}
