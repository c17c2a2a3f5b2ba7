package engine

import (
	"runtime"
	"slices"
	"sync/atomic"
)

// When and how tiles are shared among cores.
const (
	leastShared = 64 // tiles; fewer are stepped sooner than they are handed over
	batch       = 16 // tiles taken at a time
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
	weights   []float64    // how many tiles each member has lately got through; shares follow, so that few tiles change hands
	left      atomic.Int64 // tiles not yet stepped in this generation
	dismissed atomic.Bool
}

// share is the tiles that one member starts with. It keeps them from step to step, and so keeps them in its cache.
type share struct {
	tiles    []*tile
	untaken  atomic.Int64
	restless []*tile
	done     int64
	_        [64]byte // a cache line or two to itself
}

func newCrew(w *World) *crew {
	c := &crew{world: w, shares: make([]share, min(runtime.GOMAXPROCS(0), largestCrew))}
	c.weights = slices.Repeat([]float64{float64(len(w.awake))}, len(c.shares))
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
	total, before := 0.0, 0.0
	for _, weight := range c.weights {
		total += weight
	}
	for i, rest := 0, w.awake; i < len(c.shares); i++ {
		before += c.weights[i]
		size := int(before/total*float64(len(w.awake))) - (len(w.awake) - len(rest))
		if i == len(c.shares)-1 {
			size = len(rest)
		}
		c.shares[i].tiles, rest = rest[:size], rest[size:]
		c.shares[i].untaken.Store(int64(size))
	}
	for idle := 1; c.work(0, counted) > 0; idle++ {
		if idle%1024 == 0 {
			runtime.Gosched()
		}
	}
	for i := range c.shares {
		s := &c.shares[i]
		restless, c.weights[i] = append(restless, s.restless...), 0.9*c.weights[i]+float64(s.done+4) // never none, or it could not recover
		s.restless, s.done = s.restless[:0], 0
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
				fetch(s.tiles[start:end], c.world.now)
				restless, done = c.world.stepTiles(s.tiles[start:end], restless, counted), done+end-start
			}
		}
	}
	if done == 0 {
		return c.left.Load()
	}
	mine := &c.shares[member]
	mine.restless, mine.done = append(mine.restless, restless...), mine.done+done
	return c.left.Add(-done)
}

// fetch reads what some tiles will need from above and below, which another core may hold. Asked for all at once,
// the waits overlap. The result only keeps the reads from being optimized away.
//
//go:noinline
func fetch(tiles []*tile, now uint8) (sum uint64) {
	for _, t := range tiles {
		above, below := t.beside[north], t.beside[south]
		sum += above.changed[now&1].rows + above.cells[now&1][63] + below.changed[now&1].rows + below.cells[now&1][0]
	}
	return sum
}
