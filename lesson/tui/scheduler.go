package tui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// callbackMsg is something that the app has asked to be called back with.
type callbackMsg func()

// scheduler is the app's Scheduler. It runs everything as Bubble Tea commands, where a panic still restores the terminal.
type scheduler struct {
	now      func() time.Time
	commands []tea.Cmd
	hasQuit  bool
}

func (s *scheduler) Now() time.Time { return s.now() }

func (s *scheduler) After(delay time.Duration, callback func()) {
	s.add(tea.Tick(delay, func(time.Time) tea.Msg { return callbackMsg(callback) }))
}

func (s *scheduler) Go(work func() (callback func())) {
	s.add(func() tea.Msg { return callbackMsg(work()) })
}

func (s *scheduler) add(command tea.Cmd) { s.commands = append(s.commands, command) }

// quit ends the program at the user's own wish.
func (s *scheduler) quit() {
	s.hasQuit = true
	s.add(tea.Quit)
}

// takeCommands hands over those that have gathered.
func (s *scheduler) takeCommands() tea.Cmd {
	batch := tea.Batch(s.commands...)
	s.commands = nil
	return batch
}
