package lesson

import (
	"cmp"

	"lifelesson/engine"
	"lifelesson/lesson/text"
)

// Goal is what a drawing must do. It judges behavior, never a stored picture. Every field that is set must hold.
type Goal struct {
	MinCells int `toml:"min_cells"`
	MaxCells int `toml:"max_cells"`
	Changes  int `toml:"changes"` // the most squares that may differ from the starting board

	Crowd      *Square `toml:"crowd"` // this cell is about to die of crowding
	AliveAfter int     `toml:"alive_after"`
}

// Verdict says whether a drawing met a goal, and what it really did.
type Verdict struct {
	Passed bool
	Words  Phrase
}

// needsTime reports whether the drawing must be run to be judged.
func (g *Goal) needsTime() bool { return g.AliveAfter > 0 }

// Judge gives the verdict on a drawing that was made on the board start.
func (g *Goal) Judge(start, drawn *engine.World) Verdict {
	if fault := g.ruleBroken(start, drawn); !fault.Empty() {
		return Verdict{Words: fault}
	}
	switch {
	case g.Crowd != nil && !drawn.Alive(g.Crowd.at):
		return Verdict{Words: text.NoCellThere.With(Name(drawn.Space(), g.Crowd.at))}
	case g.Crowd != nil:
		return Verdict{drawn.Inspect(g.Crowd.at).Reason == engine.Crowded, Why(drawn, g.Crowd.at)}
	case g.AliveAfter > 0:
		later := drawn.Clone()
		for !later.Empty() && later.Generation() < g.AliveAfter && later.Step() == nil {
		}
		if later.Empty() {
			return Verdict{Words: text.DiesOutAt.With(later.Generation())}
		}
		return Verdict{true, text.AliveAt.With(g.AliveAfter, text.Cells.Of(later.Population()))}
	}
	return Verdict{Passed: true}
}

// ruleBroken says how the drawing itself, before it runs, falls outside the task.
func (g *Goal) ruleBroken(start, drawn *engine.World) Phrase {
	cells, changes := drawn.Population(), len(engine.Differences(start, drawn))
	switch {
	case cells < g.MinCells || cells > cmp.Or(g.MaxCells, cells):
		return text.YouHaveSome.With(text.Cells.Of(cells))
	case changes > cmp.Or(g.Changes, changes):
		return text.TooManyEdit.With(changes, g.Changes)
	}
	return Phrase{}
}
