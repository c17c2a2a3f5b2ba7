package course

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/census"
	"lifelesson/patterns/phrase"
)

// Fact is a question about a page's board that the engine can answer, such as "neighbors D4".
// A number after the name picks a later generation, and an edge picks that world.
type Fact struct {
	name       factName
	square     engine.Point
	generation int
	edge       *engine.Edge
}

type factName string

func (n factName) String() string { return string(n) }

const (
	neighborsFact  factName = "neighbors"
	fateFact       factName = "fate"
	aroundFact     factName = "around"
	birthsFact     factName = "births"
	deathsFact     factName = "deaths"
	survivorsFact  factName = "survivors"
	populationFact factName = "population"
	outcomeFact    factName = "outcome"
	periodFact     factName = "period"
	lifespanFact   factName = "lifespan"
	homeFact       factName = "home"
	partingFact    factName = "parting"
	crashFact      factName = "crash"
	originalsFact  factName = "originals"
	glidersFact    factName = "gliders"
)

var (
	factNames = []factName{
		neighborsFact, fateFact, aroundFact, birthsFact, deathsFact, survivorsFact, populationFact,
		outcomeFact, periodFact, lifespanFact, homeFact, partingFact, crashFact, originalsFact, glidersFact,
	}
	factsOfASquare = []factName{neighborsFact, fateFact, aroundFact}
	factsOfAFate   = map[factName]engine.Fate{birthsFact: engine.Born, deathsFact: engine.Dies, survivorsFact: engine.Survives}
)

// Value is the answer to a fact, as a lesson file writes it. A number may come with or without quotes.
type Value string

// never is the value of a generation that does not come within the horizon.
const never Value = "never"

// UnmarshalText reads a value.
func (v *Value) UnmarshalText(value []byte) error {
	*v = Value(value)
	return nil
}

func number(n int) Value { return Value(strconv.Itoa(n)) }

// UnmarshalText reads a fact.
func (f *Fact) UnmarshalText(words []byte) (err error) {
	name, rest, _ := strings.Cut(strings.TrimSpace(string(words)), " ")
	f.name, err = phrase.Pick(name, factNames...)
	if err != nil {
		return err
	}
	hasSquare := false
	for word := range strings.FieldsSeq(rest) {
		if generation, err := strconv.Atoi(word); err == nil {
			f.generation = generation
			continue
		}
		if edge, err := patterns.ParseEdge(word); err == nil {
			f.edge = &edge
			continue
		}
		f.square, err = ParseSquare(word)
		if err != nil {
			return err
		}
		hasSquare = true
	}
	if !hasSquare && slices.Contains(factsOfASquare, f.name) {
		return text.NeedsSquare.With(f.name).Err()
	}
	return checkGeneration(f.generation)
}

// is reports whether there is a fact, and it has some name.
func (f *Fact) is(name factName) bool { return f != nil && f.name == name }

// world returns a copy of the world that the fact is about, at the fact's generation.
func (f *Fact) world(page *Page) *engine.World {
	w := page.World()
	if f.edge != nil {
		w = page.Board.under(*f.edge, page.start)
	}
	return w.After(f.generation - w.Generation())
}

// findsSquares reports whether the fact counts squares that a learner could point at.
func (f *Fact) findsSquares() bool {
	_, ofAFate := factsOfAFate[f.name]
	return ofAFate || f.name == aroundFact
}

// squares returns the squares that the fact counts.
func (f *Fact) squares(page *Page) []engine.Point {
	w := f.world(page)
	if f.name == aroundFact {
		return w.Space().Neighbors(f.square)
	}
	var squares []engine.Point
	for cell := range w.Fates() {
		if cell.Fate == factsOfAFate[f.name] {
			squares = append(squares, cell.At)
		}
	}
	return squares
}

// value returns the engine's answer.
func (f *Fact) value(page *Page) Value {
	w := f.world(page)
	switch f.name {
	case neighborsFact:
		return number(w.Inspect(f.square).Neighbors)
	case fateFact:
		return Value(w.Inspect(f.square).Fate.String())
	case aroundFact, birthsFact, deathsFact, survivorsFact:
		return number(len(f.squares(page)))
	case populationFact:
		return number(w.Population())
	case outcomeFact:
		return Value(engine.Settle(w, explain.Horizon).Ending.String())
	case periodFact:
		return number(engine.Settle(w, explain.Horizon).Period)
	case lifespanFact:
		return lifespan(w)
	case homeFact:
		return firstWhen(w.After(1), w, func(later, _ *engine.World) bool { return later.Equal(w) })
	case partingFact:
		return firstWhen(page.World(), page.worlds[len(page.worlds)-1], func(a, b *engine.World) bool { return !a.Equal(b) })
	case crashFact:
		return firstWhen(w, patterns.WithEdge(w, engine.Infinite), meetAcrossEdge)
	case originalsFact:
		return number(len(originals(page.World(), w.Generation())))
	case glidersFact:
		return number(gliders(w.After(explain.Horizon)))
	}
	panic("course: no answer to the fact " + f.name)
}

// lifespan returns the generation at which a world dies out or settles.
func lifespan(w *engine.World) Value {
	ahead := explain.NewLookahead(w)
	for !ahead.Done() {
		ahead.Step()
	}
	if since, ok := ahead.Settles(0); ok {
		return number(since)
	}
	return never
}

// firstWhen steps copies of two worlds together, and returns the first one's generation when something holds of them.
func firstWhen(a, b *engine.World, holds func(a, b *engine.World) bool) Value {
	a = a.Clone()
	b = b.Clone()
	for !holds(a, b) {
		if a.Generation() >= explain.Horizon {
			return never
		}
		if err := errors.Join(a.Step(), b.Step()); err != nil {
			return never
		}
	}
	return number(a.Generation())
}

// meetAcrossEdge reports whether the next step tells a wrapping world from the plane, folded up.
func meetAcrossEdge(wrapped, plane *engine.World) bool {
	return !plane.After(1).Matches(wrapped.After(1), engine.Point{})
}

func gliders(w *engine.World) int {
	for _, tally := range census.Of(w) {
		if tally.ID() == "glider" {
			return tally.Count
		}
	}
	return 0
}

// originals returns the cells of start that stay alive, with no break, up to a generation.
func originals(start *engine.World, generation int) []engine.Point {
	cells := slices.Collect(start.Cells())
	w := start
	for len(cells) > 0 && w.Generation() < min(generation, maxGeneration) {
		w = w.After(1)
		cells = slices.DeleteFunc(cells, func(cell engine.Point) bool { return !w.Alive(cell) })
	}
	return cells
}
