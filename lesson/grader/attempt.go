package grader

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/patterns/format"
)

// attempt is what a program did with one board.
type attempt struct {
	Run
	limit   time.Duration
	board   *engine.World
	answer  *engine.World // nil if there is none of the board's size
	turned  *engine.World // the answer with its rows as columns, if that has the board's size
	readErr error
}

// read returns the attempt with the answer that is in its output, if it finished. Unless it is empty, alive names the
// live mark.
func (a attempt) read(alive string) attempt {
	a.answer = nil
	a.turned = nil
	if a.Ending != Finished || a.fault != nil {
		return a
	}
	size := sizeOf(a.board)
	cells, err := format.ReadGrid(a.Stdout, size, alive)
	if err != nil && alive != "" && !strings.Contains(a.Stdout, alive) { // blanks in a frame may not show their size
		cells = engine.Plane(engine.Life)
		err = nil
	}
	a.readErr = err
	if err == nil {
		a.answer = newBoard(size, engine.Bounded, cells.Alive)
	}
	other, isOther := errors.AsType[*format.SizeError](err)
	switch {
	case isOther && other.Found == swapped(size):
		cells = other.Cells
	case err != nil || !a.square():
		return a
	}
	a.turned = newBoard(size, engine.Bounded, func(square engine.Point) bool { return cells.Alive(swapped(square)) })
	return a
}

func (a attempt) square() bool { return sizeOf(a.board).X == sizeOf(a.board).Y }

func (a attempt) thin() bool { return explain.Thin(sizeOf(a.board)) }

func (a attempt) unanswered() bool { return a.answer == nil }

func (a attempt) endless() bool { return a.Ending == TimedOut || a.Ending == Flooded }

// gave reports whether the answer has the same cells as another board.
func (a attempt) gave(other *engine.World) bool {
	return a.answer != nil && len(engine.Differences(a.answer, other)) == 0
}

// wrongSquares returns where an answer is not Life's under an edge.
func (a attempt) wrongSquares(edge engine.Edge) []engine.Point {
	return engine.Differences(under(edge, a.board).After(1), a.answer)
}

func (a attempt) ringIsEmpty() bool {
	return a.unanswered() || a.answer.Bounds().In(a.board.Space().Rect().Inset(1))
}

// attempts are those of one program.
type attempts []attempt

func (all attempts) where(keep func(attempt) bool) attempts {
	return slices.DeleteFunc(slices.Clone(all), func(a attempt) bool { return !keep(a) })
}

func (all attempts) every(holds func(attempt) bool) bool { return len(all.where(holds)) == len(all) }

// failing returns those that have no answer, or a wrong one under an edge.
func (all attempts) failing(edge engine.Edge) attempts {
	return all.where(func(a attempt) bool { return a.unanswered() || len(a.wrongSquares(edge)) > 0 })
}

// diagnose returns the model that explains one board of each attempt, if none of those is missing.
func (all attempts) diagnose(answerOf func(attempt) *engine.World) (explain.Model, bool) {
	var trials []explain.Trial
	for _, a := range all {
		if answerOf(a) == nil {
			return explain.Model{}, false
		}
		trials = append(trials, explain.Trial{Board: a.board, Answer: answerOf(a)})
	}
	return explain.DiagnoseProgram(trials)
}

func asPrinted(a attempt) *engine.World { return a.answer }

func asTurned(a attempt) *engine.World { return a.turned }

// nearestEdge returns the edge under which the fewest squares are wrong.
func (all attempts) nearestEdge() engine.Edge {
	wrong := map[engine.Edge]int{}
	for _, a := range all.where(func(a attempt) bool { return !a.unanswered() }) {
		for _, edge := range Edges {
			wrong[edge] += len(a.wrongSquares(edge))
		}
	}
	likeliestFirst := []engine.Edge{engine.Bounded, engine.Wrap, engine.Dead}
	if !all.every(attempt.ringIsEmpty) { // whatever else is wrong, this program was not meant to have a dead edge
		likeliestFirst = []engine.Edge{engine.Bounded, engine.Wrap}
	}
	return slices.MinFunc(likeliestFirst, func(a, b engine.Edge) int { return wrong[a] - wrong[b] })
}

// smallest returns the attempt with the fewest squares, and then cells. There must be one. Except under the bounded
// edge, it is thin only if they all are.
func (all attempts) smallest(edge engine.Edge) attempt {
	if edge != engine.Bounded && !all.every(attempt.thin) {
		all = all.where(func(a attempt) bool { return !a.thin() })
	}
	area := func(a attempt) int { return sizeOf(a.board).X * sizeOf(a.board).Y }
	return slices.MinFunc(all, func(a, b attempt) int {
		return cmp.Or(area(a)-area(b), a.board.Population()-b.board.Population())
	})
}
