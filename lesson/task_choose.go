package lesson

import (
	"cmp"
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// choose is a question with a few answers. With no right one it is a bet, which a later page settles.
type choose struct {
	*Attempt
	revealed bool
	chosen   *Choice // nil when the answer was revealed without a guess
}

func (c *choose) next() bool {
	if c.revealed {
		return c.land()
	}
	c.revealed = true
	if fact := c.Page.Fact; c.cursor == nil && fact != nil && fact.name == aroundFact {
		c.cursor = new(fact.square) // its frame is the answer
	}
	if c.swarm != nil && c.Page.Particles.Then != nil {
		c.swarm.SetForce(*c.Page.Particles.Then)
	}
	if c.Page.Steps > 0 {
		c.Transport.Glide(c.lastGeneration())
	}
	return true
}

func (c *choose) back() bool {
	if !c.revealed {
		return false
	}
	c.Reset()
	return true
}

func (c *choose) choose(option int) {
	c.chosen = &c.Page.Choices[option]
	if c.Page.Remember != "" {
		c.guesses[c.Page.Remember] = c.chosen.label()
	}
	c.next()
}

func (c *choose) controls() Controls {
	if c.revealed {
		return Controls{Next: text.Next, Run: c.Page.Running || c.Page.Steps > 1}
	}
	return Controls{Asking: true, Next: text.Reveal}
}

func (c *choose) show(scene *Scene) {
	page := c.Page
	scene.Panes = c.panes()
	c.introduce(scene, c.revealed)
	if !c.revealed {
		for _, choice := range page.Choices {
			scene.offer(choice.label())
		}
		return
	}
	c.answer(scene)
	scene.Say(Telling, page.Reveal)
	if page.Fact != nil && page.Fact.name == fateFact {
		scene.Panes[0].Mark(Told, page.Fact.square)
	}
	if c.moved(page.Cursor) {
		inspect(scene)
	}
}

// answer responds to the learner's own guess.
func (c *choose) answer(scene *Scene) {
	right := c.Page.rightChoice()
	switch {
	case right == nil && c.chosen != nil:
		scene.Say(Telling, text.YouSaid.With(c.chosen.label()))
		scene.Say(Telling, c.chosen.Reply)
	case right == nil:
	case c.chosen == nil:
		scene.Say(Asking, text.TheAnswer.With(right.label()))
		scene.Say(Telling, right.Reply)
	case c.chosen == right:
		scene.Say(Right, phrase.Sentences(text.Yes, right.label()))
		scene.Say(Telling, right.Reply)
	default:
		scene.Say(Wrong, text.NotQuite.With(right.label()))
		scene.Say(Telling, cmp.Or(c.chosen.Reply, right.Reply))
	}
}

func (p *Page) rightChoice() *Choice {
	if i := slices.IndexFunc(p.Choices, func(c Choice) bool { return c.Right }); i >= 0 {
		return &p.Choices[i]
	}
	return nil
}

func (c Choice) label() Phrase { return cmp.Or(c.Label, phrase.Plain(string(c.Is))) }

// fateChoices writes the answers to "what happens to this square?", each with its reply.
func fateChoices(w *engine.World, square engine.Point) (choices []Choice) {
	cell, why := w.Inspect(square), Why(w, square)
	labels := map[Phrase]struct{ answer, needs Phrase }{
		text.LegendSurvives: {text.ItSurvives, text.SurvivalTakes}, text.LegendBorn: {text.ItIsBorn, text.BirthTakes},
		text.LegendLonely: {text.ItDiesLonely, text.LonelyMeans}, text.LegendCrowded: {text.ItDiesCrowd, text.CrowdedMeans},
		text.LegendDies: {text.ItDies, text.DeathTakes},
	}
	covered := false
	for _, c := range Legend(w.Rule()) {
		if c.Sample.Alive == cell.Alive {
			choice := Choice{Label: labels[c.Name].answer, Is: Value(c.Sample.Fate.String()), Right: c.Covers(cell), Reply: why}
			if !choice.Right && cell.Reason != engine.OnEdge {
				choice.Reply = phrase.Sentences(labels[c.Name].needs.With(c.When()), why)
			}
			choices, covered = append(choices, choice), covered || choice.Right
		}
	}
	switch {
	case !cell.Alive:
		return append(choices, Choice{Label: text.ItStaysEmpty, Is: Value(engine.StaysEmpty.String()), Right: !covered, Reply: why})
	case !covered:
		return append(choices, Choice{Label: text.ItDiesOnEdge, Is: Value(engine.Dies.String()), Right: true, Reply: why})
	}
	return choices
}
