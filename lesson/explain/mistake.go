package explain

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Mistake is a wrong way to work out the next generation of Life.
type Mistake struct {
	ID         string
	If         phrase.Phrase // follows "this is what you would get if"
	Cure       Cure
	SmallBoard string // cells on which only this mistake gives this wrong answer

	step func(*engine.World) *engine.World
}

// Mistakes lists the ones that beginners make.
var Mistakes = []Mistake{
	{"in-place", text.IfInPlace, allAtOnce, "OOO", inPlace},
	{"births-first", text.IfBirthsFirst, allAtOnce, "OOO", underRules(onlyBirths, onlyDeaths)},
	{"only-three", text.IfOnlyThree, twoIsEnough, "OOO", underRules("B3/S3")},
	{"deaths-first", text.IfDeathsFirst, allAtOnce, "OOO/O..", underRules(onlyDeaths, onlyBirths)},
	{"born-on-more", text.IfBornOnMore, exactlyThree, "OOO/O..", underRules("B345678/S23")},
	{"counts-itself", text.IfSelfCounted, notItself, "OO.O", underRules("B3/S12")},
	{"no-diagonals", text.IfNoDiagonals, cornersToo, "OO/O.", withoutDiagonals},
	{"no-births", text.IfNoBirths, emptySquaresToo, "OO/O.", underRules(onlyDeaths)},
	{"born-on-two", text.IfBornOnTwo, exactlyThree, "OO", underRules("B23/S23")},
	{"no-crowding", text.IfNoCrowding, crowdingKills, "OOO/OO.", underRules("B3/S2345678")},
	{"no-loneliness", text.IfNoLoneliness, lonelinessKills, "O", underRules("B3/S0123")},
}

// The two halves of Life.
const (
	onlyBirths = "B3/S012345678"
	onlyDeaths = "B/S23"
)

// Cure is the idea that puts a mistake right. Several mistakes can share one.
type Cure uint8

const (
	allAtOnce Cure = iota
	twoIsEnough
	exactlyThree
	notItself
	cornersToo
	emptySquaresToo
	crowdingKills
	lonelinessKills
)

var cureWords = [...]phrase.Phrase{
	allAtOnce:       text.CureAllAtOnce,
	twoIsEnough:     text.CureOnlyThree,
	exactlyThree:    text.CureExactly,
	notItself:       text.CureSelf,
	cornersToo:      text.CureDiagonals,
	emptySquaresToo: text.CureBirths,
	crowdingKills:   text.CureCrowding,
	lonelinessKills: text.CureLoneliness,
}

// Words says the cure in a sentence.
func (c Cure) Words() phrase.Phrase { return cureWords[c] }

func (m Mistake) String() string { return m.ID }

// UnmarshalText reads the ID of a mistake.
func (m *Mistake) UnmarshalText(id []byte) (err error) {
	*m, err = phrase.Pick(string(id), Mistakes...)
	return err
}

// Next returns what the mistake makes of the generation after w.
func (m Mistake) Next(w *engine.World) *engine.World {
	next := m.step(w).WithRule(w.Rule())
	next.SetGeneration(w.Generation() + 1)
	return next
}

// underRules takes one step under each rule in turn.
func underRules(notations ...string) func(*engine.World) *engine.World {
	return func(w *engine.World) *engine.World {
		for _, notation := range notations {
			rule, err := engine.ParseRule(notation)
			if err != nil {
				panic(err)
			}
			w = w.WithRule(rule).After(1)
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
	judgeEach(w, next, func(square engine.Point) []engine.Point {
		diagonal := func(p engine.Point) bool { return p.X != square.X && p.Y != square.Y }
		return slices.DeleteFunc(w.LiveNeighbors(square), diagonal)
	})
	return next
}

// judgeEach writes the fate of each square of w into next, in reading order.
func judgeEach(w, next *engine.World, neighbors func(engine.Point) []engine.Point) {
	for square := range engine.Squares(scene.NewBoard(w).Region) {
		fate := w.Rule().Judge(w.Alive(square), len(neighbors(square)), w.Space().OnRing(square)).Fate
		_ = next.Set(square, fate == engine.Survives || fate == engine.Born) // the square is on the board
	}
}
