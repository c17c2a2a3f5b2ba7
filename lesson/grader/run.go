package grader

import (
	"time"

	"lifelesson/engine"
)

// Runner runs a program once, on a board. An error ends the check with no verdict.
type Runner func(board *engine.World, limit time.Duration) (Run, error)

// Run is what a program did with one input.
type Run struct {
	Ending         Ending
	Status         string // of a crash, such as "exit status 1"
	Stdout, Stderr string

	fault *fault // why there is no answer, if the runner can tell
}

// Ending is how a run of a program ended.
type Ending uint8

// The endings.
const (
	Finished Ending = iota
	Crashed
	TimedOut
	Flooded // it printed without end
)
