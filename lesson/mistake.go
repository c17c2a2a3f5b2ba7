package lesson

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Mistake is a wrong way to work out the next generation of Life.
type Mistake struct {
	ID         string
	If, Cure   Phrase
	SmallBoard string // cells on which only this mistake gives this wrong answer
	apply      func(*engine.World) *engine.World
}

// Mistakes lists the ones that beginners make.
var Mistakes = []Mistake{
	{"in-place", text.IfInPlace, text.CureAllAtOnce, "OOO", inPlace},
	{"births-first", text.IfBirthsFirst, text.CureAllAtOnce, "OOO", underRules("B3/S012345678", "B/S23")},
	{"only-three", text.IfOnlyThree, text.CureOnlyThree, "OOO", underRules("B3/S3")},
	{"deaths-first", text.IfDeathsFirst, text.CureAllAtOnce, "OOO/O..", underRules("B/S23", "B3/S012345678")},
	{"born-on-more", text.IfBornOnMore, text.CureExactly, "OOO/O..", underRules("B345678/S23")},
	{"counts-itself", text.IfSelfCounted, text.CureSelf, "OO.O", underRules("B3/S12")},
	{"no-diagonals", text.IfNoDiagonals, text.CureDiagonals, "OO/O.", withoutDiagonals},
	{"no-births", text.IfNoBirths, text.CureBirths, "OO/O.", underRules("B/S23")},
	{"born-on-two", text.IfBornOnTwo, text.CureExactly, "OO", underRules("B23/S23")},
	{"no-crowding", text.IfNoCrowding, text.CureCrowding, "OOO/OO.", underRules("B3/S2345678")},
	{"no-loneliness", text.IfNoLoneliness, text.CureLoneliness, "O", underRules("B3/S0123")},
}

func (m Mistake) String() string { return m.ID }

// UnmarshalText reads the ID of a mistake.
func (m *Mistake) UnmarshalText(id []byte) (err error) {
	*m, err = phrase.Pick(string(id), Mistakes...)
	return err
}

// Next returns what the mistake makes of the generation after w.
func (m Mistake) Next(w *engine.World) *engine.World {
	next := m.apply(w).WithRule(w.Rule())
	next.SetGeneration(w.Generation() + 1)
	return next
}

// After returns a copy of a lesson's board, some generations on.
func After(w *engine.World, generations int) *engine.World {
	later := w.Clone()
	_ = later.Advance(generations) // a lesson's board is far below the size at which a step can fail
	return later
}

// underRules takes one step under each rule in turn.
func underRules(rules ...string) func(*engine.World) *engine.World {
	return func(w *engine.World) *engine.World {
		for _, notation := range rules {
			rule, err := engine.ParseRule(notation)
			if err != nil {
				panic(err)
			}
			w = After(w.WithRule(rule), 1)
		}
		return w
	}
}

func inPlace(w *engine.World) *engine.World {
	next := w.Clone()
	judgeEach(next, next, next.LiveNeighbors)
	return next
}

func withoutDiagonals(w *engine.World) *engine.World {
	next := w.Blank()
	judgeEach(w, next, func(p engine.Point) []engine.Point {
		return slices.DeleteFunc(w.LiveNeighbors(p), func(q engine.Point) bool { return q.X != p.X && q.Y != p.Y })
	})
	return next
}

// judgeEach writes the fate of each square of w into next, in reading order.
func judgeEach(w, next *engine.World, neighbors func(engine.Point) []engine.Point) {
	for p := range engine.Squares(NewPane(w).Region) {
		fate := w.Rule().Judge(w.Alive(p), len(neighbors(p)), w.Space().OnRing(p)).Fate
		_ = next.Set(p, fate == engine.Survives || fate == engine.Born) // p is on the board
	}
}
