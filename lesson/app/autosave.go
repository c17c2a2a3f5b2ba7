package app

import (
	"context"
	"errors"
	"io/fs"
	"reflect"
	"sync/atomic"
	"syscall"
	"time"

	"lifelesson/lesson/app/class"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// The pause after a write, in which the steps of a drag gather, and the pause after one that failed.
const (
	saveInterval  = 200 * time.Millisecond
	retryInterval = 2 * time.Second
)

// reminderInterval is how often a failure is told again, since the next click wipes a notice away.
const reminderInterval = time.Minute

// autosave writes the store's changes in the background, as they come.
type autosave struct {
	busy    bool      // a write, or the pause after it, is under way
	failure error     // of the latest write
	told    time.Time // when the failure was last told

	settled atomic.Int64 // the store's Changes when the learner saved a copy, or gave the work up
}

// note merges something into the learner's record.
func (a *App) note(record learner.Record) {
	if teacher, ok := a.class.(*class.Teacher); ok {
		teacher.Note(record)
	}
	merged := a.record.Merge(record)
	if reflect.DeepEqual(merged, a.record) {
		return
	}
	a.record = merged
	if a.presenting {
		merged = withoutProgress(merged)
	}
	a.store.Note(a.learner, merged)
}

// keep saves one of the learner's creations.
func (a *App) keep(c learner.Creation, design learner.Design) {
	c.Made = a.now()
	c.Changed = c.Made
	c.Number = a.record.Creations + 1
	isNew := a.store.Keep(a.learner, c, design)
	if isNew {
		a.note(learner.Record{Creations: c.Number})
	}
}

// save starts to write whatever has changed, unless it has just done so.
func (a *App) save() {
	a.tellTrouble()
	if a.autosave.busy || !a.store.Unsaved() {
		return
	}
	a.autosave.busy = true
	a.startJob(context.Background(), func(context.Context) func() {
		err := a.store.Flush()
		return func() { a.saved(err) }
	})
}

// Flush writes whatever has changed, now. It is for a page that is being hidden, and may never be shown again.
func (a *App) Flush() {
	if a.store.Unsaved() {
		a.noteWrite(a.store.Flush())
	}
}

// tellTrouble says why some saved work could not be read, if that is news.
func (a *App) tellTrouble() {
	trouble := a.store.TakeTrouble()
	if a.inBrowser() && errors.Is(trouble, fs.ErrPermission) {
		a.Notify(a.cannotSave(trouble)) // storage that is blocked holds no work to miss
		return
	}
	screen.Report(a.host(), trouble)
}

// noteWrite tells of a failure that has begun or ended.
func (a *App) noteWrite(err error) {
	switch failing := a.autosave.failure != nil; {
	case err != nil && (!failing || a.now().Sub(a.autosave.told) > reminderInterval):
		a.autosave.told = a.now()
		a.Notify(a.cannotSave(err))
	case err == nil && failing:
		a.Notify(text.SavedAgain)
	}
	a.autosave.failure = err
}

// saved ends a write in the background, and pauses before the next.
func (a *App) saved(err error) {
	a.noteWrite(err)
	pause := saveInterval
	if err != nil {
		pause = retryInterval
	}
	a.platform.Scheduler.After(pause, func() {
		a.autosave.busy = false
		a.save()
	})
}

func (a *App) cannotSave(err error) phrase.Phrase {
	if a.inBrowser() {
		return text.CannotSaveInATab.With(a.whyNotSaved(err))
	}
	return text.CannotSave.With(a.whyNotSaved(err))
}

// whyNotSaved words a failure of the store, whose place the learner did not choose and cannot change.
func (a *App) whyNotSaved(err error) phrase.Phrase {
	full := errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT)
	refused := errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS)
	switch {
	case full && a.inBrowser():
		return text.StorageIsFull
	case full:
		return text.DiskIsFull
	case refused && a.inBrowser():
		return text.StorageIsBlocked
	case refused:
		return text.FolderIsReadOnly
	}
	return phrase.Of(err)
}
