package explain

import (
	"cmp"
	"iter"
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// Mistake is a wrong way to work out the next generation of Life.
type Mistake struct {
	ID         string
	If         phrase.Phrase // follows "this is what you would get if"
	Cure       Cure
	SmallBoard string // cells on which only this mistake gives this wrong answer

	spoil func(*method)
}

// Mistakes lists the ones that beginners make in applying the rule.
var Mistakes = []Mistake{
	{"in-place", text.IfInPlace, allAtOnce, "OOO", func(m *method) { m.order = inPlace }},
	{"births-first", text.IfBirthsFirst, allAtOnce, "OOO", func(m *method) { m.order = birthsFirst }},
	{"only-three", text.IfOnlyThree, twoIsEnough, "OOO", func(m *method) { m.rule.Survival &= 1 << 3 }},
	{"deaths-first", text.IfDeathsFirst, allAtOnce, "OOO/O..", func(m *method) { m.order = deathsFirst }},
	{"born-on-more", text.IfBornOnMore, exactlyThree, "OOO/O..", func(m *method) { m.rule.Birth |= fourOrMore }},
	{"counts-itself", text.IfSelfCounted, notItself, "OO.O", func(m *method) { m.countsItself = true }},
	{"no-diagonals", text.IfNoDiagonals, cornersToo, "OO/O.", func(m *method) { m.skips = corners }},
	{"no-births", text.IfNoBirths, emptySquaresToo, "OO/O.", func(m *method) { m.rule.Birth = 0 }},
	{"born-on-two", text.IfBornOnTwo, exactlyThree, "OO", func(m *method) { m.rule.Birth |= 1 << 2 }},
	{"no-crowding", text.IfNoCrowding, crowdingKills, "OOO/OO.", func(m *method) { m.rule.Survival |= fourOrMore }},
	{"no-loneliness", text.IfNoLoneliness, lonelinessKills, "O", func(m *method) { m.rule.Survival |= 1<<0 | 1<<1 }},
}

const fourOrMore = everyCount &^ (1<<4 - 1)

// cellsStay lists the ways to think that the old cells stay: they need no drawing, none dies, or nothing changes at all.
var cellsStay = []Mistake{
	{"no-survivors", text.IfNoSurvivors, drawSurvivors, "OO./OO./..O", func(m *method) { m.rule.Survival = 0 }},
	{"no-deaths", text.IfNoDeaths, othersDie, "OO../OOOO", func(m *method) { m.rule.Survival = everyCount }},
	{"no-change", text.IfNoChange, countEach, "OOO/..O", func(m *method) { m.rule = engine.Rule{Survival: everyCount} }},
}

var noWrap = Mistake{"no-wrap", text.IfNoWrap, acrossTheEdge, "", func(m *method) { m.noWrap = true }}

// cellsMove is a Diagnosis that is Moved. It is no method, and so has no Next.
var cellsMove = Mistake{ID: "cells-move", If: text.SlidTheShape, Cure: neverMove, SmallBoard: "OOO"}

// DrawingMistake returns the mistake that Diagnosis.MistakeIDs calls by an ID.
func DrawingMistake(id string) (mistake Mistake, known bool) {
	all := append(MistakesUnder(engine.Wrap), cellsMove)
	i := slices.IndexFunc(all, func(m Mistake) bool { return m.ID == id })
	if i < 0 {
		return mistake, false
	}
	return all[i], true
}

// Board returns a board that shows the mistake: its small board or, for the one about edges, a row across an edge.
func (m Mistake) Board() *engine.World {
	placement := patterns.Placement{Size: new(engine.Pt(10, 10))}
	if m.SmallBoard == "" {
		placement = patterns.Placement{Size: new(engine.Pt(5, 5)), Edge: new(engine.Wrap), At: new(engine.Pt(0, 2))}
	}
	board, _ := placement.Apply(patterns.MustSketch(cmp.Or(m.SmallBoard, "OO..O"))) // every one fits
	return board
}

// MistakesUnder lists all that a drawing on a board with some edge is searched for.
func MistakesUnder(edge engine.Edge) []Mistake {
	return slices.Concat(cellsStay, ruleMistakesUnder(edge))
}

func ruleMistakesUnder(edge engine.Edge) []Mistake {
	if edge == engine.Wrap {
		return append(slices.Clip(Mistakes), noWrap)
	}
	return Mistakes
}

// PairsUnder lists the mistakes that can be made together: those that neither contradict nor hide each other.
func PairsUnder(edge engine.Edge) [][]Mistake {
	singles := MistakesUnder(edge)
	var pairs [][]Mistake
	for first, second := range pairsAmong(singles) {
		pairs = append(pairs, []Mistake{singles[first], singles[second]})
	}
	return pairs
}

// pairsAmong yields the indexes of each two mistakes that can be made together.
func pairsAmong(singles []Mistake) iter.Seq2[int, int] {
	known := map[method]bool{}
	for _, mistake := range singles {
		known[methodOf(engine.Life, mistake)] = true
	}
	return func(yield func(int, int) bool) {
		for i, first := range singles {
			for j := i + 1; j < len(singles); j++ {
				both := methodOf(engine.Life, first, singles[j])
				if both == methodOf(engine.Life, singles[j], first) && !known[both] && !yield(i, j) {
					return
				}
			}
		}
	}
}

// methodOf returns the way to apply a rule with some mistakes. What can then make no difference is left out, so that
// methods which always agree are equal.
func methodOf(rule engine.Rule, mistakes ...Mistake) method {
	m := method{rule: rule}
	for _, mistake := range mistakes {
		mistake.spoil(&m)
	}
	fixedSurvival := m.rule.Survival == 0 || m.rule.Survival == everyCount
	m.countsItself = m.countsItself && !fixedSurvival
	if m.order != inPlace && (m.rule.Birth == 0 || m.rule.Survival == everyCount) {
		m.order = afterCounting
	}
	return m
}

// partOf reports whether whoever makes some mistakes makes this one.
func (m Mistake) partOf(mistakes []Mistake) bool {
	return methodOf(engine.Life, append(slices.Clip(mistakes), m)...) == methodOf(engine.Life, mistakes...)
}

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
	drawSurvivors
	othersDie
	countEach
	acrossTheEdge
	neverMove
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
	drawSurvivors:   text.CureSurvivors,
	othersDie:       text.CureDeaths,
	countEach:       text.CureNoChange,
	acrossTheEdge:   text.CureWrap,
	neverMove:       text.CureMoved,
}

// Cures says how to put some mistakes right. A cure that several share is said once.
func Cures(mistakes []Mistake) phrase.Phrase {
	var sentences []phrase.Phrase
	for _, mistake := range mistakes {
		if words := cureWords[mistake.Cure]; !slices.Contains(sentences, words) {
			sentences = append(sentences, words)
		}
	}
	return phrase.Sentences(sentences...)
}

func (m Mistake) String() string { return m.ID }

// UnmarshalText reads the ID of a mistake.
func (m *Mistake) UnmarshalText(id []byte) (err error) {
	*m, err = phrase.Pick(string(id), Mistakes...)
	return err
}

// Next returns what the mistake makes of the generation after w.
func (m Mistake) Next(w *engine.World) *engine.World {
	next := w.Blank()
	next.SetGeneration(w.Generation() + 1)
	return methodOf(w.Rule(), m).next(gridOf(w)).into(next)
}
