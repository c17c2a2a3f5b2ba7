package tui

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	xterm "github.com/charmbracelet/x/term"

	"lifelesson/lesson/app"
	"lifelesson/lesson/handout"
	"lifelesson/lesson/store"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/term"
	"lifelesson/patterns/files"
)

// Run takes over the terminal until the user quits. With ascii, it draws no character of doubtful width.
// quit is false if something else ended it: a signal, a closed window or a fault.
func Run(options app.Options, ascii bool) (quit bool, err error) {
	commands := &scheduler{now: time.Now}
	platform := app.Platform{
		Scheduler: commands,
		Files:     files.Disk{},
		Clipboard: systemClipboard{},
		Pictures:  handout.SaveBoard,
		Saved:     store.UserFolder(),
		Quit:      commands.quit,
	}
	if home, err := os.UserHomeDir(); err == nil {
		platform.Spare = store.FolderAt(home)
	}
	m, err := newModel(lipgloss.DefaultRenderer(), commands, platform, options, ascii)
	if err != nil {
		return false, err
	}
	if !xterm.IsTerminal(os.Stdout.Fd()) {
		return false, text.NoTerminal.Err()
	}
	// Bubble Tea handles SIGINT and SIGTERM. A closed terminal sends SIGHUP.
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGHUP)
	defer stop()
	_, err = newProgram(ctx, m, options.Theme, os.Stdout).Run()
	if errors.Is(err, tea.ErrInterrupted) || ctx.Err() != nil {
		err = nil
	}
	return commands.hasQuit, cmp.Or(m.app.Close(spareFolders), err)
}

// spareFolders yields the places for a copy of work that could not be saved, easiest to find first.
func spareFolders(yield func(string) bool) {
	private := func() (string, error) { return os.MkdirTemp("", "lifelesson-") }
	for _, find := range []func() (string, error){os.UserHomeDir, os.Getwd, private} {
		if folder, err := find(); err == nil && !yield(folder) {
			return
		}
	}
}

func newModel(renderer *lipgloss.Renderer, s *scheduler, platform app.Platform, options app.Options, ascii bool) (*model, error) {
	options.Theme = term.Resolve(renderer, options.Theme)
	options.ASCII = ascii
	program, err := app.New(platform, options)
	if err != nil {
		return nil, err
	}
	return &model{app: program, scheduler: s, renderer: renderer}, nil
}
