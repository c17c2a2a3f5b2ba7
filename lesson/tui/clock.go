package tui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/lesson/tui/ui"
)

// tick asks the screen to move. Its tag says which setting of the clock it belongs to.
type tick struct{ tag int }

// clock keeps exactly one chain of ticks going, for whichever screen wants them.
type clock struct {
	ticker  ui.Ticker
	pace    time.Duration
	tag     int
	due     time.Time
	waiting bool
}

// accept reports whether a tick is the one that the clock is waiting for.
func (c *clock) accept(t tick) bool {
	current := c.waiting && t.tag == c.tag
	c.waiting = c.waiting && !current
	return current
}

// timer is the system's time, which tests replace.
type timer struct {
	now   func() time.Time
	after func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
}

// keep returns the command for the next tick, if one is wanted and not yet on its way.
func (c *clock) keep(ticker ui.Ticker, timer timer) tea.Cmd {
	now := timer.now()
	var pace time.Duration
	if ticker != nil {
		pace = ticker.Pace()
	}
	if ticker != c.ticker || pace != c.pace {
		*c = clock{ticker: ticker, pace: pace, tag: c.tag + 1, due: now}
	}
	if pace == 0 || c.waiting {
		return nil
	}
	// Counting from when the last tick was due keeps the speed true, however long drawing takes.
	if c.due, c.waiting = c.due.Add(pace), true; c.due.Before(now) {
		c.due = now
	}
	next := tick{c.tag}
	return timer.after(c.due.Sub(now), func(time.Time) tea.Msg { return next })
}
