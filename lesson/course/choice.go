package course

import (
	"cmp"
	"strconv"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Choice is one answer to a question.
type Choice struct {
	Label phrase.Phrase `toml:"label"`
	Is    Value         `toml:"is"` // the value of the page's fact that this answer stands for
	Right bool          `toml:"right"`
	Reply phrase.Phrase `toml:"reply"`

	label, reply phrase.Rich // as they are shown
	option       Option
}

// prepare reads the choice's markup.
func (c *Choice) prepare() {
	c.label = markup(cmp.Or(c.Label, phrase.Plain(string(c.Is))))
	c.option = Option{Label: c.label.Plain()}
	if n, err := strconv.Atoi(c.option.Label.EN); err == nil {
		c.option.Number = &n
	}
	if !c.Reply.Empty() {
		c.reply = markup(c.Reply)
	}
}

// fateChoices writes the answers to "what happens to this square?", each with its reply.
func fateChoices(w *engine.World, square engine.Point) []Choice {
	cell := w.Inspect(square)
	why := explain.Why(w, square)
	var choices []Choice
	covered := false
	for _, c := range explain.Legend(w.Rule()) {
		if c.Sample.Alive != cell.Alive {
			continue
		}
		label, condition := caseWords(c)
		choice := Choice{Label: label, Is: Value(c.Sample.Fate.String()), Right: c.Covers(cell), reply: why}
		if !choice.Right && cell.Reason != engine.OnEdge {
			choice.reply = phrase.RichSentences(condition, why)
		}
		choices = append(choices, choice)
		covered = covered || choice.Right
	}
	switch {
	case !cell.Alive:
		return append(choices, Choice{Label: text.ItStaysEmpty, Is: Value(engine.StaysEmpty.String()), Right: !covered, reply: why})
	case !covered:
		return append(choices, Choice{Label: text.ItDiesOnEdge, Is: Value(engine.Dies.String()), Right: true, reply: why})
	}
	return choices
}

// caseWords returns a case of the rule as an answer, and what it would take for that answer to be right.
func caseWords(c scene.Case) (label, condition phrase.Phrase) {
	switch {
	case c.Sample.Fate == engine.Survives:
		return text.ItSurvives, text.SurvivalTakes.With(c.When)
	case c.Sample.Fate == engine.Born:
		return text.ItIsBorn, text.BirthTakes.With(c.When)
	case c.Sample.Reason == engine.Lonely:
		return text.ItDiesLonely, text.LonelyMeans.With(c.When)
	case c.Sample.Reason == engine.Crowded:
		return text.ItDiesCrowd, text.CrowdedMeans.With(c.When)
	}
	return text.ItDies, text.DeathTakes.With(c.When)
}
