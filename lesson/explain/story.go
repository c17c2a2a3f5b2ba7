package explain

import (
	"context"
	"math"

	"lifelesson/engine"
	"lifelesson/engine/particle"
	"lifelesson/lesson/text"
	"lifelesson/patterns/census"
	"lifelesson/patterns/phrase"
)

// largestCensus is the most cells that are looked through for objects while someone waits.
const largestCensus = 300_000

// Story says in a sentence what becomes of a design. It runs a copy of w ahead.
func Story(ctx context.Context, w *engine.World) phrase.Phrase {
	l, last := lookAhead(ctx, w)
	outcome := l.outcomes[0]
	since, settles := l.Settles(0)
	lived := text.Generations.Of(since - l.start)
	fired := Gliders(Objects(last)) - Gliders(Objects(w))
	switch {
	case outcome.Ending == engine.Extinct:
		return text.LivedAndDied.With(lived)
	case outcome.Ending != engine.Running && since == l.start:
		return nature(w, outcome)
	case !settles && fired > 0:
		return text.GoingAndFired.With(text.Generations.Of(l.Reached()-l.start), text.Gliders.Of(fired))
	case !settles:
		return text.StillGoing.With(text.Generations.Of(l.Reached() - l.start))
	case fired > 0:
		return text.LivedAndFired.With(lived, text.Gliders.Of(fired))
	case outcome.Ending == engine.Still:
		return text.LivedAndStopped.With(lived)
	case outcome.Ending == engine.Oscillates:
		return text.LivedAndRepeats.With(lived)
	case since == l.start:
		return text.KeepsItsSize
	}
	return text.LivedAndSettled.With(lived)
}

// nature describes a world that is in its last cycle from the start, and names it if it is one famous object.
func nature(w *engine.World, outcome engine.Outcome) phrase.Phrase {
	does := text.AsSentence.With(fromTheStart(outcome))
	if tallies := Objects(w); len(tallies) == 1 && tallies[0].Count == 1 && tallies[0].Entry != nil {
		return phrase.Sentences(does, text.KnownAs.With(tallies[0].Entry.Name))
	}
	return does
}

// Objects is the census of a world, or nothing if that would take too long or too much memory.
func Objects(w *engine.World) []census.Tally {
	if w.Population() > min(largestCensus, census.CellLimit(w)) {
		return nil
	}
	return census.Of(w)
}

// Gliders returns how many of them a census has.
func Gliders(tallies []census.Tally) int {
	for _, tally := range tallies {
		if tally.ID() == "glider" {
			return tally.Count
		}
	}
	return 0
}

// ParticleStory says what drives a world of particles most: its strongest force, between two colors if there is one.
func ParticleStory(w *particle.World) phrase.Phrase {
	strength := func(on, from int) float64 {
		if force := math.Abs(w.Force(on, from)); on == from || force == 0 {
			return force
		}
		return particle.MaxForce + math.Abs(w.Force(on, from))
	}
	var strongest engine.Point
	for pair := range engine.Squares(engine.Rect{Max: engine.Pt(w.Colors(), w.Colors())}) {
		if strength(pair.Y, pair.X) > strength(strongest.Y, strongest.X) {
			strongest = pair
		}
	}
	return text.AsSentence.With(ForceWords(w, strongest.Y, strongest.X).Capitalized())
}
