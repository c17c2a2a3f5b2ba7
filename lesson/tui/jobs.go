package tui

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/lesson/tui/dialog"
	"lifelesson/lesson/tui/ui"
)

// finished is what a job leaves to be done on the interface's own goroutine.
type finished func()

// Background runs a job as a command, where a panic still restores the terminal.
func (a *app) Background(job ui.Job) (cancel func()) {
	ctx, cancel := context.WithCancel(context.Background())
	a.command(func() tea.Msg {
		finish := job(ctx)
		return finished(func() {
			if ctx.Err() == nil {
				finish()
			}
			cancel()
		})
	})
	return cancel
}

// Work runs a job that the user waits for. If it takes a while a dialog says so, and Esc cancels it.
func (a *app) Work(job ui.Job) {
	busy := &dialog.Busy{}
	busy.Cancel = a.Background(func(ctx context.Context) func() {
		finish := job(ctx)
		return func() {
			if a.dialog == busy {
				a.Close()
				finish()
			}
		}
	})
	busy.Close = a.Close
	a.Open(busy)
}
