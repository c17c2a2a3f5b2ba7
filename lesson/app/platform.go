package app

import (
	"context"
	"time"

	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/store"
	"lifelesson/patterns/files"
)

// Platform is all that the app needs of the world outside.
type Platform struct {
	Scheduler Scheduler
	Files     files.FS
	Clipboard screen.Clipboard
	Pictures  PictureSaver
	Store     Store // nil saves nothing
	Quit      func()
}

// Scheduler is time and background work. It calls back on the app's goroutine, never from inside another call, and the
// front end then shows the view again.
type Scheduler interface {
	Now() time.Time
	// After calls back once, after a delay.
	After(delay time.Duration, callback func())
	// Go runs work on another goroutine, and then calls back what it returns.
	Go(work func() (callback func()))
}

// PictureSaver saves a board as a picture, in the format of the path's extension.
type PictureSaver func(ctx context.Context, path string, board scene.Board, title string, theme scene.Theme) error

// Store keeps work between runs. Its methods are those of store.Store.
type Store interface {
	Put(name string, build func() (store.Work, error))
	Flush() error
	List() (works []store.Work, damaged int)
}
