package course

import (
	"cmp"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/census"
	"lifelesson/patterns/phrase"
)

// What each kind of work costs. The unit is roughly a nanosecond, but only the ratios matter.
const (
	idleTileCost    = 60     // to step a tile in which nothing changes
	busyTileCost    = 400    // to step a tile in which everything does
	changeCost      = 6      // for each birth or death, between those two
	fingerprintCost = 200    // for each tile
	copyCost        = 1500   // for each tile
	placementCost   = 30_000 // for each tile
	cellCost        = 25     // to look up one cell
	fateCost        = 600    // to judge one square by itself
	censusCost      = 1500   // for each cell
	particleCost    = 800    // to move one particle
)

// The limit on the work of one lesson, which is told to teachers as generations of the largest board.
const (
	maxBusyGenerations = 240_000
	maxWork            = maxBusyGenerations * busyTileCost * (maxSide / engine.TileSide) * (maxSide / engine.TileSide)
)

// budget keeps a lesson quick to open and to check. It counts work and not time, so that a lesson which passes at home
// also opens on a slower machine in class.
//
// Once it is exhausted its methods return at once, with results that mean nothing. So a caller can do a whole piece of
// work, and then ask err. The zero budget is unspent.
type budget struct{ spent int }

func (b *budget) spend(cost int) { b.spent += cost }

func (b *budget) exhausted() bool { return b.spent > maxWork }

func (b *budget) err() error {
	if b.exhausted() {
		return text.TooMuchWork.With(phrase.Number(maxBusyGenerations), maxSide).Err()
	}
	return nil
}

// advance moves w on some generations.
func (b *budget) advance(w *engine.World, generations int) {
	const stride = 16 // generations between looks at the cost
	before := 0
	for ; generations > 0 && !b.exhausted(); generations -= stride {
		n := min(generations, stride)
		for range n {
			_ = w.Step() // the budget runs out long before the engine's memory
		}
		cost := stepCost(w)
		// The very same turnover is the sign of a settled world, whose blinkers cost the engine nothing.
		if cost == before && cost < busyTileCost*tiles(w) {
			b.spend(n * idleTileCost * tiles(w))
		} else {
			b.spend(n * cost)
		}
		before = cost
	}
}

// after is engine.World.After, except that it may return w itself.
func (b *budget) after(w *engine.World, generations int) *engine.World {
	if generations <= 0 || b.exhausted() {
		return w
	}
	b.spend(copyCost * tiles(w))
	later := w.Clone()
	b.advance(later, generations)
	return later
}

// jump moves w on to a far generation.
func (b *budget) jump(w *engine.World, generation int) error {
	const sliceCost = 200_000 // between two looks at the budget
	err := w.JumpUntil(generation-w.Generation(), func() bool {
		b.spend(sliceCost)
		return b.exhausted()
	})
	return cmp.Or(err, b.err())
}

// settle is engine.Settle.
func (b *budget) settle(w *engine.World, limit int) engine.Outcome {
	if b.exhausted() {
		return engine.Outcome{}
	}
	b.spend(settleCopies * copyCost * tiles(w))
	search := engine.Search{Limit: limit, Each: func(later *engine.World) bool {
		b.spend(forecastCost(later))
		return !b.exhausted()
	}}
	result, _ := search.Run(w) // as in advance
	return result.Outcome
}

// settleCopies is about how often a forecast copies its world, to start and to prove a cycle.
const settleCopies = 8

// census is census.Of.
func (b *budget) census(w *engine.World) []census.Tally {
	b.spend(censusCost * w.Population())
	if b.exhausted() {
		return nil
	}
	return census.Of(w)
}

// stepCost returns the cost of the step that w has just taken.
func stepCost(w *engine.World) int {
	births, deaths := w.Turnover()
	return min(idleTileCost*tiles(w)+changeCost*(births+deaths), busyTileCost*tiles(w))
}

// forecastCost is stepCost for the world of a forecast.
func forecastCost(w *engine.World) int { return stepCost(w) + fingerprintCost*tiles(w) }

// tiles returns how many tiles w holds, and at least 1.
func tiles(w *engine.World) int { return max(w.Bytes()/(engine.MaxBytes/engine.MaxTiles), 1) }
