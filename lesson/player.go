package lesson

import (
	"slices"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Slice is the longest that a tick works, so that a key never waits more than a frame.
const Slice = 6 * time.Millisecond

// Player runs one world, or several in lockstep, forward and back. It does long work a slice at a time, in Tick.
type Player struct {
	Speed   Speed
	Stopped Phrase // why the run stopped by itself

	histories    []*engine.History
	done, undone []moment
	edits        int
	ink          bool // whether the stroke in hand draws or erases
	running      bool
	target       int   // the generation that a journey ends at
	journey      Speed // how fast it goes there; 0 when there is no journey
}

// NewPlayer takes over some worlds, which must be at the same generation.
func NewPlayer(speed Speed, worlds ...*engine.World) *Player {
	p := &Player{Speed: speed}
	for _, w := range worlds {
		p.histories = append(p.histories, engine.NewHistory(w))
	}
	return p
}

// World returns the first world.
func (p *Player) World() *engine.World { return p.histories[0].World() }

// Worlds returns every world.
func (p *Player) Worlds() (worlds []*engine.World) {
	for _, h := range p.histories {
		worlds = append(worlds, h.World())
	}
	return worlds
}

// Generation returns the present generation.
func (p *Player) Generation() int { return p.World().Generation() }

// Start returns the first generation.
func (p *Player) Start() int { return p.histories[0].Start() }

// Running reports whether the worlds move by themselves.
func (p *Player) Running() bool { return p.running || p.journey != 0 }

// Target returns the generation that the player is on its way to, or else the present one.
func (p *Player) Target() int {
	if p.journey != 0 {
		return p.target
	}
	return p.Generation()
}

// Pause stops a run or a journey.
func (p *Player) Pause() { p.running, p.journey, p.Stopped = false, 0, Phrase{} }

// RunOrPause starts the worlds if they are stopped, and stops them if not.
func (p *Player) RunOrPause() {
	wasRunning := p.Running()
	p.Pause()
	p.running = !wasRunning
	p.stopIfAllDead()
}

// Step goes exactly one generation forward.
func (p *Player) Step() { p.GoTo(p.Generation() + 1) }

// Back goes exactly one generation back.
func (p *Player) Back() { p.GoTo(p.Target() - 1) }

// GoTo moves to a generation: at once if that is quick, and otherwise over the next ticks.
func (p *Player) GoTo(generation int) {
	p.Pause()
	p.target, p.journey = max(generation, p.Start()), FullSpeed
	for _, h := range p.histories {
		h.Approach(p.target)
	}
	p.Tick()
}

// Glide plays every generation up to a later one, at the player's speed.
func (p *Player) Glide(generation int) {
	if generation <= p.Generation()+1 {
		p.GoTo(generation)
		return
	}
	p.Pause()
	p.target, p.journey = generation, p.Speed
}

// Pace returns the time until the next tick, or 0 when there is nothing to do.
func (p *Player) Pace() time.Duration {
	if !p.Running() {
		return 0
	}
	interval, _ := p.speed().Pace()
	return interval
}

func (p *Player) speed() Speed {
	if p.journey != 0 {
		return p.journey
	}
	return p.Speed
}

// Tick does the next slice of a run or a journey.
func (p *Player) Tick() {
	began := time.Now()
	for _, steps := p.speed().Pace(); steps > 0 && p.Running() && time.Since(began) < Slice; steps-- {
		p.stepAll()
	}
}

func (p *Player) stepAll() {
	next, arrived := p.Generation()+1, true
	for _, h := range p.histories {
		if p.journey != 0 {
			next = p.target
		}
		if h.World().Generation() < next {
			if err := h.Step(); err != nil {
				p.Pause()
				p.Stopped = phrase.Of(err)
				return
			}
		}
		arrived = arrived && h.World().Generation() == p.target
	}
	if arrived {
		p.journey = 0
	}
	p.stopIfAllDead()
}

func (p *Player) stopIfAllDead() {
	if p.running && !slices.ContainsFunc(p.histories, func(h *engine.History) bool { return !h.World().Empty() }) {
		p.running, p.Stopped = false, text.AllDead
	}
}
