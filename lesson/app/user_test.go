package app_test

import (
	"context"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"lifelesson/engine"
	"lifelesson/engine/particle"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/app/apptest"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/store"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// canvas is a display of 600x400 pixels, as a browser might have. A square is 4 pixels at the exact zoom.
type canvas struct{}

func (canvas) Squares(zoom scene.Zoom, _ bool) engine.Point {
	pixels := 4 * (1 + max(int(zoom), 0))
	return engine.Pt(600, 400).Mul(zoom.SquaresPerDot()).Div(pixels)
}

func (canvas) ParticleWorld(int) particle.Vector { return particle.Vector{X: 300, Y: 200} }

func (canvas) Thumbnails() image.Point { return image.Pt(3, 2) }

func (canvas) Boards(s *scene.Scene, _ phrase.Language) []scene.Board { return s.Boards }

// user drives the app with no terminal, as any front end would.
type user struct {
	t        testing.TB
	app      *app.App
	clock    *apptest.Scheduler
	files    apptest.Files
	saved    store.Folder
	around   func(event func())     // is given each event to send
	pictures map[string]scene.Board // by path
	quit     bool
	copied   string            // the last text that was put on the clipboard
	pick     func(path string) // answers the last picker
}

func start(t *testing.T, options app.Options) *user {
	t.Helper()
	return startIn(t, apptest.NewFolder(), options)
}

// startIn starts the program with a folder of saved work.
func startIn(t testing.TB, saved store.Folder, options app.Options) *user {
	t.Helper()
	return startOn(t, saved, options, func(*user, *app.Platform) {})
}

// startOn is startIn with a change to the platform.
func startOn(t testing.TB, saved store.Folder, options app.Options, change func(*user, *app.Platform)) *user {
	t.Helper()
	u := &user{t: t, saved: saved, clock: apptest.NewScheduler(), files: apptest.NewFiles(), pictures: map[string]scene.Board{}}
	u.around = func(event func()) { event() }
	platform := app.Platform{
		Scheduler: u.clock,
		Files:     u.files,
		Clipboard: &apptest.Clipboard{},
		Pictures: func(_ context.Context, _ files.FS, path string, board scene.Board, _ string, _ scene.Theme) error {
			u.pictures[path] = board
			return nil
		},
		Saved: saved,
		Quit:  func() { u.quit = true },
	}
	change(u, &platform)
	var err error
	if options.Course == nil {
		options.Course, err = course.BuiltIn()
	}
	if err != nil {
		t.Fatal(err)
	}
	u.app, err = app.New(platform, options)
	if err != nil {
		t.Fatal(err)
	}
	u.app.Show(canvas{})
	u.clock.FinishJobs()
	return u
}

func (u *user) offered(id action.ID) bool {
	return slices.ContainsFunc(u.app.Actions(), func(a action.Action) bool { return a.ID == id })
}

// send sends an event, a moment after the last, and sees through the jobs that it starts.
func (u *user) send(event func()) {
	u.clock.Time = u.clock.Time.Add(time.Millisecond)
	u.around(event)
	u.clock.FinishJobs()
}

func (u *user) request(request action.Request) {
	u.t.Helper()
	if !u.offered(request.ID) {
		u.t.Fatalf("action %d is not on offer:\n%s", request.ID, u.words())
	}
	u.send(func() { u.app.Do(request) })
}

func (u *user) do(ids ...action.ID) {
	u.t.Helper()
	for _, id := range ids {
		u.request(action.Request{ID: id})
	}
}

func (u *user) point(gesture action.Gesture, target action.Target) {
	u.send(func() { u.app.Point(action.Pointer{Gesture: gesture, Target: target}) })
}

func (u *user) tap(squares ...image.Point) {
	for _, square := range squares {
		u.point(action.Press, action.Square{At: square})
	}
}

// answer types into the open dialog, and confirms.
func (u *user) answer(typed string) {
	u.t.Helper()
	u.app.Type(typed)
	u.do(action.Confirm)
}

// choose presses an item of the open list.
func (u *user) choose(label string) {
	u.t.Helper()
	for c, column := range u.app.View().Dialog.List.Columns {
		for i, item := range slices.Backward(column.Items) { // a tool can have the name of a chapter
			if strings.TrimSpace(item.Label.EN) == label {
				u.point(action.Press, action.Item{Column: c, Index: i})
				return
			}
		}
	}
	u.t.Fatalf("the list has no %q", label)
}

// wait lets up to n ticks pass.
func (u *user) wait(n int) {
	for range n {
		fired := u.clock.FireTimers()
		if !fired {
			return
		}
		u.clock.FinishJobs()
	}
}

func (u *user) scene() *scene.Scene { return u.app.View().Scene }

func (u *user) world() *engine.World { return u.scene().Boards[0].World }

// words returns the English of the view's title, boards, prose, notice and news of a class.
func (u *user) words() string {
	view := u.app.View()
	all := []phrase.Phrase{view.Scene.Header.Title, view.Notice}
	for _, status := range view.Scene.Header.Status {
		if status.Kind == scene.ClassStatus {
			all = append(all, status.Words)
		}
	}
	for _, board := range view.Scene.Boards {
		all = append(all, board.Title, board.Caption)
	}
	for _, paragraph := range view.Scene.Prose {
		all = append(all, paragraph.Words.Plain())
	}
	return phrase.Join(phrase.Plain("\n"), all...).In(phrase.English)
}

func (u *user) expect(words ...string) {
	u.t.Helper()
	for _, want := range words {
		if !strings.Contains(u.words(), want) {
			u.t.Fatalf("no %q in:\n%s", want, u.words())
		}
	}
}

// nextUntil goes on until some words show.
func (u *user) nextUntil(words string) {
	u.t.Helper()
	for range 600 {
		if strings.Contains(u.words(), words) {
			return
		}
		u.do(action.Next)
	}
	u.t.Fatalf("never reached %q:\n%s", words, u.words())
}
