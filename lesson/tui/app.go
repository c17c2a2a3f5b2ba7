// Package tui is the terminal interface: a small root that routes keys, the mouse and time to one screen.
package tui

import (
	"image"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"lifelesson/lesson"
	"lifelesson/lesson/store"
	"lifelesson/lesson/swarm"
	"lifelesson/lesson/tui/guide"
	"lifelesson/lesson/tui/input"
	"lifelesson/lesson/tui/particles"
	"lifelesson/lesson/tui/play"
	"lifelesson/lesson/tui/theme"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// Options says how the interface starts.
type Options struct {
	Language phrase.Language
	Theme    theme.Mode
	ASCII    bool
	Course   lesson.Course
	Chapter  int
	Tool     *lesson.Tool      // opens in place of the course
	Pattern  *patterns.Pattern // for the tool to start with
	Swarm    *swarm.Scene      // opens the particle sandbox
	Sized    bool              // the swarm keeps its own size, whatever the window
	Store    *store.Store      // where work is saved; nil for nowhere
}

// app is the root model.
type app struct {
	language phrase.Language
	theme    *theme.Theme
	size     image.Point

	guide      *guide.Model
	tools      map[lesson.Tool]ui.Screen // those that have been opened, as they were left
	play       *play.Model
	challenges *guide.Model
	progress   *lesson.Progress
	autosave   autosave
	screen     ui.Screen
	dialog     ui.Screen // over the screen, or nil
	notice     phrase.Phrase
	blanked    bool

	timer
	clock   clock
	repeats input.Repeats
	stroke  stroke
	pending []tea.Cmd

	frame ui.Frame
	view  string
	stale bool // the view no longer shows the state
}

func newApp(renderer *lipgloss.Renderer, options Options) (*app, error) {
	a := &app{language: options.Language, theme: theme.New(renderer, options.Theme, options.ASCII), timer: timer{time.Now, tea.Tick}}
	a.guide, a.tools = guide.New(a, options.Course), map[lesson.Tool]ui.Screen{}
	a.progress = lesson.NewProgress()
	a.goToChapter(options.Chapter)
	a.autosave = autosave{store: options.Store, place: a.place(), boards: map[boardID]*savedBoard{}, current: &savedBoard{file: store.NewName()}}
	if options.Swarm != nil {
		screen, err := particles.New(a, *options.Swarm, options.Sized)
		a.screen, a.tools[lesson.ParticlesTool] = screen, screen
		return a, err
	}
	if options.Tool != nil {
		return a, a.openTool(*options.Tool, options.Pattern)
	}
	return a, nil
}

// Open shows a dialog over the screen.
func (a *app) Open(dialog ui.Screen) { a.dialog = dialog }

// Close closes the dialog.
func (a *app) Close() { a.dialog = nil }

// Notify shows a message until the next key.
func (a *app) Notify(message phrase.Phrase) { a.notice = message }

func (a *app) top() ui.Screen {
	if a.dialog != nil {
		return a.dialog
	}
	return a.screen
}

func (a *app) goToChapter(chapter int) {
	a.guide.Go(chapter, 0)
	a.screen = a.guide
}

func (a *app) command(cmd tea.Cmd) { a.pending = append(a.pending, cmd) }

func (a *app) Init() tea.Cmd {
	if a.autosave.store != nil {
		a.lookForEarlierWork()
	}
	return a.commands()
}

// commands hands over those that have gathered.
func (a *app) commands() tea.Cmd {
	defer func() { a.pending = nil }()
	return tea.Batch(a.pending...)
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.size = image.Pt(max(msg.Width, 0), max(msg.Height, 0))
	case tea.KeyMsg:
		a.onKeys(msg)
	case tea.MouseMsg:
		a.onMouse(msg)
	case tea.ResumeMsg:
		a.command(tea.EnableMouseAllMotion)
	case finished:
		msg()
	case tick:
		if !a.clock.accept(msg) {
			return a, nil
		}
		a.ticker().Tick()
	default:
		return a, nil
	}
	if syncer, ok := a.screen.(ui.Syncer); ok {
		syncer.Sync()
	}
	if a.challenges != nil {
		a.progress.Note(a.challenges.Session)
	}
	a.save()
	a.command(a.clock.keep(a.ticker(), a.timer))
	a.stale = true
	return a, a.commands()
}

// ticker returns the screen that time should move, or nil. Nothing moves while it cannot be seen.
func (a *app) ticker() ui.Ticker {
	if ticker, ok := a.top().(ui.Ticker); ok && !a.blanked && !a.tooSmall() {
		return ticker
	}
	return nil
}
