// Package action names what a user can do, and what they can point at. It is the input half of the seam between the
// app and a front end, as package scene is the output half.
package action

import (
	"image"

	"lifelesson/patterns/phrase"
)

// ID says which action is meant. An ID has the same sense on every screen, so a front end gives it one key or icon.
type ID uint8

// The actions.
const (
	None ID = iota // a press that means nothing here; it still clears a notice and ends a blank screen

	Next    // one beat, or one generation
	Back    // undoes one Next
	Confirm // acts on whatever the cursor or the highlight is on
	Cancel  // leaves what is open
	Submit  // accepts text of several lines
	Move    // takes a Direction
	MoveRow // takes a Direction, up or down only, beside a text field
	Number  // takes the Number of an option

	// A clicker's buttons. A list gives way to them, so that a presenter is never stranded in one.
	PageDown
	PageUp
	SlideShow

	Run
	Faster
	Slower
	Reset
	Clear
	Undo
	Redo
	Counts
	GoTo

	ZoomIn
	ZoomOut
	Fit
	Pan // takes a Direction

	Select
	Copy
	Paste
	Turn
	Mirror
	Random
	WriteName
	Share

	Pattern
	Size
	Edge
	Rule
	Save
	Open

	FirstDifference
	SwapEdges
	NextIdea
	FieldGuide
	Predict
	WhatIf
	CodeLanguage
	Join
	Pace

	Menu
	Help
	Home
	SavePicture
	Language
	Theme
	ASCII
	Blank
	Quit
)

// TakesArgument reports whether the action needs a direction or a number, so that one button cannot stand for it.
func (id ID) TakesArgument() bool { return id == Move || id == MoveRow || id == Pan || id == Number }

// Rank says how prominent an action is.
type Rank uint8

// The ranks, most prominent first.
const (
	Primary   Rank = iota // in view, as far as there is room
	Secondary             // in the help and the menu
	MenuOnly              // too rare for a shortcut
	Unlisted              // a second way to do something that is listed already
)

// Action is one thing that the user can do now.
type Action struct {
	ID    ID
	Label phrase.Phrase
	Rank  Rank

	AtCursor bool // it moves the cursor or the highlight, or acts on what that is on; a pointer goes there by itself
}

// Request asks for an action.
type Request struct {
	ID        ID
	Direction image.Point // one step along one axis
	Number    int
	Repeat    Repeat
}

// Forward returns 1 for right or down and -1 for left or up, for things that stand in one line.
func (r Request) Forward() int { return r.Direction.X + r.Direction.Y }

// Repeat says whether a request comes from a key that is held down.
type Repeat uint8

// The kinds of press.
const (
	Fresh Repeat = iota
	Held
	HeldSinceLast // held, and the request before it has turned out to be a repeat too
)
