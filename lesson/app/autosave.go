package app

import (
	"context"
	"maps"
	"slices"

	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/store"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// autosave stores the learner's work as it changes. Each board that is drawn on gets a file of its own.
type autosave struct {
	bookmark bookmark // as last saved
	boards   map[boardID]*savedBoard
	current  *savedBoard // the one drawn on last, whose file also takes the bookmark
	written  bool        // something has been saved in this run
	warned   bool        // of a failure to save
}

// bookmark changes whenever the learner gets somewhere.
type bookmark struct{ chapter, page, solved, found int }

type boardID struct {
	screen screen.Drawer
	board  int
}

type savedBoard struct {
	file    string
	edits   int
	drawing func() patterns.Pattern // nil before anything is drawn
}

func newAutosave(start bookmark) autosave {
	return autosave{bookmark: start, boards: map[boardID]*savedBoard{}, current: &savedBoard{file: store.NewName()}}
}

func (a *App) bookmark() bookmark {
	chapter, page := a.lesson.Session().Place()
	// Free play opens on gliders, and seeing those is no work worth offering back.
	return bookmark{chapter: chapter, page: page, solved: len(a.progress.Solved), found: max(len(a.progress.Found), 1)}
}

// takeDrawing makes a screen's board the current one if it has been edited, and reports whether it had.
func (s *autosave) takeDrawing(open screen.Screen) bool {
	drawer, ok := open.(screen.Drawer)
	if !ok {
		return false
	}
	revision := drawer.Revision()
	id := boardID{screen: drawer, board: revision.Board}
	saved := s.boards[id]
	if revision.Edits == 0 || saved != nil && saved.edits == revision.Edits {
		return false
	}
	drawing := drawer.Drawing()
	if drawing == nil {
		return false // a cleared board is not worth saving over the drawing that was on it
	}
	if saved == nil {
		saved = s.unusedFile()
		s.boards[id] = saved
	}
	saved.edits = revision.Edits
	saved.drawing = drawing
	s.current = saved
	return true
}

// unusedFile returns a file with no drawing in it.
func (s *autosave) unusedFile() *savedBoard {
	if s.current.drawing == nil {
		return s.current
	}
	return &savedBoard{file: store.NewName()}
}

// save stores the work, if it has changed.
func (a *App) save() {
	if a.platform.Store == nil {
		return
	}
	s := &a.autosave
	drawn := s.takeDrawing(a.screen)
	if !drawn && s.bookmark == a.bookmark() {
		return
	}
	s.bookmark = a.bookmark()
	s.written = true
	work := store.Work{
		Saved:   a.platform.Scheduler.Now(),
		Chapter: a.lesson.Session().Course()[s.bookmark.chapter].ID,
		Page:    s.bookmark.page,
		Solved:  slices.Sorted(maps.Keys(a.progress.Solved)),
		Found:   slices.Sorted(maps.Keys(a.progress.Found)),
	}
	drawing := s.current.drawing
	a.platform.Store.Put(s.current.file, func() (store.Work, error) {
		if drawing == nil {
			return work, nil
		}
		err := work.SetDrawing(drawing())
		return work, err
	})
	a.host().Background(a.flush)
}

// flush is the job that writes what is waiting. Only the first failure is told.
func (a *App) flush(context.Context) func() {
	err := a.platform.Store.Flush()
	return func() {
		if err != nil && !a.autosave.warned {
			a.autosave.warned = true
			a.Notify(text.CannotSave.With(phrase.Of(err)))
		}
	}
}
