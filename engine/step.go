package engine

import (
	"math/bits"
	"sync"

	"lifelesson/engine/kernel"
	"lifelesson/engine/parallel"
)

// cleanupInterval is how many steps pass between looks for tiles that can go to sleep or be dropped.
const cleanupInterval = 16

// sortInterval is how many steps pass between sorts of the tiles that are shared among cores.
const sortInterval = 8 * cleanupInterval

// How much work passes between calls of parallel.Yield.
const (
	stepsPerYield  = 8
	tilesPerYield  = 64
	stripsPerYield = 16 // whoever takes them may spend a while on each cell
)

var tilePool = parallel.Pool{PerWorker: 128, PerBatch: 32}

// advanceTiles moves a world of tiles on n generations, one at a time, or until a step fails.
func (w *World) advanceTiles(n int) error {
	for ; n > 0; n-- {
		if w.generation >= MaxGeneration {
			return ErrLastGeneration
		}
		if w.bearsPastLimit() {
			return ErrOutside
		}
		if err := w.prepareTiles(); err != nil {
			return err
		}
		// With no tile awake, the world only alternates between its last two generations, so skip them in pairs.
		if len(w.awake) == 0 {
			skipped := (min(n, MaxGeneration-w.generation) - 1) / 2 * 2
			w.generation += skipped
			n -= skipped
		}
		w.stepAwakeTiles()
		stepsTaken.Add(1)
		parallel.YieldEvery(stepsPerYield, w.steps)
	}
	return nil
}

// prepareTiles wakes every tile that the next step needs. It returns ErrFull if there is no room for them.
func (w *World) prepareTiles() error {
	if w.steps%cleanupInterval == 0 {
		w.cleanUp()
	}
	if err := w.wakeTouchedTiles(); err == nil {
		return nil
	}
	w.sleepIdleTiles()
	w.dropEmptyTiles()
	return w.wakeTouchedTiles()
}

// stepAwakeTiles works out the next generation, on several cores if there are enough tiles, and makes it the present.
func (w *World) stepAwakeTiles() {
	if tilePool.Workers(len(w.awake)) == 1 {
		w.wakers = w.stepTiles(w.awake, w.wakers)
	} else {
		w.stepTilesInParallel()
	}
	w.now = otherSlot(w.now)
	w.frozen = nil
	w.generation++
	w.steps++
}

func (w *World) stepTilesInParallel() {
	if w.steps%sortInterval == 0 {
		parallel.SortFunc(w.awake, tileOrder) // neighbors read each other, so keep them on one core
	}
	var wakersLock sync.Mutex
	tilePool.For(len(w.awake), func(start, end int) {
		tiles := w.awake[start:end]
		if len(tiles) <= tilePool.PerBatch { // any more means that the pool is using one thread
			prefetch(tiles, w.now)
		}
		wakers := w.stepTiles(tiles, nil)
		if len(wakers) > 0 {
			wakersLock.Lock()
			defer wakersLock.Unlock()
			w.wakers = append(w.wakers, wakers...)
		}
	})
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

// stepTiles works out the next generation of some tiles. It writes to those tiles alone, so that others can be
// stepped meanwhile. That leaves the waking to the caller: it appends to wakers each tile that touches a sleeping one.
func (w *World) stepTiles(tiles, wakers []*tile) []*tile {
	for i, t := range tiles {
		parallel.YieldEvery(tilesPerYield, i)
		if t.step(w.kernel, w.now) {
			wakers = append(wakers, t)
		}
	}
	return wakers
}

// step works out the generation after now, and reports whether its changes touch a sleeping tile.
func (t *tile) step(rule *kernel.Rule, now uint8) bool {
	dirty := t.dirtyRows(now)
	rows, west, east := rule.StepTile(&t.Frame, now, dirty&t.RowMask)
	changed := &t.changed[otherSlot(now)]
	// An edited row did not follow from the generation before, so it cannot be trusted to repeat.
	*changed = change{rows: rows | t.edited, west: west, east: east}
	t.edited = 0

	// A row of the dead ring needs no counting.
	for ring := dirty &^ t.RowMask; ring != 0; ring &= ring - 1 {
		y := bits.TrailingZeros64(ring) & tileMask
		row := &t.cells[otherSlot(now)][y]
		changed.add(bit(*row != 0)<<y, *row, t.LastX)
		*row = 0
	}
	return t.sleepers != 0 && t.atBorder(*changed) && t.sleepersTouched(*changed) != 0
}

// dirtyRows returns the rows that touch a cell which has changed. The rest will be as they were a generation ago.
func (t *tile) dirtyRows(now uint8) uint64 {
	changed := func(direction int) *change { return &t.neighbors[direction].changed[now&1] }
	level := t.changed[now&1].rows | changed(west).east | changed(east).west
	above := changed(northWest).east | changed(north).rows | changed(northEast).west
	below := changed(southWest).east | changed(south).rows | changed(southEast).west

	last := t.LastY & tileMask
	dirty := level<<1 | level | level>>1
	dirty |= above >> (t.NorthLastY & tileMask) // their last row touches our first
	dirty |= (below & 1) << last                // their first row touches our last
	inWorld := uint64(2)<<last - 1
	return dirty & inWorld
}
