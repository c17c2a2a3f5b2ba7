package app

import (
	"time"

	"lifelesson/lesson/app/screen"
)

// clock keeps exactly one chain of ticks going, for whichever screen wants them.
type clock struct {
	ticker  screen.Ticker
	pace    time.Duration
	chain   int // grows whenever the ticker or the pace changes, which makes any tick on its way stale
	due     time.Time
	waiting bool // a tick of this chain is on its way
}

// scheduleTick asks for the next tick, if one is wanted and not yet on its way. Nothing moves while it cannot be seen.
func (a *App) scheduleTick() {
	c := &a.clock
	now := a.platform.Scheduler.Now()
	var pace time.Duration
	ticker, ok := a.front().(screen.Ticker)
	if ok && a.visible() {
		pace = ticker.Pace()
	}
	if ticker != c.ticker || pace != c.pace {
		*c = clock{ticker: ticker, pace: pace, chain: c.chain + 1, due: now}
	}
	if pace == 0 || c.waiting {
		return
	}
	// Counting from when the last tick was due keeps the speed true, however long drawing takes.
	c.due = c.due.Add(pace)
	if c.due.Before(now) {
		c.due = now
	}
	c.waiting = true
	chain := c.chain
	a.platform.Scheduler.After(c.due.Sub(now), func() { a.tick(chain) })
}

func (a *App) tick(chain int) {
	if chain != a.clock.chain {
		return
	}
	a.clock.waiting = false
	a.clock.ticker.Tick()
	a.update()
}
