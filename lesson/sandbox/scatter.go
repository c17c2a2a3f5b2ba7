package sandbox

import (
	"context"
	"math/rand/v2"

	"lifelesson/engine"
	"lifelesson/lesson/text"
)

// Scatter refills a block of w at random. The same seed always gives the same cells.
func Scatter(ctx context.Context, w *engine.World, block engine.Rect, percent int, seed uint64) error {
	if float64(block.Dx())*float64(block.Dy()) > engine.MaxSide*engine.MaxSide {
		return text.FillTooLarge.Err()
	}
	random := rand.New(rand.NewPCG(seed, 0))
	w.Erase(block)
	for y := block.Min.Y; y < block.Max.Y && ctx.Err() == nil; y++ {
		for x := block.Min.X; x < block.Max.X; x += 64 {
			strip := engine.Strip{At: engine.Pt(x, y)}
			for i := range min(64, block.Max.X-x) {
				strip.Bits |= (random.Uint64N(100) - uint64(percent)) >> 63 << i
			}
			if err := w.Add(strip); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}
