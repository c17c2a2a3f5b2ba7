package explain

import (
	"context"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// Ending says how a world turns out. The zero Ending is one that is still being worked out.
type Ending struct {
	Words  phrase.Phrase
	Due    int  // the generation at which someone who watches has seen it happen: a cycle, once it has come round
	GaveUp bool // no end was found up to Due
}

// SeenBy reports whether someone who has watched up to a generation has seen the ending. Until then it is not told.
func (e Ending) SeenBy(generation int) bool { return !e.Words.Empty() && generation >= e.Due }

// endingBudget bounds the work of lookAhead, as cells times generations.
const endingBudget = 50_000_000

// FindEnding runs a copy of w ahead.
func FindEnding(ctx context.Context, w *engine.World) Ending {
	found, _ := lookAhead(ctx, w)
	return found.Ending(0)
}

// lookAhead runs a copy of w until it repeats, or the horizon or the budget is reached. It also returns that generation.
func lookAhead(ctx context.Context, w *engine.World) (Findings, *engine.World) {
	populations := []int{w.Population()}
	spent := 0
	search := engine.Search{Limit: Horizon, Each: func(later *engine.World) bool {
		population := later.Population()
		populations = append(populations, population)
		spent += population
		return spent <= endingBudget && ctx.Err() == nil
	}}
	result, _ := search.Run(w) // at a limit, what was found so far stands

	found := NothingFound(1, w.Generation())
	found.outcomes[0] = result.Outcome
	found.populations[0] = populations[:result.World.Generation()-found.start+1]
	found.done = true
	return found, result.World
}
