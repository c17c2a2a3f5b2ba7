// Package scene describes what to show, as data with no geometry: no columns, pixels or keys. It is the output half of
// the seam between the app and a front end, as package action is the input half.
package scene

import (
	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/patterns/phrase"
)

// View is everything that a front end shows at one moment. It shares worlds with the app, so it must not be changed,
// and is good until the app's next event.
type View struct {
	Language phrase.Language
	Device   phrase.Device
	Theme    Theme
	ASCII    bool            // draw with no symbol that a font might lack or widen
	Blank    bool            // the user has asked for nothing at all to be shown
	Scene    *Scene          // nil while the screen is blank or hidden
	Dialog   *Dialog         // over the scene, or nil
	Actions  []action.Action // those that work now, most useful first
	Notice   phrase.Phrase   // stays until the next press
}

// Scene is one screen. It has boards or fields or neither, and at most one panel.
type Scene struct {
	Header Header
	Boards []Board
	Fields []Field

	Listing   *Listing  // beside the boards, above the prose
	RuleCard  *RuleCard // comes before the prose
	Prose     []Paragraph
	Options   []Option // they follow the prose
	Highlight int      // the option that Confirm would choose, or NoHighlight
	Table     *Table
	Legend    []Case
	Card      bool // the legend is the point of the page, and is never dropped for room
	Reminder  bool // the legend is needed for a task, and is shortened before it is dropped

	// The panels.
	Summary *Summary
	Forces  *ForceTable
	Catalog *Catalog

	Editor *Editor // beside the prose and the boards

	Join       *Join       // in place of all else
	Thumbnails *Thumbnails // in place of boards, fields and prose
}

// NoHighlight is the highlight of a scene whose options go only by number or by pointer.
const NoHighlight = -1

// Say adds a paragraph, unless it is empty.
func (s *Scene) Say(tone Tone, words phrase.Words) {
	if rich := words.Rich(); !rich.Empty() {
		s.Prose = append(s.Prose, Paragraph{Words: rich, Tone: tone})
	}
}

// Paragraph is some words and how they are meant.
type Paragraph struct {
	Words  phrase.Rich
	Brief  phrase.Rich // stands in for Words when room is short, if there is one
	Tone   Tone
	Joined bool // follows the paragraph before it with no gap
}

// Tone is the part that a paragraph plays.
type Tone uint8

// The tones.
const (
	Telling    Tone = iota
	Asking          // the question or the task
	Right           // praise
	Wrong           // a correction
	Surprise        // an answer that nobody could have known
	Aside           // dropped first when room is short
	Inspected       // about the square under the cursor
	Suggesting      // something to try, which can wait
	Typed           // what is in the page's text field, for a display that has no box for it
)

// Option is an answer to choose.
type Option struct {
	Label   phrase.Phrase
	Number  int  // chooses it: its place in the list from 1, or the label itself
	Numeric bool // the label is that number, and a second one in front would read as part of it

	Chosen bool   // it is the learner's vote
	Votes  *Votes // if set, for every option, they are shown as bars and cannot be chosen
}

// Case is one line of the rule card.
type Case struct {
	Sample engine.Cell // a cell that the case covers
	Name   phrase.Phrase
	When   phrase.Phrase // the counts that it takes, such as "2 or 3"
}

// Covers reports whether a cell falls under this case.
func (c Case) Covers(cell engine.Cell) bool {
	return cell.Fate == c.Sample.Fate && cell.Reason == c.Sample.Reason
}
