package freeplay

import (
	"cmp"
	"context"
	"math/rand/v2"

	"lifelesson/engine"
	"lifelesson/engine/parallel"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/text"
)

const defaultDensity = 30 // percent

func (f *Screen) askRandom() {
	block := f.blockToFill()
	dialog.AskNumber(f.host, text.DensityPrompt, defaultDensity, 1, 100, func(percent int) {
		dialog.AskSeed(f.host, text.SeedPrompt, func(seed uint64) { f.fill(block, percent, seed) })
	})
}

// blockToFill returns the selection if there is one, and else the board or, on the plane, the view.
func (f *Screen) blockToFill() engine.Rect {
	switch space := f.world().Space(); {
	case f.anchor != nil:
		return f.selection()
	case space.Edge == engine.Dead:
		return space.Rect().Inset(1)
	case space.HasSize():
		return space.Rect()
	}
	return f.viewport().region
}

func (f *Screen) fill(block engine.Rect, percent int, seed uint64) {
	board := f.player.Frozen()[0]
	job := func(ctx context.Context) (*engine.World, error) {
		w := board.World()
		return w, FillAtRandom(ctx, w, block, percent, seed)
	}
	screen.Await(f.host, job, func(w *engine.World) {
		title := text.RandomName.With(percent, seed)
		if f.anchor != nil {
			f.player.Draw(w)
		} else { // a board of its own, which leaves the drawing under it as it was
			w.SetGeneration(0)
			f.player.Open(w)
			f.setOwnTitle(title)
			f.player.Claim()
		}
		f.anchor = nil
		f.host.Notify(title)
	})
}

// FillAtRandom refills a block of w, with about percent of its squares alive. The same seed always gives the same cells.
func FillAtRandom(ctx context.Context, w *engine.World, block engine.Rect, percent int, seed uint64) error {
	if float64(block.Dx())*float64(block.Dy()) > engine.MaxSide*engine.MaxSide {
		return text.FillTooLarge.Err()
	}
	w.Erase(block)
	if w.IsTree() { // it takes cells far faster all together
		soup := w.Blank()
		return cmp.Or(FillAtRandom(ctx, soup, block, percent, seed), w.Paste(soup, engine.Point{}))
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for y := block.Min.Y; y < block.Max.Y && ctx.Err() == nil; y++ {
		parallel.Yield()
		for x := block.Min.X; x < block.Max.X; x += engine.TileSide {
			bits := randomBits(random, min(engine.TileSide, block.Max.X-x), percent)
			if err := w.Add(engine.Strip{At: engine.Pt(x, y), Bits: bits}); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// randomBits returns n bits, each set with a chance of percent.
func randomBits(random *rand.Rand, n, percent int) uint64 {
	var bits uint64
	for i := range n {
		var bit uint64
		if random.Uint64N(100) < uint64(percent) {
			bit = 1
		}
		bits |= bit << i
	}
	return bits
}
