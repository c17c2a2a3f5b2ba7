package app

import (
	"context"
	"time"

	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/grader"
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
	Saved     store.Folder // where learners' work is kept
	Spare     store.Folder // the first of the folders that Close is given, to take rescued work back from; or nil
	Quit      func()       // nil in a web page

	Picker  screen.Picker       // nil in the terminal. Where it is set, no folder is listed, and saving asks only for a name
	Line    protocol.Line       // to the class that the page came from, or nil
	Address string              // the page's own URL, without a fragment; empty in the terminal
	Copy    func(text string)   // puts a link on the clipboard
	Scripts grader.ScriptRunner // nil in a terminal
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
type PictureSaver func(ctx context.Context, fsys files.FS, path string, board scene.Board, title string, theme scene.Theme) error
