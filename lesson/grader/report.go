package grader

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// The IDs of mistakes that are not in a program's rule or border. Package explain has the others.
const (
	WrongEdge   = "wrong-edge"
	SwappedAxes = "swapped-axes"
	Crash       = "crash"
	Timeout     = "timeout"
	Unreadable  = "unreadable"
)

// Report is the verdict on a program.
type Report struct {
	Passed  bool
	Edge    engine.Edge // the program's own on a pass, and otherwise that of Board
	Mistake string      // an ID, or empty unless one mistake explains every board

	Headline phrase.Phrase
	Advice   []phrase.Phrase // paragraphs that name each mistake, and say where to look

	// On a failure: a board that goes wrong, the generation after it, and the program's answer, if it gave one.
	// There is no board if a script fails before its step can be called.
	Board, Due, Got *engine.World
	// Where there is an answer: the wrong square to explain.
	Square engine.Point
	// What the program wrote while it had Board, not yet safe to show. Stdout is set only if it could not be read.
	Stdout, Stderr string
}

// Why explains the wrong square of an answer, with the names that a view of Board gives its squares.
func (r Report) Why(view *scene.Board) phrase.Rich {
	yours := text.YoursEmpty
	if r.Got.Alive(r.Square) {
		yours = text.YoursLives
	}
	return phrase.RichSentences(explain.WhyOn(view, r.Square), yours)
}

func passed(edge engine.Edge, boards int) Report {
	return Report{
		Passed:   true,
		Edge:     edge,
		Headline: text.CheckPassed.With(boards),
		Advice:   []phrase.Phrase{text.CheckEdgeIs.With(text.EdgeMeanings[edge])},
	}
}

// failure returns a report that shows an attempt. If that has no answer, it also says what happened instead.
func failure(a attempt, edge engine.Edge) Report {
	board := under(edge, a.board)
	r := Report{Edge: edge, Headline: text.CheckNotYet, Board: board, Due: board.After(1), Got: a.answer, Stderr: a.Stderr}
	if a.unanswered() {
		r.describeFault(a)
	} else {
		r.Square = a.wrongSquares(edge)[0]
	}
	return r
}

func (c *checker) reportModel(model explain.Model, shown attempt) Report {
	r := failure(shown, c.edgeOr(model.Edge()))
	r.Mistake = model.MistakeID()
	if len(model.Bugs()) == 0 {
		r.Mistake = WrongEdge
	}
	if r.Mistake == explain.Unchanged {
		r.Headline = text.CheckStarted
	}
	// The rule's bug is named first, so explain a square that it is to blame for, if there is one.
	mended := model.Mended().Next(r.Board)
	for _, square := range shown.wrongSquares(r.Edge) {
		if mended.Alive(square) == r.Due.Alive(square) {
			r.Square = square
			break
		}
	}
	r.Advice = c.findings(model)
	return r
}

func (c *checker) reportSwapped(model explain.Model, failing attempts) Report {
	edge := c.edgeOr(model.Edge())
	r := failure(failing.smallest(edge), edge)
	r.Mistake = ""
	if len(model.Bugs()) == 0 {
		r.Mistake = SwappedAxes
	}
	r.Advice = append([]phrase.Phrase{text.BugSwappedAxes}, c.findings(model)...)
	return r
}

// findings words all that is wrong with a model.
func (c *checker) findings(model explain.Model) []phrase.Phrase {
	asked := c.edgeOr(model.Edge())
	otherEdge := model.ShowsEdge() && asked != model.Edge()
	bugs := model.Bugs()
	if otherEdge {
		bugs = model.RuleBugs() // an edge that has to go is not worth mending
	}
	var findings []phrase.Phrase
	for _, bug := range bugs {
		findings = append(findings, bug.Words)
	}
	if otherEdge {
		findings = append(findings, text.BugWrongEdge.With(text.EdgeMeanings[model.Edge()], text.EdgeMeanings[asked]))
	}
	return findings
}

// reportUnknown is for a program that answers every board, in a way that no known model does.
func (c *checker) reportUnknown() (Report, error) {
	edge := c.edgeOr(c.tried.nearestEdge())
	hint := c.tried.hint(edge)
	shown, err := c.shrink(c.tried.failing(edge).smallest(edge), edge)
	r := failure(shown, edge)
	r.Advice = []phrase.Phrase{hint}
	return r, err
}

// hint says what the wrong answers have in common.
func (all attempts) hint(edge engine.Edge) phrase.Phrase {
	wrong := all.failing(edge)
	onlyAtEdge := func(a attempt) bool {
		inside := a.board.Space().Rect().Inset(1)
		return !slices.ContainsFunc(a.wrongSquares(edge), func(square engine.Point) bool { return square.In(inside) })
	}
	switch {
	case all.every(attempt.repeatsOneRow):
		return text.HintSameRows
	case wrong.every(attempt.thin) && edge == engine.Wrap:
		return phrase.Sentences(text.HintThin, text.HintThinWrap)
	case wrong.every(attempt.thin):
		return text.HintThin
	case wrong.every(onlyAtEdge):
		return text.HintRing
	}
	return text.HintUnknown
}

func (a attempt) repeatsOneRow() bool {
	return len(slices.CompactFunc(Rows(a.answer), slices.Equal)) == 1
}
