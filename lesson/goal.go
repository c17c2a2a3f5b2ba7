package lesson

import (
	"cmp"
	"slices"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/census"
	"lifelesson/patterns/phrase"
)

// Goal is what a drawing must do. It judges behavior, never a stored picture. Every field that is set must hold.
type Goal struct {
	MinCells int    `toml:"min_cells"`
	MaxCells int    `toml:"max_cells"`
	Changes  int    `toml:"changes"` // the most squares that may differ from the starting board
	Within   *Block `toml:"within"`  // where they may
	Row      bool   `toml:"row"`

	Crowd    *Square `toml:"crowd"`    // this cell is about to die of crowding
	Newborns int     `toml:"newborns"` // every cell dies, and this many are born
	Becomes  *Change `toml:"becomes"`  // the next generation, which the drawing must not already hold

	Ends          Ending  `toml:"ends"`
	Period        int     `toml:"period"`
	Heading       *Square `toml:"heading"` // the signs of its travel, such as -1,-1
	AtOnce        bool    `toml:"at_once"` // the drawing is already in its final cycle
	OnePiece      bool    `toml:"one_piece"`
	AliveAfter    int     `toml:"alive_after"`
	ChangingAfter int     `toml:"changing_after"`
	WrapLives     bool    `toml:"wrap_lives"`
}

// Ending is an engine.Ending in a lesson file.
type Ending struct{ is engine.Ending }

// UnmarshalText reads the name of an ending.
func (e *Ending) UnmarshalText(name []byte) (err error) {
	e.is, err = phrase.Pick(string(name), engine.Extinct, engine.Still, engine.Oscillates, engine.Travels)
	return err
}

// Verdict says whether a drawing met a goal, and what it really did.
type Verdict struct {
	Passed bool
	Words  Phrase
}

// needsTime reports whether the drawing must be run to be judged.
func (g *Goal) needsTime() bool {
	return g.Newborns > 0 || g.Becomes != nil || g.AliveAfter > 0 || g.needsOutcome()
}

func (g *Goal) needsOutcome() bool {
	return g.Ends.is != engine.Running || g.Period > 0 || g.ChangingAfter > 0 || g.WrapLives
}

// Judge gives the verdict on a drawing that was made on the board start.
func (g *Goal) Judge(start, drawn *engine.World) Verdict {
	if fault := g.ruleBroken(start, drawn); !fault.Empty() {
		return Verdict{Words: fault}
	}
	all := Verdict{Passed: true}
	for _, part := range []struct {
		applies bool
		judge   func(*engine.World) Verdict
	}{
		{g.Crowd != nil, g.judgeCrowd},
		{g.Newborns > 0, g.judgeNewborns},
		{g.Becomes != nil, g.judgeBecomes},
		{g.AliveAfter > 0, g.judgeAlive},
		{g.needsOutcome(), g.judgeOutcome},
		{g.OnePiece, judgeOnePiece},
		{g.WrapLives, judgeWrap},
	} {
		if part.applies && all.Passed {
			verdict := part.judge(drawn)
			all = Verdict{verdict.Passed, phrase.Sentences(all.Words, verdict.Words)}
		}
	}
	return all
}

// ruleBroken says how the drawing itself, before it runs, falls outside the task.
func (g *Goal) ruleBroken(start, drawn *engine.World) Phrase {
	cells, changes, size := drawn.Population(), engine.Differences(start, drawn), drawn.Bounds().Size()
	switch {
	case !g.needsTime() && slices.ContainsFunc(changes, drawn.Space().OnRing):
		return text.OnTheRing
	case cells < g.MinCells:
		return text.TooFew.With(text.Cells.Of(cells), g.MinCells)
	case cells > cmp.Or(g.MaxCells, cells):
		return text.TooMany.With(text.Cells.Of(cells), g.MaxCells)
	case len(changes) > cmp.Or(g.Changes, len(changes)):
		return text.TooManyEdit.With(len(changes), g.Changes)
	case g.Within != nil && slices.ContainsFunc(changes, func(p engine.Point) bool { return !p.In(g.Within.rect) }):
		return text.OutsideArea
	case g.Row && (min(size.X, size.Y) != 1 || size.X*size.Y != cells):
		return text.NotARow
	}
	return Phrase{}
}

func (g *Goal) judgeCrowd(drawn *engine.World) Verdict {
	if !drawn.Alive(g.Crowd.at) {
		return Verdict{Words: text.NoCellThere.With(Name(drawn.Space(), g.Crowd.at))}
	}
	return Verdict{drawn.Inspect(g.Crowd.at).Reason == engine.Crowded, Why(drawn, g.Crowd.at)}
}

func (g *Goal) judgeNewborns(drawn *engine.World) Verdict {
	next := After(drawn, 1)
	births, _ := next.Turnover()
	survivors := next.Population() - births
	return Verdict{survivors == 0 && births == g.Newborns, text.SurviveAndBorn.With(survivors, births)}
}

// mark shows on a pane what to aim at, and where to draw.
func (g *Goal) mark(pane *Pane) {
	if g.Within != nil && !pane.Running {
		pane.Selection = g.Within.rect
	}
	if g.Becomes == nil {
		return
	}
	if target, err := g.target(pane.World); err == nil {
		pane.Mark(Shadow, slices.Collect(target.Cells())...)
	}
}

// target returns the generation that Becomes asks for, on a board like w.
func (g *Goal) target(w *engine.World) (*engine.World, error) { return g.Becomes.applyTo(w.Blank()) }

func (g *Goal) judgeBecomes(drawn *engine.World) Verdict {
	target, err := g.target(drawn)
	if err != nil {
		return Verdict{Words: phrase.Of(err)}
	}
	if !slices.ContainsFunc(slices.Collect(target.Cells()), func(p engine.Point) bool { return !drawn.Alive(p) }) {
		return Verdict{Words: text.HoldsTarget}
	}
	if off := len(engine.Differences(After(drawn, 1), target)); off > 0 {
		return Verdict{Words: text.MissesTarget.With(text.Squares.Of(off))}
	}
	return Verdict{true, text.HitsTarget}
}

func (g *Goal) judgeAlive(drawn *engine.World) Verdict {
	if outcome := engine.Settle(drawn, g.AliveAfter); outcome.Ending == engine.Extinct {
		return Verdict{Words: text.DiesOutAt.With(outcome.Since)}
	}
	return Verdict{true, text.AliveAt.With(g.AliveAfter, text.Cells.Of(After(drawn, g.AliveAfter).Population()))}
}

func (g *Goal) judgeOutcome(drawn *engine.World) Verdict {
	outcome := engine.Settle(drawn, max(horizon, 2*g.ChangingAfter))
	// A ship is a ship, even though a small board would soon wreck it.
	if g.Ends.is == engine.Travels || g.ChangingAfter > 0 {
		if free := engine.Settle(patterns.Shape(drawn), horizon/10); free.Ending == engine.Travels {
			outcome = free
		}
	}
	verdict := Verdict{
		Passed: outcome.Ending == cmp.Or(g.Ends.is, outcome.Ending) &&
			outcome.Period == cmp.Or(g.Period, outcome.Period) &&
			(g.Heading == nil || Heading(outcome.Shift) == Heading(g.Heading.at)) &&
			(g.ChangingAfter == 0 || outcome.Ending == engine.Running || outcome.Since > g.ChangingAfter),
		Words: text.ItDid.With(clause(outcome)),
	}
	if verdict.Passed && g.AtOnce && outcome.Since > 0 {
		return Verdict{Words: phrase.Sentences(verdict.Words, text.NotAtOnce)}
	}
	return verdict
}

// clause words an outcome to follow "It".
func clause(outcome engine.Outcome) Phrase {
	words := Describe(outcome, 0, horizon)
	words.EN = strings.ToLower(words.EN)
	return words
}

func judgeOnePiece(drawn *engine.World) Verdict {
	if census := census.Of(drawn); len(census) != 1 || census[0].Count != 1 {
		return Verdict{Words: text.SeveralPieces.With(CensusWords(census))}
	}
	return Verdict{Passed: true}
}

func judgeWrap(drawn *engine.World) Verdict {
	outcome := engine.Settle(withEdge(drawn, engine.Wrap), horizon)
	return Verdict{outcome.Ending != engine.Extinct, text.UnderWrap.With(clause(outcome))}
}

// withEdge returns the cells of a world, in the same places, under another edge.
func withEdge(w *engine.World, edge engine.Edge) *engine.World {
	other, _ := patterns.Placement{Edge: &edge}.Apply(w) // the size stays, so they fit
	return other
}
