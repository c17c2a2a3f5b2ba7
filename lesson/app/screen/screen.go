// Package screen is the contract between the app and its screens. A screen lists its actions and fills in a view.
// Dialogs are screens too.
package screen

import (
	"time"

	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/patterns/phrase"
)

// Screen is something that the user can be at.
type Screen interface {
	// Show sets the view's scene, or its dialog. It changes nothing else.
	Show(*scene.View)
	// Actions returns what works now, most useful first. Of several with one ID, the first counts.
	Actions() []Action
	// Point takes a pointer, which may name something that the screen does not show.
	Point(action.Pointer)
}

// Updater is a screen that keeps things worked out from its state. Update is called after every event.
type Updater interface{ Update() }

// Ticker is a screen that moves by itself. Pace is the time until it wants a Tick, or 0 for never.
type Ticker interface {
	Pace() time.Duration
	Tick()
}

// Typer is a screen with a text field.
type Typer interface {
	TextField() scene.TextField
	SetText(string)
}

// PartTimeTyper is a Typer whose text field comes and goes.
type PartTimeTyper interface{ Typing() bool }

// Paster is a screen that takes a pasted pattern.
type Paster interface{ Paste(string) }

// Yielder is a dialog that gives way to a clicker's buttons and to the settings: they close it, and then work.
type Yielder interface{ Yields() }

// Pictured is a screen whose scene can have boards, to save as a picture.
type Pictured interface{ HasBoards() bool }

// Resumer is a screen on which one of the learner's creations can be worked on again.
type Resumer interface {
	// Resume says that what has just been opened is a creation, and that changes to it belong to that.
	Resume(id string, name phrase.Phrase)
}

// Maker is a screen that keeps what is made on it as a creation.
type Maker interface {
	// Creation returns the ID of the one that is open, or "" if there is none.
	Creation() string
}
