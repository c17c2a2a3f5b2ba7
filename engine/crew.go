package engine

import (
	"runtime"
	"slices"
	"sync/atomic"
)

// When and how tiles are shared among cores.
const (
	leastShared = 64 // tiles; fewer are stepped sooner than they are handed over
	batch       = 8  // tiles taken at a time
	largestCrew = 8
)

// worthACrew reports whether some steps of some tiles repay starting goroutines.
func worthACrew(tiles, steps int) bool {
	return tiles >= leastShared && min(steps, 16)*tiles >= 16*leastShared && runtime.GOMAXPROCS(0) > 1
}

// crew steps a world's tiles on several cores. A generation takes microseconds, less than waking a sleeping thread,
// so between generations its members spin.
type crew struct {
	world     *World
	shares    []share
	left      atomic.Int64 // tiles not yet stepped in this generation
	dismissed atomic.Bool
}

// share is the tiles that one member starts with. It keeps them from step to step, and so keeps them in its cache.
type share struct {
	tiles    []*tile
	untaken  atomic.Int64
	restless []*tile
	_        [72]byte // a cache line or two to itself
}

func newCrew(w *World) *crew {
	c := &crew{world: w, shares: make([]share, min(runtime.GOMAXPROCS(0), largestCrew))}
	for member := 1; member < len(c.shares); member++ {
		go func() {
			var counted lines
			for idle := 0; !c.dismissed.Load(); idle++ {
				if c.shares[member].untaken.Load() > 0 {
					c.work(member, &counted)
				} else if idle%1024 == 0 {
					runtime.Gosched()
				}
			}
		}()
	}
	return c
}

func (c *crew) dismiss() {
	if c != nil {
		c.dismissed.Store(true)
	}
}

// step does what stepTiles does for every tile that is awake.
func (c *crew) step(restless []*tile, counted *lines) []*tile {
	w := c.world
	if w.steps%(8*napInterval) == 0 { // neighbors read each other, so keep them on one core
		slices.SortFunc(w.awake, func(a, b *tile) int { return ReadingOrder(a.key, b.key) })
	}
	c.left.Store(int64(len(w.awake)))
	for i := range c.shares {
		s := &c.shares[i]
		s.tiles = w.awake[i*len(w.awake)/len(c.shares) : (i+1)*len(w.awake)/len(c.shares)]
		s.untaken.Store(int64(len(s.tiles)))
	}
	for idle := 1; c.work(0, counted) > 0; idle++ {
		if idle%1024 == 0 {
			runtime.Gosched()
		}
	}
	for i := range c.shares {
		restless = append(restless, c.shares[i].restless...)
		c.shares[i].restless = c.shares[i].restless[:0]
	}
	return restless
}

// work steps a member's own share, then helps with the others. It returns how many tiles are still in other hands.
func (c *crew) work(member int, counted *lines) int64 {
	var done int64
	var restless []*tile
	for i := range c.shares {
		s := &c.shares[(member+i)%len(c.shares)]
		for s.untaken.Load() > 0 {
			if end := s.untaken.Add(-batch) + batch; end > 0 {
				start := max(end-batch, 0)
				restless, done = c.world.stepTiles(s.tiles[start:end], restless, counted), done+end-start
			}
		}
	}
	if done == 0 {
		return c.left.Load()
	}
	if mine := &c.shares[member]; restless != nil {
		mine.restless = append(mine.restless, restless...)
	}
	return c.left.Add(-done)
}
