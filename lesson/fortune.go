package lesson

import (
	"context"

	"lifelesson/engine"
)

// Fortune says how a world turns out. If it found no end, Until is how far it looked.
type Fortune struct {
	Words Phrase
	Until int
}

// fortuneCells bounds a fortune's work, as cells times generations.
const fortuneCells = 50_000_000

// TellFortune runs a copy of w ahead.
func TellFortune(ctx context.Context, w *engine.World) Fortune {
	o := newOutlook([]*engine.World{w})
	for cells := 0; !o.done; {
		o.step()
		cells += o.populations[0][len(o.populations[0])-1]
		o.done = o.done || cells > fortuneCells || ctx.Err() != nil
	}
	if _, ok := o.settles(0); ok {
		return Fortune{Words: o.ending(0)}
	}
	return Fortune{o.ending(0), o.reached()}
}
