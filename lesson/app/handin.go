package app

import (
	"context"
	"io/fs"
	"path/filepath"
	"reflect"
	"slices"

	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/classroom/handin"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// handIn saves the learner's answers as a file for the teacher. It says what is unfinished, but stops nobody.
func (a *App) handIn() {
	left := slices.Concat(
		under(text.ChaptersLeft, unticked(a.setChapters())),
		under(text.ChallengesLeft, unticked(a.setChallenges())),
	)
	if len(left) == 0 {
		a.askWhoHandsIn()
		return
	}
	items := append([]dialog.Item{{Label: text.HandInAnyway, Do: a.askWhoHandsIn}, {}}, left...)
	dialog.OpenList(a.host(), text.HandIn, items).Intro = text.NotAllDone
}

// saveHandIn saves the file of a learner who has a name: as a download, or in the working folder.
func (a *App) saveHandIn() {
	if a.record.Identity == "" {
		a.note(learner.Record{Identity: learner.NewID()})
	}
	who := a.learner
	now := a.now()
	gather := func(context.Context) (handin.File, error) {
		challenges, err := course.Challenges()
		if err != nil {
			return handin.File{}, err
		}
		record := a.store.Record(who) // with what another tab has added
		return handin.New(course.Evidence(challenges, record), a.homework, now), nil
	}
	screen.Await(a.host(), gather, a.writeHandIn)
}

func (a *App) writeHandIn(file handin.File) {
	a.host().Wait(func(context.Context) func() {
		path := freePath(a.platform.Files, file)
		err := a.platform.Files.Replace(path, file.Write)
		return func() {
			if err != nil {
				a.saveHandInElsewhere(file)
				a.Notify(text.ChooseAnotherPlace.With(phrase.Of(err)))
				return
			}
			a.showHandedIn(file, path)
		}
	})
}

// freePath returns a path in the working folder that holds nothing, or else the pupil's own file for the same homework.
func freePath(fsys files.FS, file handin.File) string {
	for number := 1; ; number++ {
		name := file.FileName(number)
		_, err := fs.Stat(fsys, name)
		if err == nil && !supersedes(file, fsys, name) {
			continue
		}
		path, err := fsys.Abs(name)
		if err != nil {
			return name
		}
		return path
	}
}

func supersedes(file handin.File, fsys fs.FS, path string) bool {
	r, err := fsys.Open(path)
	if err != nil {
		return false
	}
	defer r.Close()
	old, err := handin.Read(r)
	return err == nil && old.ID == file.ID && reflect.DeepEqual(old.Homework, file.Homework)
}

// showHandedIn is a dialog, since a notice would go at the next press, and nothing has reached the teacher yet.
func (a *App) showHandedIn(file handin.File, path string) {
	where := text.InDownloads.With(path)
	items := []dialog.Item{{Label: text.Close.Capitalized(), Do: func() {}}}
	if a.platform.Picker == nil {
		where = text.FileIsAt.With(filepath.Base(path), filepath.Dir(path))
		items = append(items, dialog.Item{Label: text.SaveElsewhere, Do: func() { a.saveHandInElsewhere(file) }})
	}
	dialog.OpenList(a.host(), text.OneStepLeft, items).Intro = phrase.Join(phrase.Plain("\n\n"), where, text.GiveItToTeacher)
}

func (a *App) saveHandInElsewhere(file handin.File) {
	dialog.SaveFile(a.host(), file.FileName(1), func(_ context.Context, path string) (phrase.Phrase, error) {
		return text.GiveItToTeacher, a.platform.Files.Replace(path, file.Write)
	})
}
