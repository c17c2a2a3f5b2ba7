package grader

import (
	"cmp"
	"maps"
	"slices"

	"lifelesson/lesson/explain"
	"lifelesson/patterns/format"
)

// One board cannot show whether ⬛ or ⬜, or X or O, is the live mark. A program's answers together do.

// likelyMarks returns those in the output that could stand for a cell, commonest first.
func (all attempts) likelyMarks() []string {
	const most = 3 // two, and one in a frame or a title
	counts := map[string]int{}
	for _, a := range all {
		for _, r := range a.Stdout {
			if format.CanBeAlive(r) {
				counts[string(r)]++
			}
		}
	}
	marks := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	return marks[:min(len(marks), most)]
}

// illegible reports whether an attempt has no answer, whichever of the program's marks is alive.
func (c *checker) illegible(a attempt) bool {
	reads := func(mark string) bool { return !a.read(mark).unanswered() }
	return a.unanswered() && !slices.ContainsFunc(c.tried.likelyMarks(), reads)
}

// learnMarks reads the answers again with another live mark, if that makes more sense of them.
func (c *checker) learnMarks() {
	least := c.tried.strangeness()
	for _, mark := range c.tried.likelyMarks() {
		if least == 0 {
			return
		}
		var reread attempts
		for _, a := range c.tried {
			reread = append(reread, a.read(mark))
		}
		if strangeness := reread.strangeness(); strangeness < least {
			least = strangeness
			c.tried = reread
			c.alive = mark
		}
	}
}

// strangeness is 0 for answers that named mistakes, or none, explain, and else how many squares are wrong or missing.
func (all attempts) strangeness() int {
	unnamed := func(bug explain.Bug) bool { return bug.ID == "" } // a wrong table also explains marks read the wrong way
	if model, known := all.diagnose(asPrinted); known && !slices.ContainsFunc(model.Bugs(), unnamed) {
		return 0
	}
	edge := all.nearestEdge()
	squares := 0
	for _, a := range all {
		if a.unanswered() {
			squares += sizeOf(a.board).X * sizeOf(a.board).Y
		} else {
			squares += len(a.wrongSquares(edge))
		}
	}
	return squares
}
