package engine

import (
	"runtime"
	"slices"
	"sync/atomic"
)

// When and how tiles are shared among cores.
const (
	minSharedTiles = 64                  // fewer are stepped sooner than they are handed over
	minPoolWork    = 16 * minSharedTiles // tiles times steps; less does not repay starting goroutines
	maxWorkers     = 8
	batchSize      = 16                  // tiles taken at a time
	sortInterval   = 8 * cleanupInterval // steps between sorts of the tiles
	spinsPerYield  = 1024                // how often an idle worker lets other goroutines run
)

// A worker's weight is a running total of the tiles that it has stepped, in which older steps count for less.
const (
	weightDecay = 0.9
	weightBonus = 4 // added in every step; a worker whose weight fell to 0 would get no tiles, and could not recover
)

const cacheLineBytes = 64

// worthAPool reports whether some steps of some tiles repay starting a pool.
func worthAPool(tiles, steps int) bool {
	if tiles < minSharedTiles {
		return false
	}
	work := tiles * min(steps, minPoolWork) // steps alone can be large enough to overflow
	return work >= minPoolWork && runtime.GOMAXPROCS(0) > 1
}

// workerPool steps a world's tiles on several cores. Worker 0 is the goroutine that calls stepTiles.
// A generation takes microseconds, less than waking a sleeping thread, so between generations the others spin.
type workerPool struct {
	world     *World
	workers   []worker
	weights   []float64    // each worker's recent speed; tiles are dealt in proportion, so that few change hands
	remaining atomic.Int64 // tiles not yet stepped in this generation
	stopped   atomic.Bool
}

// worker is one core's part of a generation. It is dealt much the same tiles each time, and so keeps them in its cache.
type worker struct {
	tiles   []*tile
	untaken atomic.Int64 // how many at the start of tiles no worker has taken yet; it can overshoot below 0

	wakers  []*tile // from the tiles that this worker stepped, its own or not
	stepped int64   // how many those were

	_ [cacheLineBytes]byte // keeps two workers off one cache line
}

// startWorkerPool starts goroutines that spin until stop is called.
func startWorkerPool(w *World) *workerPool {
	size := min(runtime.GOMAXPROCS(0), maxWorkers)
	p := &workerPool{
		world:   w,
		workers: make([]worker, size),
		weights: slices.Repeat([]float64{float64(len(w.awake))}, size),
	}
	for id := 1; id < size; id++ {
		go p.run(id)
	}
	return p
}

// stop ends the goroutines. A nil pool has none.
func (p *workerPool) stop() {
	if p != nil {
		p.stopped.Store(true)
	}
}

// run is the loop of every worker but the first.
func (p *workerPool) run(id int) {
	var buffer rowBuffer
	for spins := 0; !p.stopped.Load(); spins++ {
		if p.workers[id].untaken.Load() > 0 {
			p.work(id, &buffer)
		} else if spins%spinsPerYield == 0 {
			runtime.Gosched()
		}
	}
}

// stepTiles does what World.stepTiles does, for every tile that is awake.
func (p *workerPool) stepTiles(wakers []*tile, buffer *rowBuffer) []*tile {
	if p.world.steps%sortInterval == 0 {
		slices.SortFunc(p.world.awake, tileOrder) // neighbors read each other, so keep them on one core
	}
	p.deal(p.world.awake)
	p.work(0, buffer)
	for spins := 1; p.remaining.Load() > 0; spins++ {
		if spins%spinsPerYield == 0 {
			runtime.Gosched()
		}
	}
	for id := range p.workers {
		worker := &p.workers[id]
		wakers = append(wakers, worker.wakers...)
		p.weights[id] = weightDecay*p.weights[id] + float64(worker.stepped+weightBonus)
		worker.wakers = worker.wakers[:0]
		worker.stepped = 0
	}
	return wakers
}

// deal divides the tiles among the workers by weight. Each sets to work as soon as it has its share.
func (p *workerPool) deal(tiles []*tile) {
	p.remaining.Store(int64(len(tiles)))
	total := 0.0
	for _, weight := range p.weights {
		total += weight
	}
	start := 0
	weightSoFar := 0.0
	for id := range p.workers {
		weightSoFar += p.weights[id]
		end := int(weightSoFar / total * float64(len(tiles)))
		if id == len(p.workers)-1 {
			end = len(tiles) // whatever the rounding
		}
		p.workers[id].tiles = tiles[start:end]
		p.workers[id].untaken.Store(int64(end - start))
		start = end
	}
}

// work steps a worker's own tiles, and then any that the others have not yet taken.
func (p *workerPool) work(id int, buffer *rowBuffer) {
	var stepped int64
	var wakers []*tile
	for i := range p.workers {
		owner := &p.workers[(id+i)%len(p.workers)]
		for {
			batch := owner.take()
			if batch == nil {
				break
			}
			prefetch(batch, p.world.now)
			wakers = p.world.stepTiles(batch, wakers, buffer)
			stepped += int64(len(batch))
		}
	}
	if stepped == 0 {
		return // the generation may be over, and worker 0 reading the results
	}
	self := &p.workers[id]
	self.wakers = append(self.wakers, wakers...)
	self.stepped += stepped
	p.remaining.Add(-stepped) // last, because it hands the results to worker 0
}

// take claims a batch from the end of a worker's tiles, or returns nil. Any worker may call it.
func (w *worker) take() []*tile {
	if w.untaken.Load() <= 0 {
		return nil
	}
	start := w.untaken.Add(-batchSize)
	end := start + batchSize
	if end <= 0 {
		return nil // another worker took the last of them
	}
	return w.tiles[max(start, 0):end]
}

// prefetch reads what some tiles will need from above and below, which another core may hold. Asked for all at once,
// the waits overlap. The result only keeps the reads from being optimized away.
//
//go:noinline
func prefetch(tiles []*tile, now uint8) uint64 {
	var sum uint64
	for _, t := range tiles {
		above := t.neighbors[north]
		below := t.neighbors[south]
		sum += above.changed[now&1].rows + above.cells[now&1][lastInTile]
		sum += below.changed[now&1].rows + below.cells[now&1][0]
	}
	return sum
}
