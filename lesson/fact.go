package lesson

import (
	"strconv"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/census"
	"lifelesson/patterns/phrase"
)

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
	glidersFact    factName = "gliders"
	originalsFact  factName = "originals"
)

var factNames = []factName{
	neighborsFact, fateFact, aroundFact, birthsFact, deathsFact, survivorsFact, populationFact,
	outcomeFact, periodFact, lifespanFact, homeFact, partingFact, crashFact, originalsFact, glidersFact,
}

// Fact is a question about a page's board that the engine can answer, such as "neighbors D4".
// A number after the name picks a later generation, and an edge picks that world.
type Fact struct {
	name       factName
	square     engine.Point
	generation int
	edge       *engine.Edge
}

// UnmarshalText reads a fact.
func (f *Fact) UnmarshalText(words []byte) (err error) {
	name, rest, _ := strings.Cut(strings.TrimSpace(string(words)), " ")
	if f.name, err = phrase.Pick(name, factNames...); err != nil {
		return err
	}
	hasSquare := false
	for word := range strings.FieldsSeq(rest) {
		if generation, err := strconv.Atoi(word); err == nil {
			f.generation = generation
		} else if edge, err := patterns.ParseEdge(word); err == nil {
			f.edge = &edge
		} else {
			var square Square
			if err := square.UnmarshalText([]byte(word)); err != nil {
				return err
			}
			f.square, hasSquare = square.at, true
		}
	}
	if !hasSquare && (f.name == neighborsFact || f.name == fateFact || f.name == aroundFact) {
		return text.NeedsSquare.With(f.name).Err()
	}
	return checkGeneration(f.generation)
}

// world returns the world that the fact is about, at the fact's generation.
func (f Fact) world(page *Page) *engine.World {
	w := page.World()
	if f.edge != nil {
		w = page.Board.under(*f.edge, page.start)
	}
	return After(w, f.generation-w.Generation())
}

var fateFacts = map[factName]engine.Fate{birthsFact: engine.Born, deathsFact: engine.Dies, survivorsFact: engine.Survives}

func (f Fact) findsSquares() bool {
	return f.name == aroundFact || fateFacts[f.name] != engine.StaysEmpty
}

func (f Fact) squares(page *Page) (squares []engine.Point) {
	w := f.world(page)
	if f.name == aroundFact {
		return w.Space().Neighbors(f.square)
	}
	for cell := range w.Fates() {
		if cell.Fate == fateFacts[f.name] {
			squares = append(squares, cell.At)
		}
	}
	return squares
}

// value returns the engine's answer, as a lesson file would write it.
func (f Fact) value(page *Page) string {
	switch w := f.world(page); f.name {
	case neighborsFact:
		return strconv.Itoa(w.Inspect(f.square).Neighbors)
	case fateFact:
		return w.Inspect(f.square).Fate.String()
	case populationFact:
		return strconv.Itoa(w.Population())
	case outcomeFact:
		return engine.Settle(w, horizon).Ending.String()
	case periodFact:
		return strconv.Itoa(engine.Settle(w, horizon).Period)
	case lifespanFact:
		return lifespan(w)
	case homeFact:
		return firstWhen(After(w, 1), w, func(later, _ *engine.World) bool { return later.Equal(w) })
	case partingFact:
		return firstWhen(page.World(), page.worlds[len(page.worlds)-1], func(a, b *engine.World) bool { return !a.Equal(b) })
	case crashFact:
		// Until its cells meet across the edge, a wrapping world is just the plane, folded.
		return firstWhen(w, withEdge(w, engine.Infinite), func(wrapped, plane *engine.World) bool {
			return !After(plane, 1).Matches(After(wrapped, 1), engine.Point{})
		})
	case glidersFact:
		gliders := 0
		for _, tally := range census.Of(After(w, horizon)) {
			if tally.ID() == "glider" {
				gliders = tally.Count
			}
		}
		return strconv.Itoa(gliders)
	case originalsFact:
		return strconv.Itoa(len(originals(page.World(), w.Generation())))
	default:
		return strconv.Itoa(len(f.squares(page)))
	}
}

// lifespan returns the generation at which a world dies out or settles.
func lifespan(w *engine.World) string {
	o := newOutlook([]*engine.World{w})
	for !o.done {
		o.step()
	}
	if since, ok := o.settles(0); ok {
		return strconv.Itoa(since)
	}
	return never
}

const never = "never"

// firstWhen steps copies of two worlds together, and returns the first one's generation when something holds of them.
func firstWhen(a, b *engine.World, holds func(a, b *engine.World) bool) string {
	a, b = a.Clone(), b.Clone()
	for !holds(a, b) {
		if a.Generation() >= horizon || a.Step() != nil || b.Step() != nil {
			return never
		}
	}
	return strconv.Itoa(a.Generation())
}
