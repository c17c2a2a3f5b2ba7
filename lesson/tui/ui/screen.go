// Package ui is the contract between the root and the screens: a screen draws a frame and lists its actions.
// The root turns those actions into keys, the footer, the help and the menu.
package ui

import (
	"context"
	"image"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// Phrase is one thing to say, in both languages.
type Phrase = phrase.Phrase

// Screen is something that the user can be at.
type Screen interface {
	Draw(*Frame)
	Actions() []Action // most useful first, since the footer drops from the end
}

// Ticker is a screen that moves by itself. Pace is the time until it wants a Tick, or 0 for never.
type Ticker interface {
	Pace() time.Duration
	Tick()
}

// Syncer is a screen that catches up with its own state after every message.
type Syncer interface{ Sync() }

// Drawer is a screen with a board that is saved as it is drawn on.
type Drawer interface {
	World() *engine.World
	Changes() (board, changes int)   // which of its boards this is, and how many edits it has had
	Frozen() func() patterns.Pattern // the board as it is now, for another goroutine
}

// Typer is a screen with a text field. It gets the keys that none of its actions take.
type Typer interface{ Type(tea.KeyMsg) }

// Paster is a screen that takes pasted text.
type Paster interface{ Paste(string) }

// App is what a screen can ask of the root.
type App interface {
	Open(dialog Screen) // shows a dialog over the screen
	Close()             // closes the dialog
	Notify(Phrase)      // shows a message until the next key
	Visit(lesson.Tool)
	Detour(lesson.Course) // walks through a short course, and comes back

	Background(Job) (cancel func()) // runs a job while the user carries on
	Work(Job)                       // runs a job that the user waits for, and can cancel
}

// Job is slow work. It runs on another goroutine, and returns what to do with its result on the interface's.
type Job func(context.Context) (finish func())

// Await gets a result as Work, and then uses it, or shows the error.
func Await[T any](app App, get func(context.Context) (T, error), use func(T)) {
	app.Work(func(ctx context.Context) func() {
		result, err := get(ctx)
		return func() {
			if Report(app, err); err == nil {
				use(result)
			}
		}
	})
}

// Report shows an error, if there is one.
func Report(app App, err error) {
	if err != nil {
		app.Notify(phrase.Of(err))
	}
}

// Action is one thing that the user can do now. One with no key is only in the menu.
type Action struct {
	Key   key.Binding
	Label Phrase
	Do    func(Press)
	Quiet bool // left out of the footer
}

// Do returns an action that does not care how it was asked for.
func Do(binding key.Binding, label Phrase, do func()) Action {
	return Action{Key: binding, Label: label, Do: func(Press) { do() }}
}

// KeyName returns what the action's key is called.
func (a Action) KeyName() Phrase {
	name := a.Key.Help().Key
	return phrase.New(name, strings.Replace(name, text.ArrowKeys.EN, text.ArrowKeys.JA, 1))
}

// Quietly returns the action, left out of the footer.
func (a Action) Quietly() Action {
	a.Quiet = true
	return a
}

// Press is how an action was asked for. It is zero for a click.
type Press struct {
	Key    string
	Held   bool // the keyboard is repeating the key
	Second bool // the second repeat, which shows that the press before it was a repeat too
}

// Direction returns the way that an arrow key points.
func (p Press) Direction() image.Point { return directions[strings.TrimPrefix(p.Key, "shift+")] }

// Mouse is something that the mouse did at a character.
type Mouse struct {
	Kind MouseKind
	At   image.Point
}

// MouseKind is what the mouse did.
type MouseKind uint8

// The things that a mouse does. A Drag comes for every character on the way, and goes where its Click went.
const (
	Hover MouseKind = iota
	Click
	Drag
	WheelUp
	WheelDown
)
