// Package app is the whole program with no display: which screen is open, the menu, dialogs, jobs and saving.
//
// A front end gives it a Platform, sends it events (Show, Hide, Do, Point, Type, Paste) and shows its View. Every call
// must come from one goroutine. The app decides, and a front end only shows.
package app

import (
	"context"
	"time"

	"lifelesson/lesson/app/class"
	"lifelesson/lesson/app/freeplay"
	"lifelesson/lesson/app/guide"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/classroom/handin"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/particlescene"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/store"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// Options says how the app starts.
type Options struct {
	Language phrase.Language
	Theme    scene.Theme
	ASCII    bool
	Course   course.Course
	Chapter  int
	Room     protocol.Room // the class that this lesson is shown to, or nil
	Short    bool          // take the course's short route

	Tool      course.Tool          // opens in place of the course
	Pattern   *patterns.Pattern    // for compare or free play to start with; nil for their own
	Particles *particlescene.Scene // for the particle sandbox to start with; nil for its own
	KeepSize  bool                 // that scene keeps its size, whatever the display

	Homework handin.Homework // if any is set, its list opens in place of the course
}

// App is one run of the program.
type App struct {
	platform Platform
	display  screen.Display
	hidden   bool // there is no room to show anything
	blank    bool // the user has blanked the screen
	language phrase.Language
	theme    scene.Theme
	device   phrase.Device
	ascii    bool
	notice   phrase.Phrase
	homework handin.Homework

	store      *store.Store
	autosave   autosave
	clock      clock
	class      class.Layer // nil outside a live class
	presenting bool        // the user is that class's teacher

	interruptions []func() // those that wait for a job, the earliest first

	session
}

// session is all of the app that belongs to the learner who is using it.
type session struct {
	learner learner.ID
	record  learner.Record
	jobs    context.Context // of those that screens start
	endJobs context.CancelFunc

	screen screen.Screen
	under  []screen.Screen // those that Pop goes back to, the nearest last
	dialog screen.Screen   // in front of the screen, or nil

	// The screens that have been opened, as they were left.
	lesson     *guide.Screen
	challenges *guide.Screen
	freePlay   *freeplay.Screen
	tools      map[course.Tool]screen.Screen

	received map[int]string // the fragment of each board of free play that came in a link
}

// New starts the app. It stays hidden until the first Show.
func New(platform Platform, options Options) (*App, error) {
	a := &App{
		platform:   platform,
		hidden:     true,
		language:   options.Language,
		theme:      options.Theme,
		ascii:      options.ASCII,
		homework:   options.Homework,
		presenting: options.Room != nil,
		store:      store.New(platform.Saved),
	}
	who := a.store.Start(platform.Spare)
	a.autosave.settled.Store(int64(a.store.Changes())) // what Start took in is still where it came from
	a.begin(who, a.store.Record(who), a.suited(options.Course), options.Chapter)
	a.lesson.Session().SetShort(options.Short)
	if err := a.openTool(options); err != nil {
		return nil, err
	}
	switch {
	case options.Room != nil:
		a.class = class.NewTeacher(classHost{host{a}}, options.Room)
	case platform.Line != nil:
		a.joinClass()
	default:
		a.welcome()
	}
	return a, nil
}

// View returns what to show now. It changes nothing.
func (a *App) View() *scene.View {
	view := &scene.View{Language: a.language, Device: a.device, Theme: a.theme, ASCII: a.ascii, Blank: a.blank, Actions: a.Actions()}
	if !a.visible() {
		return view
	}
	view.Notice = a.notice
	a.screen.Show(view)
	if a.class != nil {
		a.class.Show(view)
	}
	if a.dialog != nil {
		a.dialog.Show(view)
	}
	if a.autosave.failure != nil {
		header := &view.Scene.Header
		header.Status = append([]scene.Status{{Kind: scene.WarningStatus, Words: text.NotSaved}}, header.Status...)
	}
	return view
}

func (a *App) visible() bool { return !a.hidden && !a.blank }

func (a *App) inBrowser() bool { return a.platform.Quit == nil }

func (a *App) now() time.Time { return a.platform.Scheduler.Now().UTC() }

// goTo shows a screen, with none to go back to.
func (a *App) goTo(s screen.Screen) {
	a.screen = s
	a.under = nil
}

// front returns the dialog if one is open, and else the screen. It gets the user's input, and time.
func (a *App) front() screen.Screen {
	if a.dialog != nil {
		return a.dialog
	}
	return a.screen
}

// update ends every event. It brings up to date all that follows from the state, so that View has only to read it.
func (a *App) update() {
	a.takeInterruptions()
	if a.class != nil {
		a.class.Update()
		a.pinForClass()
	}
	if updater, ok := a.screen.(screen.Updater); ok {
		updater.Update()
	}
	a.save()
	a.scheduleTick()
}
