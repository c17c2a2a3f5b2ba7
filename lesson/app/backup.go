package app

import (
	"context"
	"io"
	"io/fs"
	"iter"
	"path/filepath"

	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/store"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// backupWriter returns a function that writes all the learner's work to one file, from any goroutine.
func (a *App) backupWriter() func(path string) error {
	who := a.learner
	now := a.now()
	changes := int64(a.store.Changes())
	return func(path string) error {
		err := a.platform.Files.Replace(path, func(w io.Writer) error { return a.store.Export(w, who, now) })
		if err == nil {
			a.autosave.settled.Store(changes)
		}
		return err
	}
}

func (a *App) askBackup() {
	write := a.backupWriter()
	dialog.SaveFile(a.host(), "my-work.json", func(_ context.Context, path string) (phrase.Phrase, error) {
		return text.HowToRestore, write(path)
	})
}

// workImporter returns a function that takes in a copy of some work, from any goroutine, and says whose it is.
func (a *App) workImporter() func(io.Reader) (learner.ID, error) {
	who := a.learner
	now := a.now()
	return func(r io.Reader) (learner.ID, error) { return a.store.Import(r, who, now) }
}

func (a *App) askRestore() {
	importWork := a.workImporter()
	read := func(fsys fs.FS, path string) (learner.ID, error) {
		file, err := fsys.Open(path)
		if err != nil {
			return "", phrase.About(phrase.Plain(path), err)
		}
		defer file.Close()
		owner, err := importWork(file)
		return owner, phrase.About(phrase.Plain(filepath.Base(path)), err)
	}
	dialog.OpenFile(a.host(), read, a.showRestored)
}

func (a *App) showRestored(owner learner.ID) {
	a.switchTo(owner, func() {
		a.openHome()
		a.Notify(text.Restored)
	})
}

// AtRisk reports whether ending now would lose work: the store is failing, and no copy has all that it lacks.
func (a *App) AtRisk() bool { return a.autosave.failure != nil && a.workUnkept() }

// workUnkept reports whether the learner has done work that is neither in the store nor in a copy.
func (a *App) workUnkept() bool {
	return a.store.Unsaved() && a.autosave.settled.Load() != int64(a.store.Changes())
}

// quit ends the program. If work would be lost, it asks first.
func (a *App) quit() {
	if !a.AtRisk() || !a.visible() {
		a.platform.Quit()
		return
	}
	giveUp := func() {
		a.autosave.settled.Store(int64(a.store.Changes()))
		a.platform.Quit()
	}
	list := dialog.OpenList(a.host(), text.NotSavedTitle, []dialog.Item{
		{Label: text.SaveCopy, Do: a.askBackup},
		{Label: text.KeepGoing, Do: func() {}},
		{Label: text.QuitAnyway, Do: giveUp},
	})
	list.Intro = text.SaveCopyBecause.With(a.whyNotSaved(a.autosave.failure))
}

// Close saves the last changes, after the last event. If it cannot, and work would be lost, it saves a copy in the first
// of some folders that takes one, and its error says so.
func (a *App) Close(folders iter.Seq[string]) error {
	failure := a.store.Flush()
	if failure == nil || !a.workUnkept() {
		return nil
	}
	write := a.backupWriter()
	name := store.RescueName(a.now())
	wayBack := text.HowToRestore
	if a.platform.Spare != nil {
		wayBack = text.TakenBack
	}
	for folder := range folders {
		if path := filepath.Join(folder, name); write(path) == nil {
			return phrase.Sentences(text.Rescued.With(a.whyNotSaved(failure), path), wayBack).Err()
		}
		wayBack = text.HowToRestore
	}
	return text.NotRescued.With(a.whyNotSaved(failure)).Err()
}
