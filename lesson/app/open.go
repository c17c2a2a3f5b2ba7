package app

import (
	"context"
	"errors"
	"io"
	"strings"

	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/particles"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/particlescene"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/format"
	"lifelesson/patterns/phrase"
)

// OpenFile opens a file that was dropped anywhere: a pattern, a particle scene or a copy of a learner's work.
// For anything else it says why not, and leaves the screen and its dialog as they were.
func (a *App) OpenFile(path string) {
	a.interrupt(func() { a.open(a.fileSource(path), format.Options{}) })
}

// OpenText is OpenFile for text that was pasted where nothing took it. It follows a link too.
func (a *App) OpenText(pasted string) {
	if strings.TrimSpace(pasted) == "" {
		return
	}
	a.interrupt(func() {
		followed := a.followPasted(pasted)
		if !followed {
			a.open(textSource(pasted), format.Options{})
		}
	})
}

// source is something to open. Its functions are work for a job.
type source struct {
	path  string // empty for pasted text
	open  func() (io.ReadCloser, error)
	scene func() (particlescene.Scene, error)
}

func (a *App) fileSource(path string) source {
	return source{
		path:  path,
		open:  func() (io.ReadCloser, error) { return a.platform.Files.Open(path) },
		scene: func() (particlescene.Scene, error) { return particlescene.Open(a.platform.Files, path) },
	}
}

func textSource(pasted string) source {
	return source{
		open:  func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(pasted)), nil },
		scene: func() (particlescene.Scene, error) { return particlescene.Parse(pasted) },
	}
}

// about puts the name of a file in front of an error.
func (s source) about(err error) error {
	if s.path == "" {
		return err
	}
	return phrase.About(phrase.Plain(s.path), err)
}

// readFrom opens a source, and reads it.
func readFrom[T any](s source, read func(io.Reader) (T, error)) (result T, err error) {
	r, err := s.open()
	if err != nil {
		return result, s.about(err)
	}
	defer r.Close()
	result, err = read(r)
	return result, s.about(err)
}

// open reads a source as a job, and then goes to what it holds.
func (a *App) open(s source, options format.Options) {
	interrupted := a.dialog
	importWork := a.workImporter()
	read := func() (use func(), err error) {
		switch kind, err := readFrom(s, kindOf); {
		case err != nil:
			return nil, err
		case kind == lessonFile:
			return nil, s.about(text.IsALesson.Err())
		case kind == workFile:
			owner, err := readFrom(s, importWork)
			return func() { a.showRestored(owner) }, err
		case kind == sceneFile:
			scene, err := s.scene()
			return func() { a.openScene(scene) }, err
		}
		pattern, err := s.pattern(options)
		return func() { a.openWith(course.PlayTool, pattern) }, err
	}
	a.host().Wait(func(context.Context) func() {
		use, err := read()
		if err == nil {
			return use
		}
		return func() {
			a.dialog = interrupted
			dialog.AskOrReport(a.host(), err, func(answer format.Options) { a.open(s, answer) })
		}
	})
}

// fewestPasted is the fewest cells that pasted text must have. A word or a number can be read as one or two.
const fewestPasted = 3

func (s source) pattern(options format.Options) (patterns.Pattern, error) {
	options.Vast = true
	pattern, err := readFrom(s, options.Read)
	none := errors.Is(err, format.ErrNoPattern)
	switch {
	case s.path == "" && (none || err == nil && !surelyMeant(pattern)):
		err = text.NothingInPaste.Err()
	case none:
		err = s.about(text.NothingToOpen.Err())
	}
	return pattern, err
}

// surelyMeant reports whether pasted text is more than a word or a number that happens to read as a row of cells.
func surelyMeant(pattern patterns.Pattern) bool {
	return pattern.World.Population() >= fewestPasted && pattern.Grid.Y != 1
}

// openScene keeps to the sandbox that is there, so that undo can bring back its scene.
func (a *App) openScene(scene particlescene.Scene) {
	if sandbox, ok := a.tools[course.ParticlesTool].(*particles.Screen); ok {
		sandbox.Open(scene)
		a.goTo(sandbox)
		return
	}
	screen.Report(a.host(), a.openTool(Options{Tool: course.ParticlesTool, Particles: &scene, KeepSize: true}))
}

// pick has the platform ask for a file. If the screen that asked has gone by then, the file counts as dropped.
func (a *App) pick(chosen func(path string)) {
	asker := a.screen
	a.platform.Picker(func(path string) {
		if a.screen == asker {
			a.interrupt(func() { chosen(path) })
		} else {
			a.OpenFile(path)
		}
	})
}
