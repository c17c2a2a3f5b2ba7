// Package playback runs worlds of Life or of particles forward and back, at a speed, with edits that can be undone.
package playback

import (
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/text"
)

// TickBudget is how long a tick goes on taking steps, so that a key waits well under a frame for it.
const TickBudget = 6 * time.Millisecond

// Now is the clock that TickBudget is kept by. A test replaces it, to make the steps in a tick a fixed number.
var Now = time.Now

// ErrAllDead is why a run of empty worlds stops.
var ErrAllDead = text.AllDead.Err()

// World is what a player can hold.
type World[W any] interface {
	engine.Evolving[W]
	Empty() bool
}

// Controller is the part of a Player that is the same for every kind of world.
type Controller interface {
	Generation() int
	Start() int
	Target() int
	Running() bool
	Stopped() error
	Speed() Speed
	Faster()
	Slower()
	Pause()
	RunOrPause()
	GoTo(generation int)
	PlayTo(generation int)
	Pace() time.Duration
	Tick()
}

// Player runs one world, or several in lockstep. It does long work a little at a time, in Tick.
type Player[W World[W]] struct {
	// Keep, if set, is told of each design that is made, changed or undone.
	Keep func(Design[W])
	// Background, if set, does slow ticks: it runs work on another goroutine, and then calls what that returns.
	Background func(work func() (finish func()))

	histories          []*engine.History[W]
	checkpointInterval int
	undo               undoStack[W]
	revision           Revision
	board              int         // the Revision.Board under which the worlds were opened
	designs            []Design[W] // of this board, in order of generation

	mode    mode
	target  int // where playingTo and seeking end
	speed   Speed
	stopped error
	slow    func(W) bool // reports whether one step could outlast a frame; nil for never
	aside   bool         // a tick is in the background

	leaps   bool // see leap.go; any other player takes every step
	leaping leaping
}

// mode says whether the worlds move by themselves, and how.
type mode uint8

const (
	paused    mode = iota
	running        // with no end, at the set speed
	playingTo      // up to the target, at the set speed
	seeking        // up to the target, at full speed
)

// New takes over some worlds, which must be at the same generation.
func New[W World[W]](speed Speed, worlds ...W) *Player[W] {
	p := &Player[W]{speed: speed, checkpointInterval: engine.CheckpointInterval}
	p.load(worlds)
	return p
}

// load takes over some worlds, which must be at the same generation.
func (p *Player[W]) load(worlds []W) {
	p.histories = nil
	for _, w := range worlds {
		p.histories = append(p.histories, engine.NewHistory(w, p.checkpointInterval))
	}
}

// World returns the first world. Change it only through Edit.
func (p *Player[W]) World() W { return p.histories[0].World() }

// Worlds returns every world.
func (p *Player[W]) Worlds() []W {
	worlds := make([]W, len(p.histories))
	for i, history := range p.histories {
		worlds[i] = history.World()
	}
	return worlds
}

// Frozen returns every world as it is now, for any goroutine to read.
func (p *Player[W]) Frozen() []*engine.Checkpoint[W] {
	var frozen []*engine.Checkpoint[W]
	for _, history := range p.histories {
		frozen = append(frozen, history.Present())
	}
	return frozen
}

// First returns a copy of the first world as it started.
func (p *Player[W]) First() W { return p.histories[0].First() }

// Generation returns the present generation.
func (p *Player[W]) Generation() int { return p.histories[0].Generation() }

// Start returns the earliest generation that can be reached.
func (p *Player[W]) Start() int { return p.histories[0].Start() }

// Target returns the generation that the player is on its way to, or else the present one.
func (p *Player[W]) Target() int {
	if p.hasTarget() {
		return p.target
	}
	return p.Generation()
}

func (p *Player[W]) hasTarget() bool { return p.mode == playingTo || p.mode == seeking }

// Running reports whether the worlds move by themselves.
func (p *Player[W]) Running() bool { return p.mode != paused }

// Stopped returns why the run stopped by itself, or nil.
func (p *Player[W]) Stopped() error { return p.stopped }

// Speed returns the set speed.
func (p *Player[W]) Speed() Speed { return p.speed }

// Faster goes to the next speed up.
func (p *Player[W]) Faster() { p.speed = p.ladder().above(p.speed) }

// Slower goes to the next speed down.
func (p *Player[W]) Slower() { p.speed = p.ladder().below(p.speed) }

func (p *Player[W]) ladder() ladder {
	if p.leapsFar() {
		return leapSpeeds
	}
	return stepSpeeds
}

// SetSpeed changes the speed, also in the middle of a run.
func (p *Player[W]) SetSpeed(speed Speed) { p.speed = speed }

// Pause stops the worlds.
func (p *Player[W]) Pause() { p.stop(nil) }

func (p *Player[W]) stop(cause error) {
	p.mode = paused
	p.stopped = cause
	p.leaping = leaping{from: p.Generation()}
}

// RunOrPause starts the worlds if they are stopped, and stops them if not.
func (p *Player[W]) RunOrPause() {
	wasRunning := p.Running()
	p.Pause()
	if !wasRunning {
		p.mode = running
		p.stopIfAllDead()
	}
}

// Step goes exactly one generation forward. Presses that come faster than slow steps all count.
func (p *Player[W]) Step() {
	const mostWaiting = 64 // a target that is farther off is that of a jump
	if p.mode == seeking && p.leaps && p.isSlow() && p.target < p.Generation()+mostWaiting {
		p.GoTo(p.target + 1)
	} else {
		p.GoTo(p.Generation() + 1)
	}
}

// Back goes exactly one generation back.
func (p *Player[W]) Back() { p.GoTo(p.Target() - 1) }

// GoTo moves to a generation: at once if that is quick, and otherwise over the next ticks.
func (p *Player[W]) GoTo(generation int) {
	p.Pause()
	p.mode = seeking
	p.target = max(generation, p.Start())
	if p.leaps && p.isSlow() { // the present stays in view until the leap has something to show
		return
	}
	for _, history := range p.histories {
		history.Approach(p.target)
	}
	if !p.isSlow() {
		p.advance(TickBudget)
	}
}

// PlayTo shows every generation up to a later one, at the set speed.
func (p *Player[W]) PlayTo(generation int) {
	if generation <= p.Generation()+1 {
		p.GoTo(generation)
		return
	}
	p.Pause()
	p.mode = playingTo
	p.target = generation
}
