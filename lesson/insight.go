package lesson

import (
	"context"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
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
	if _, steady := engine.Steady(o.populations[0]); steady || o.forecasts[0].Done() {
		return Fortune{Words: o.ending(0)}
	}
	return Fortune{o.ending(0), o.reached()}
}

// ObjectName names an object, or describes it by what it does.
func ObjectName(o patterns.Object) Phrase {
	switch {
	case o.Entry != nil:
		return o.Entry.Name
	case o.Ending == engine.Still:
		return text.OtherStill
	case o.Ending == engine.Oscillates:
		return text.OtherOscillator.With(o.Period)
	case o.Ending == engine.Travels:
		return text.OtherSpaceship.With(o.Period)
	}
	return text.StillChanging
}

// CensusWords lists a census in one line.
func CensusWords(census []patterns.Tally) Phrase {
	var items []Phrase
	for _, tally := range census {
		items = append(items, text.TallyOf.With(ObjectName(tally.Object), phrase.Number(tally.Count)))
	}
	return phrase.List(items...)
}

// largestPrediction is the most squares, with their margin, that two boards side by side can show.
var largestPrediction = engine.Pt(12, 12)

// Prediction returns a course of one page, on which the learner draws the generation after w.
func Prediction(w *engine.World) (Course, error) {
	small := engine.Rect{Max: largestPrediction}
	switch near := w.Bounds().Inset(-1); {
	case w.Empty():
		return nil, text.PredictEmpty.Err()
	case w.Space().Bounded() && w.Space().Rect().In(small):
		w = w.Clone()
	case near.Sub(near.Min).In(small) && near.In(w.Space().Rect().Inset(1)):
		// Away from the edge, any board will do, and a small one has letters to name its squares.
		w, _ = patterns.Placement{Size: new(near.Size().Add(engine.Pt(2, 2)))}.Apply(patterns.Shape(w)) // made to fit
	default:
		return nil, text.PredictTooLarge.Err()
	}
	page := &Page{Kind: Draw, Ask: text.PredictAsk, Reveal: text.PredictDone, worlds: []*engine.World{w}, frame: w.Space()}
	return Course{{Title: text.PredictTitle, Pages: []*Page{page}}}, nil
}
