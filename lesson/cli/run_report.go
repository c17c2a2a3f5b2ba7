package cli

import (
	"cmp"
	"encoding/json"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/text"
	"lifelesson/patterns/census"
	"lifelesson/patterns/phrase"
)

// fullStop separates the parts of a report.
var fullStop = phrase.New(". ", "。")

// report prints where a run ended, on one line. If there is no room for the census, it prints the rest and then fails.
func (c *runCommand) report(sim *simulation) error {
	var noRoom error
	if c.withCensus {
		noRoom = checkRoomForCensus(sim.world)
	}
	return cmp.Or(c.print(sim, c.withCensus && noRoom == nil), noRoom)
}

func (c *runCommand) print(sim *simulation, withCensus bool) error {
	if c.asJSON {
		return json.NewEncoder(c.program.stdout).Encode(c.reportJSON(sim, withCensus))
	}
	parts := []phrase.Phrase{worldSummary(sim.world)}
	if c.untilSettled {
		parts = append(parts, explain.Outcome(sim.found.Outcome, sim.start, sim.world.Generation()))
	}
	if sim.found.Steady {
		parts = append(parts, text.ShipsLeave.With(explain.Steady(sim.found.SteadySince)))
	}
	if withCensus {
		parts = append(parts, explain.Census(census.Of(sim.world)))
	}
	return c.program.printResult(phrase.Join(fullStop, parts...))
}

type runJSON struct {
	Generation int    `json:"generation"`
	Population int    `json:"population"`
	Rule       string `json:"rule"`
	Edge       string `json:"edge"`
	Width      int    `json:"width,omitempty"`
	Height     int    `json:"height,omitempty"`

	// Embedded, so that its fields stand beside these, and all are left out when it is nil.
	*outcomeJSON

	Objects map[string]int `json:"objects,omitzero"` // by ID; nil with no census, and {} for an empty board
}

type outcomeJSON struct {
	Outcome string `json:"outcome"`
	Since   *int   `json:"since"`  // null while the world is still running
	Period  *int   `json:"period"` // likewise
	DX      int    `json:"dx"`
	DY      int    `json:"dy"`

	SettledSince *int `json:"settledSince,omitempty"` // only for a world that has settled while ships leave
}

func (c *runCommand) reportJSON(sim *simulation, withCensus bool) runJSON {
	w := sim.world
	result := runJSON{
		Generation: w.Generation(),
		Population: w.Population(),
		Rule:       w.Rule().String(),
		Edge:       w.Space().Edge.String(),
		Width:      w.Space().Size.X,
		Height:     w.Space().Size.Y,
	}
	if c.untilSettled {
		result.outcomeJSON = newOutcomeJSON(sim.found)
	}
	if withCensus {
		result.Objects = map[string]int{}
		for _, tally := range census.Of(w) {
			result.Objects[tally.ID()] = tally.Count
		}
	}
	return result
}

func newOutcomeJSON(found engine.Result) *outcomeJSON {
	outcome := found.Outcome
	result := &outcomeJSON{Outcome: outcome.Ending.String(), DX: outcome.Shift.X, DY: outcome.Shift.Y}
	if outcome.Ending != engine.Running {
		result.Since = &outcome.Since
		result.Period = &outcome.Period
	}
	if found.Steady {
		result.SettledSince = &found.SteadySince
	}
	return result
}
