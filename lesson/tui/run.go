package tui

import (
	"context"
	"errors"
	"image"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/term"

	"lifelesson/lesson"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/guide"
	"lifelesson/lesson/tui/input"
)

// Run takes over the terminal until the user quits.
func Run(options Options) error {
	app, err := newApp(lipgloss.DefaultRenderer(), options)
	if err != nil {
		return err
	}
	if !term.IsTerminal(os.Stdout.Fd()) {
		return text.NoTerminal.Err()
	}
	settings := []tea.ProgramOption{tea.WithAltScreen(), tea.WithMouseAllMotion(), tea.WithFPS(120)}
	// Windows reads console events, not bytes. With a pattern on stdin, Bubble Tea opens the terminal itself.
	if runtime.GOOS != "windows" && term.IsTerminal(os.Stdin.Fd()) {
		settings = append(settings, tea.WithInput(&input.Reader{File: os.Stdin}))
	}
	// Bubble Tea handles SIGINT and SIGTERM. A closed terminal sends SIGHUP.
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGHUP)
	defer stop()
	_, err = tea.NewProgram(app, append(settings, tea.WithContext(ctx))...).Run()
	if options.Store != nil {
		_ = options.Store.Flush() // a store that cannot be written has said so on screen
	}
	if errors.Is(err, tea.ErrInterrupted) || ctx.Err() != nil {
		return nil
	}
	return err
}

// Window sizes that lessons are checked against.
var (
	Projector = image.Pt(53, 15) // what the back row can read
	Standard  = image.Pt(80, 24)
)

// Check finds the faults in a course, including pages that do not fit the windows that their chapter promises.
func Check(course lesson.Course) error {
	return lesson.Check(course, func(chapter *lesson.Chapter, scene *lesson.Scene) error {
		sizes := []image.Point{Standard}
		if chapter.Projector {
			sizes = append(sizes, Projector)
		}
		for _, size := range sizes {
			if err := guide.Fits(scene, size); err != nil {
				return err
			}
		}
		return nil
	})
}
