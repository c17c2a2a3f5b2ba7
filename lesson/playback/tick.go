package playback

import "time"

// asideBudget is TickBudget for a tick in the background, which keeps no key waiting.
const asideBudget = 40 * time.Millisecond

// Pace returns the time until the next tick, or 0 when there is nothing to do.
func (p *Player[W]) Pace() time.Duration {
	if !p.Running() {
		return 0
	}
	interval, _ := p.speedNow().pace()
	if p.leaps {
		interval = p.leapPace()
	}
	if p.aside && interval == atOnce {
		return 0
	}
	return interval
}

func (p *Player[W]) speedNow() Speed {
	if p.mode == seeking {
		return FullSpeed
	}
	return p.speed
}

// Tick takes the steps that are due, or as many as fit in TickBudget. Slow ones go to the Background, if there is one.
func (p *Player[W]) Tick() {
	switch {
	case p.aside:
	case p.Background != nil && p.isSlow():
		p.tickAside()
	default:
		p.advance(TickBudget)
	}
}

func (p *Player[W]) isSlow() bool { return p.slow != nil && p.slow(p.World()) }

// advance does the work of one tick.
func (p *Player[W]) advance(budget time.Duration) {
	began := Now()
	late := func() bool { return Now().Sub(began) >= budget }
	if p.leaps {
		p.leap(late)
		return
	}
	_, steps := p.speedNow().pace()
	for range steps {
		if !p.Running() || late() {
			return
		}
		p.stepAll()
	}
}

// stepAll steps each world that is behind. While seeking they may be at different generations, since each has
// checkpoints of its own.
func (p *Player[W]) stepAll() {
	goal := p.Generation() + 1
	if p.hasTarget() {
		goal = p.target
	}
	arrived := true
	for _, history := range p.histories {
		if history.Generation() < goal {
			if err := history.Step(); err != nil {
				p.stop(err)
				return
			}
		}
		arrived = arrived && history.Generation() == goal
	}
	if arrived && p.hasTarget() {
		p.mode = paused
	}
	p.stopIfAllDead()
}

func (p *Player[W]) stopIfAllDead() {
	if p.mode != running {
		return
	}
	for _, history := range p.histories {
		if !history.World().Empty() {
			return
		}
	}
	p.stop(ErrAllDead)
}

// tickAside does a tick on copies, in the background. It takes the result unless the player has been touched meanwhile.
func (p *Player[W]) tickAside() {
	before := p.position()
	aside := &Player[W]{mode: p.mode, target: p.target, speed: p.speed, leaps: p.leaps, leaping: p.leaping}
	for _, history := range p.histories {
		aside.histories = append(aside.histories, history.Fork())
	}
	finish := func() {
		p.aside = false
		sameTarget := !p.hasTarget() || p.target == aside.target
		if p.position() != before || !sameTarget && !p.leaps {
			return
		}
		p.histories = aside.histories
		if sameTarget { // if not, a held key has moved it, and the next leap goes on from here
			p.mode = aside.mode
			p.stopped = aside.stopped
			p.leaping = aside.leaping
		}
	}
	p.aside = true
	p.Background(func() func() {
		aside.advance(asideBudget)
		return finish
	})
}

// position is all that a user can change about a player, but for its target and its speed.
type position struct {
	revision   Revision
	generation int
	mode       mode
}

func (p *Player[W]) position() position {
	return position{revision: p.revision, generation: p.Generation(), mode: p.mode}
}
