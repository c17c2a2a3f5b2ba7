package explain

import (
	"context"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// Ending says how a world turns out.
type Ending struct {
	Words    phrase.Phrase
	GaveUpAt int // if no end was found, the generation that was looked up to; else 0
}

// endingBudget bounds the work of FindEnding, as cells times generations.
const endingBudget = 50_000_000

// FindEnding runs a copy of w ahead.
func FindEnding(ctx context.Context, w *engine.World) Ending {
	l := NewLookahead(w)
	spent := 0
	for !l.done {
		l.Step()
		populations := l.populations[0]
		spent += populations[len(populations)-1]
		if spent > endingBudget || ctx.Err() != nil {
			l.done = true
		}
	}
	ending := Ending{Words: l.Ending(0)}
	if _, found := l.Settles(0); !found {
		ending.GaveUpAt = l.Reached()
	}
	return ending
}
