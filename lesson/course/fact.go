package course

import (
	"slices"
	"strconv"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// Fact is a question about a page's board that the engine can answer, such as "neighbors D4".
// A number after the name picks a later generation, "jump" that of the page's jump, and an edge picks that world.
type Fact struct {
	name       factName
	square     engine.Point
	generation int
	jumped     bool
	edge       *engine.Edge

	world *engine.World // what reach returns, if that has been worked out ahead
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
		if word == "jump" {
			f.jumped = true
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
	if f.jumped && f.name != populationFact { // any other would go through all the cells
		return text.FactOfJump.Err()
	}
	return checkGeneration(f.generation)
}

// suits returns an error if there is a fact, and it is about a jump that a page does not have.
func (f *Fact) suits(page *Page) error {
	if f != nil && f.jumped && page.flight == nil {
		return text.FactOfJump.Err()
	}
	return nil
}

// is reports whether there is a fact, and it has some name.
func (f *Fact) is(name factName) bool { return f != nil && f.name == name }

// reach returns the world that the fact is about, at the fact's generation. Callers must not change it.
func (f *Fact) reach(page *Page, budget *budget) *engine.World {
	if f.world != nil {
		return f.world
	}
	if f.jumped && page.flight != nil {
		return page.flight().end()
	}
	w := page.World()
	if f.edge != nil {
		w = page.Board.under(*f.edge, page.start, budget)
	}
	return budget.after(w, f.generation-w.Generation())
}

// reached returns a copy of the fact that holds its world, so that opening the page takes no steps.
func (f *Fact) reached(page *Page, budget *budget) *Fact {
	ahead := *f
	ahead.world = nil
	ahead.world = ahead.reach(page, budget)
	return &ahead
}

// findsSquares reports whether the fact counts squares that a learner could point at.
func (f *Fact) findsSquares() bool {
	_, ofAFate := factsOfAFate[f.name]
	return ofAFate || f.name == aroundFact
}

// squares returns the squares that the fact counts.
func (f *Fact) squares(page *Page) []engine.Point {
	budget := page.budget()
	w := f.reach(page, budget)
	if f.name == aroundFact {
		return w.Space().Neighbors(f.square)
	}
	budget.spend(fateCost * w.Population())
	if budget.exhausted() {
		return nil
	}
	var squares []engine.Point
	for cell := range w.Fates() {
		if cell.Fate == factsOfAFate[f.name] {
			squares = append(squares, cell.At)
		}
	}
	return squares
}

// value returns the engine's answer. It means nothing if the page's budget has run out.
func (f *Fact) value(page *Page) Value {
	if f.findsSquares() {
		return number(len(f.squares(page)))
	}
	budget := page.budget()
	w := f.reach(page, budget)
	switch f.name {
	case neighborsFact:
		return number(w.Inspect(f.square).Neighbors)
	case fateFact:
		return Value(w.Inspect(f.square).Fate.String())
	case populationFact:
		return number(w.Population())
	case outcomeFact:
		return Value(budget.settle(w, explain.Horizon).Ending.String())
	case periodFact:
		return number(budget.settle(w, explain.Horizon).Period)
	case lifespanFact:
		return lifespan(w, budget)
	case homeFact:
		return firstWhen(w.After(1), w, budget, func(later, _ *engine.World) bool { return later.Equal(w) })
	case partingFact:
		last := page.worlds[len(page.worlds)-1]
		return firstWhen(page.World(), last, budget, func(a, b *engine.World) bool { return !a.Equal(b) })
	case crashFact:
		return crash(w, budget)
	case originalsFact:
		return number(len(originals(page.World(), w.Generation(), budget)))
	case glidersFact:
		return number(explain.Gliders(budget.census(budget.after(w, explain.Horizon))))
	default:
		panic("course: no answer to the fact " + f.name)
	}
}

// lifespan returns the generation at which a world dies out or settles.
func lifespan(w *engine.World, budget *budget) Value {
	ahead := explain.NewLookahead(w)
	twin := w.Clone() // shows what each step costs, since a lookahead keeps its own world hidden
	for !ahead.Done() && !budget.exhausted() {
		ahead.Step()
		budget.advance(twin, 1)
		budget.spend(forecastCost(twin))
	}
	if since, ok := ahead.Settles(0); ok {
		return number(since)
	}
	return never
}

// firstWhen steps copies of two worlds together, and returns the first one's generation when something holds of them.
func firstWhen(a, b *engine.World, budget *budget, holds func(a, b *engine.World) bool) Value {
	a = a.Clone()
	b = b.Clone()
	for !holds(a, b) {
		if a.Generation() >= explain.Horizon || budget.exhausted() {
			return never
		}
		budget.advance(a, 1)
		budget.advance(b, 1)
	}
	return number(a.Generation())
}

// crash returns the generation whose next step tells a wrapping world from the plane, folded up.
func crash(w *engine.World, budget *budget) Value {
	return firstWhen(w, patterns.WithEdge(w, engine.Infinite), budget, func(wrapped, plane *engine.World) bool {
		budget.spend(cellCost * plane.Population())
		return !budget.after(plane, 1).Matches(budget.after(wrapped, 1), engine.Point{})
	})
}

// originals returns the cells of start that stay alive, with no break, up to a generation.
func originals(start *engine.World, generation int, budget *budget) []engine.Point {
	cells := slices.Collect(start.Cells())
	w := start.Clone()
	for len(cells) > 0 && w.Generation() < min(generation, maxGeneration) && !budget.exhausted() {
		budget.advance(w, 1)
		budget.spend(cellCost * len(cells))
		cells = slices.DeleteFunc(cells, func(cell engine.Point) bool { return !w.Alive(cell) })
	}
	return cells
}
