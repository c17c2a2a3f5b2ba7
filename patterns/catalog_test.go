package patterns

import (
	"testing"

	"lifelesson/engine"
)

func populationsOf(t *testing.T, w *engine.World, generations int) (populations []int) {
	for range generations {
		populations = append(populations, w.Population())
		if err := w.Step(); err != nil {
			t.Fatal(err)
		}
	}
	return populations
}

func TestTheCatalogTellsTheTruth(t *testing.T) {
	if len(Catalog()) < 40 {
		t.Errorf("only %d entries", len(Catalog()))
	}
	for _, e := range Catalog() {
		if found, _ := Lookup(e.ID); found != e || e.Name.EN == "" || e.Name.JA == "" || e.Notice.EN == "" || e.Notice.JA == "" {
			t.Errorf("%s is repeated or incomplete", e.ID)
		}
		w := e.Pattern().World
		outcome := engine.Settle(w, 300)
		distance := engine.Distance(outcome.Shift)
		var holds bool
		switch e.Kind {
		case Gun:
			p := populationsOf(t, w, 6*e.Period)
			holds = p[5*e.Period] == p[4*e.Period]+5 && p[5*e.Period+7] == p[4*e.Period+7]+5
		case Methuselah:
			since, _ := engine.Steady(populationsOf(t, w, e.Lifespan*3/2+200))
			holds = since == e.Lifespan || outcome.Ending != engine.Running && outcome.Since == e.Lifespan
		case Growth:
			p := populationsOf(t, w, 20_000)
			holds = p[19_999] > p[15_000]+300 && p[15_000] > p[10_000]+300
		default:
			holds = outcome.Since == 0 && outcome.Period == max(e.Period, 1) && distance == e.Travels
		}
		if !holds {
			t.Errorf("%s: the engine finds %+v", e.ID, outcome)
		}
	}
}
