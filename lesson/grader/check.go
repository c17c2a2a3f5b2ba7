package grader

import (
	"cmp"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Edges lists those that a program may keep to.
var Edges = []engine.Edge{engine.Dead, engine.Bounded, engine.Wrap}

const (
	defaultLimit      = 5 * time.Second
	defaultFirstLimit = 20 * time.Second // the first run may have to compile
)

// Options says what to ask of a program. The zero Options allows any edge, and the usual times.
type Options struct {
	Edge       engine.Edge   // one of Edges, or zero for any
	Limit      time.Duration // for each board
	FirstLimit time.Duration // for the first board
}

// Check runs a program once for each board, in turn, and judges its answers. The error is that of run.
func Check(run Runner, options Options) (Report, error) {
	c := checker{options: options, run: run}
	return c.check()
}

// checker is one check of one program.
type checker struct {
	options  Options
	run      Runner
	reworded map[phrase.Phrase]phrase.Phrase // sentences that do not suit this kind of program, and what to say instead
	tried    attempts
	alive    string // the mark that the program prints for a cell; empty while its looks decide
}

// check returns the verdict, in its final words.
func (c *checker) check() (Report, error) {
	r, err := c.judge()
	r.Headline = cmp.Or(c.reworded[r.Headline], r.Headline)
	for i, advice := range r.Advice {
		r.Advice[i] = cmp.Or(c.reworded[advice], advice)
		if i > 0 {
			r.Advice[i] = text.BugAlso.With(r.Advice[i])
		}
	}
	return r, err
}

func (c *checker) judge() (Report, error) {
	for _, rows := range boards {
		a, err := c.try(boardOf(rows))
		if err != nil {
			return Report{}, err
		}
		// After a fault on an oblong, the other oblongs show whether the axes are swapped.
		if a.endless() || a.square() && c.illegible(a) {
			return c.reportFault(a), nil
		}
	}
	c.learnMarks()
	model, known := c.tried.diagnose(asPrinted)
	if known && c.accepts(model) {
		return passed(model.Edge(), len(c.tried)), nil
	}
	if known {
		if report, confirmed, err := c.confirm(model); confirmed || err != nil {
			return report, err
		}
	}
	if report, found := c.findSwappedAxes(); found {
		return report, nil
	}
	if faults := c.tried.where(attempt.unanswered); len(faults) > 0 {
		return c.reportFault(faults.smallest(engine.Bounded)), nil
	}
	return c.reportUnknown()
}

// try runs the program on a board, and keeps the attempt.
func (c *checker) try(board *engine.World) (attempt, error) {
	a := attempt{board: board, limit: cmp.Or(c.options.Limit, defaultLimit)}
	if len(c.tried) == 0 {
		a.limit = cmp.Or(c.options.FirstLimit, defaultFirstLimit)
	}
	var err error
	a.Run, err = c.run(board, a.limit)
	a = a.read(c.alive)
	c.tried = append(c.tried, a)
	return a, err
}

// edgeOr returns the edge that was asked for, if one was.
func (c *checker) edgeOr(own engine.Edge) engine.Edge { return cmp.Or(c.options.Edge, own) }

func (c *checker) accepts(model explain.Model) bool {
	return len(model.Bugs()) == 0 && c.edgeOr(model.Edge()) == model.Edge()
}

// confirm runs the program on the smallest board that should show its model. It reports false if the program does
// something else there, for then that model does not explain every board.
func (c *checker) confirm(model explain.Model) (Report, bool, error) {
	edge := c.edgeOr(model.Edge())
	witness, found := model.Witness(edge)
	if !found {
		return c.reportModel(model, c.tried.failing(edge).smallest(edge)), true, nil
	}
	a, err := c.try(witness)
	if err != nil || !a.gave(model.Next(witness)) {
		return Report{}, false, err
	}
	return c.reportModel(model, a), true, nil
}

// findSwappedAxes looks for a program that prints its rows as columns, or that keeps to one model on the square
// boards, and strays from it on all the wide ones or all the tall ones.
func (c *checker) findSwappedAxes() (Report, bool) {
	oblongs := c.tried.where(func(a attempt) bool { return !a.square() })
	if model, known := c.tried.diagnose(asTurned); known {
		return c.reportSwapped(model, oblongs.failing(c.edgeOr(model.Edge()))), true
	}
	model, known := c.tried.where(attempt.square).diagnose(asPrinted)
	if !known {
		return Report{}, false
	}
	strays := func(a attempt) bool { return !a.gave(model.Next(a.board)) }
	wide := oblongs.where(func(a attempt) bool { return !a.thin() && sizeOf(a.board).X > sizeOf(a.board).Y })
	tall := oblongs.where(func(a attempt) bool { return !a.thin() && sizeOf(a.board).X < sizeOf(a.board).Y })
	shown := oblongs.where(strays).failing(c.edgeOr(model.Edge()))
	if len(shown) == 0 || !wide.every(strays) && !tall.every(strays) {
		return Report{}, false
	}
	return c.reportSwapped(model, shown), true
}
