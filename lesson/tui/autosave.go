package tui

import (
	"context"
	"maps"
	"slices"
	"time"

	"lifelesson/lesson/store"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// stamp changes whenever there is something new to save.
type stamp struct{ chapter, page, solved, found, board, changes int }

// autosave stores the learner's work as it changes.
type autosave struct {
	store   *store.Store
	name    string
	earlier []store.Work

	saved   stamp
	drawing func() patterns.Pattern // the board at its last change, or nil
	warned  bool
}

func (a *app) stamp() stamp {
	s := stamp{chapter: a.guide.Session.Chapter, page: a.guide.Session.Page, solved: len(a.progress.Solved)}
	if a.play != nil {
		s.board, s.changes = a.play.Drawing()
	}
	// The first board has gliders on it, and seeing those is no work worth offering back.
	if s.found = len(a.progress.Found); s.found == 1 {
		s.found = 0
	}
	return s
}

// save stores the work if it has changed.
func (a *app) save() {
	auto, now := &a.autosave, a.stamp()
	if auto.store == nil || now == auto.saved {
		return
	}
	if now.board != auto.saved.board && auto.drawing != nil {
		auto.name, auto.drawing = store.NewName(), nil // the drawing that was replaced keeps its file
	}
	// A cleared board is not worth saving over the drawing that was on it.
	if now.changes > 0 && !a.play.World().Empty() && (now.changes != auto.saved.changes || now.board != auto.saved.board) {
		auto.drawing = a.play.Frozen()
	}
	auto.saved = now
	work, drawing := store.Work{
		Saved: time.Now(), Chapter: a.guide.Session.Course[now.chapter].ID, Page: now.page,
		Solved: slices.Sorted(maps.Keys(a.progress.Solved)), Found: slices.Sorted(maps.Keys(a.progress.Found)),
	}, auto.drawing
	auto.store.Put(auto.name, func() (_ store.Work, err error) {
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
