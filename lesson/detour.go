package lesson

import (
	"fmt"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// Study returns a course of one page, which steps through a catalog entry with its counts showing.
func Study(e patterns.Entry) (Course, error) {
	board := Board{Pattern: e.ID}
	if w, region, _ := Showcase(e); e.Board == "" {
		if e.Kind != patterns.StillLife && e.Kind != patterns.Oscillator {
			region = w.Bounds().Inset(-1)
		}
		// Leave room around it, but let a small window show just the pattern, with its counts.
		size := region.Size().Add(engine.Pt(4, 4))
		board.Size, board.At = fmt.Sprintf("%dx%d", size.X, size.Y), &Square{w.Bounds().Min.Sub(region.Min).Add(engine.Pt(2, 2))}
		board.View = &Block{engine.Rect{Max: size}.Inset(2)}
		if board.Edge = engine.Infinite.String(); e.Kind == patterns.Spaceship {
			board.Edge, board.View = engine.Wrap.String(), nil
		}
	}
	page := &Page{Kind: Step, Board: board, Counts: FateCounts, Steps: maxLessonGeneration, Speed: 5, Say: text.StudyPage.With(e.Notice)}
	_, err := page.prepare(board, nil)
	return Course{{Title: e.Name, Pages: []*Page{page}}}, err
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
	page := &Page{Kind: Draw, Ask: text.PredictAsk, Reveal: text.PredictDone, worlds: []*engine.World{w}, start: w}
	return Course{{Title: text.PredictTitle, Pages: []*Page{page}}}, nil
}
