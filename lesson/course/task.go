package course

import (
	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// task is the state of one page of some kind, as a learner works through it.
type task interface {
	next() bool // goes on one beat, and reports whether there was one
	back() bool // undoes one beat, and reports whether there was one
	controls() Controls
	show(*scene.Scene) // adds the boards and the prose
}

// A task has these too, if its controls offer them.
type (
	// chooser takes an option, by its index.
	chooser interface{ choose(option int) }
	// toucher takes a square.
	toucher interface{ touch(engine.Point) }
	// drawer is a toucher whose squares can be drawn in strokes.
	drawer interface {
		drawing() *engine.World
		stroke(engine.Point) // touches a square, as part of the touch before
	}
	// restorer can start from a drawing of an earlier attempt.
	restorer interface {
		untouched() bool
		restore(*engine.World)
	}
	// seeker has generations for its beats, too many to go through one by one.
	seeker interface{ seek(generation int) }
	// stamper is a drawer that takes whole shapes, and reports whether one fitted.
	stamper interface {
		stamp(patterns.Stamp, engine.Point) bool
	}
	// reopener is a drawer whose board may have run on from the drawing.
	reopener interface{ reopen() }
	// typer takes a line of text.
	typer interface {
		text() string
		setText(string)
	}
	// rewinder starts again in a way of its own, and not by undoing each beat.
	rewinder interface{ rewind() }
	// updater keeps something worked out from the board, or from the learner's record.
	updater interface{ update() }
	// runner decides how far a run goes.
	runner interface{ run() }
	// framer shows a first board other than the page's own.
	framer interface{ firstBoard() scene.Board }
)

// Controls says what the learner can do at this beat.
type Controls struct {
	Asking   bool // a question waits for an answer
	Stepping bool // the next beat only moves the board on
	Judging  bool // an answer waits for its verdict

	Options []Option
	Inspect bool // squares can be pointed at, even beside options
	Touch   bool // a square can be picked or drawn
	Typing  bool // a word can be typed
	Stamps  bool // a shape from the gallery can be put down
	Flip    bool // the switches of the rule card work
	Lines   bool // a line of the listing can be picked
	Zoom    bool // the board has jumped, and the view can come nearer or go farther
	Run     bool
	Clear   bool

	NextLabel, TouchLabel phrase.Phrase
}

// Highlights reports whether the arrows go to the options. If they go to the board, options go by number or by pointer.
func (c Controls) Highlights() bool { return len(c.Options) > 0 && !c.Touch && !c.Inspect }

// Option is an answer that the learner can choose.
type Option struct {
	Label    phrase.Phrase
	Number   *int // the label's value, if it is a number
	Shortcut *int // the number that chooses it, if that is not its place in the list
	Opens    Tool // choosing it opens this tool, and the page stays as it is
}

// pastBeats is those before a task's present one, the latest last.
type pastBeats[Beat any] []Beat

// undo puts the latest in place of the present beat, and reports whether there was one.
func (p *pastBeats[Beat]) undo(present *Beat) bool {
	last := len(*p) - 1
	if last < 0 {
		return false
	}
	*present = (*p)[last]
	*p = (*p)[:last]
	return true
}
