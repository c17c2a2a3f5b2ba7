package screen

import (
	"context"
	"image"
	"time"

	"lifelesson/engine"
	"lifelesson/engine/particle"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// Host is what a screen can ask of the app.
type Host interface {
	Open(dialog Screen)                     // shows a dialog over the screen, in place of any other
	Close()                                 // closes the dialog
	Notify(phrase.Phrase)                   // shows a message until the next press
	Visit(course.Tool)                      // goes to a tool, as it was left
	OpenWith(course.Tool, patterns.Pattern) // starts compare or free play from a pattern
	Teach(course.Course)                    // goes through a short course, and then comes back
	FollowPasted(text string) bool          // follows the link in some text, and reports whether there is one
	Push(Screen)                            // goes to a screen, until Pop
	Pop()                                   // goes back from the screen that was pushed

	Record() learner.Record
	Note(learner.Record)                   // merges something into the learner's record
	Keep(learner.Creation, learner.Design) // saves a creation, new or changed; it needs no times
	Withdraw(creation string)              // removes a creation that nothing is left of

	Background(Job) // runs a job while the user carries on
	Wait(Job)       // runs a job that the user waits for, and can cancel

	Display() Display // nil until the first one is shown; no action or pointer comes before that
	Language() phrase.Language
	Files() files.FS
	Picker() Picker // nil if the app must list folders itself
	Clipboard() Clipboard
	Now() time.Time // in UTC
}

// Display is how much a front end can show, in the app's own units. Its answers change only when the app is told so.
type Display interface {
	// Squares returns how many squares of the free-play board fit at a zoom. A lettered board may need room for labels.
	Squares(zoom scene.Zoom, lettered bool) engine.Point
	// ParticleWorld returns the size of world that fills the particle sandbox, beside the forces of some colors.
	ParticleWorld(colors int) particle.Vector
	// Thumbnails returns how many columns and rows of them fit.
	Thumbnails() image.Point
	// Boards returns the boards of a scene as they are shown: without those, or the parts, that there is no room for.
	Boards(*scene.Scene, phrase.Language) []scene.Board
}

// Clipboard is the system's clipboard. Reading it may be slow, or impossible.
type Clipboard interface{ Read() (string, error) }

// Picker is the system's own way to choose a file to open. It calls back later, on the app's goroutine, with a path
// that the app's files can open. If the user cancels, it never does.
type Picker func(chosen func(path string))

// Job is slow work. It runs on another goroutine, and returns what to do with its result on the app's own.
type Job func(context.Context) (finish func())

// Await gets a result while the user waits, and then uses it, or shows the error.
func Await[T any](host Host, get func(context.Context) (T, error), use func(T)) {
	host.Wait(func(ctx context.Context) func() {
		result, err := get(ctx)
		if err != nil {
			return func() { Report(host, err) }
		}
		return func() { use(result) }
	})
}

// InBackground returns a way to run work that cannot be canceled, such as a player's slow ticks.
func InBackground(host Host) func(work func() (finish func())) {
	return func(work func() func()) { host.Background(func(context.Context) func() { return work() }) }
}

// Report shows an error, if there is one.
func Report(host Host, err error) {
	if err != nil {
		host.Notify(phrase.Of(err))
	}
}
