package course

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/learner"
)

// judgedTry is a first try at a practice board, and what the board makes of it.
type judgedTry struct {
	learner.Try

	verdict  learner.Verdict
	mistakes []string
}

// judgedTries is those under one edge.
type judgedTries []judgedTry

// judgeTries leaves out any try at a position that has no board.
func judgeTries(edge engine.Edge, practice learner.Practice) (judged judgedTries) {
	for _, try := range slices.Concat(practice.Proof, practice.Tries) {
		board, position := explain.PracticeBoard(edge, try.Seed, try.Position)
		if position != try.Position {
			continue
		}
		one := judgedTry{Try: try, verdict: learner.Wrong}
		if len(try.Squares) > 0 { // asking for the answer shows no mistake
			page := Page{kind: Predict{}, worlds: []*engine.World{board}}
			one.verdict, one.mistakes = page.Judge(learner.Answer{Squares: try.Squares})
		}
		judged = append(judged, one)
	}
	return judged
}

// prove reports whether enough boards that follow one another in a series were right, with no peek. So leaving a wrong
// try out of a record earns nothing.
func (tries judgedTries) prove(edge engine.Edge) bool {
	flawless := func(seed uint64, position int) bool {
		return slices.ContainsFunc(tries, func(try judgedTry) bool {
			return try.Seed == seed && try.Position == position && try.verdict == learner.Right && !try.Peeked
		})
	}
	for _, first := range tries {
		position := first.Position
		for run := 1; flawless(first.Seed, position); run++ {
			if run == learner.BoardsToProve {
				return true
			}
			_, position = explain.PracticeBoard(edge, first.Seed, position+1)
		}
	}
	return false
}

// verdictOn returns the verdict on the try that an answer was, or none.
func (tries judgedTries) verdictOn(answer learner.Answer) learner.Verdict {
	i := slices.IndexFunc(tries, func(try judgedTry) bool { return slices.Equal(try.Squares, answer.Squares) })
	if i < 0 {
		return ""
	}
	return tries[i].verdict
}

func (tries judgedTries) mistakes() (all learner.Set) {
	for _, try := range tries {
		all = append(all, try.mistakes...)
	}
	return all
}
