package tui

import (
	"context"
	"maps"
	"slices"
	"time"

	"lifelesson/lesson/store"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// autosave stores the learner's work as it changes. Each board that is drawn on gets a file of its own.
type autosave struct {
	store   *store.Store
	earlier []store.Work

	place   place // as last saved
	boards  map[boardID]*savedBoard
	current *savedBoard // the one drawn on last, whose file also takes the learner's place
	written bool
	warned  bool
}

// place changes whenever the learner gets somewhere.
type place struct{ chapter, page, solved, found int }

type boardID struct {
	screen ui.Drawer
	board  int
}

type savedBoard struct {
	file    string
	changes int
	drawing func() patterns.Pattern // nil before anything is drawn
}

func (a *app) place() place {
	// Free play opens on gliders, and seeing those is no work worth offering back.
	return place{a.guide.Session.Chapter, a.guide.Session.Page, len(a.progress.Solved), max(len(a.progress.Found), 1)}
}

// noteDrawing takes the screen's board if it has been changed, and reports whether it had.
func (s *autosave) noteDrawing(screen ui.Screen) bool {
	drawer, ok := screen.(ui.Drawer)
	if !ok {
		return false
	}
	board, changes := drawer.Changes()
	id := boardID{drawer, board}
	// A cleared board is not worth saving over the drawing that was on it.
	if known := s.boards[id]; changes == 0 || known != nil && known.changes == changes || drawer.World().Empty() {
		return false
	}
	if s.boards[id] == nil {
		if s.boards[id] = s.current; s.current.drawing != nil {
			s.boards[id] = &savedBoard{file: store.NewName()}
		}
	}
	s.current = s.boards[id]
	s.current.changes, s.current.drawing = changes, drawer.Frozen()
	return true
}

// save stores the work if it has changed.
func (a *app) save() {
	auto, now := &a.autosave, a.place()
	if auto.store == nil || !auto.noteDrawing(a.screen) && now == auto.place {
		return
	}
	auto.place, auto.written = now, true
	work, drawing := store.Work{
		Saved: time.Now(), Chapter: a.guide.Session.Course[now.chapter].ID, Page: now.page,
		Solved: slices.Sorted(maps.Keys(a.progress.Solved)), Found: slices.Sorted(maps.Keys(a.progress.Found)),
	}, auto.current.drawing
	auto.store.Put(auto.current.file, func() (_ store.Work, err error) {
		if drawing != nil {
			err = work.SetDrawing(drawing())
		}
		return work, err
	})
	a.Background(func(context.Context) func() {
		err := auto.store.Flush()
		return func() {
			if err != nil && !auto.warned {
				auto.warned = true
				a.Notify(text.CannotSave.With(phrase.Of(err)))
			}
		}
	})
}
