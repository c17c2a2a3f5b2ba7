package handout

import (
	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// ruleCard is the rule, as it stands at the top of a sheet.
type ruleCard struct {
	Neighbors figure
	Cases     []ruleCase
	Footnote  phrase.Words
}

// ruleCase is one case of the rule, such as a birth.
type ruleCase struct {
	Badge           string
	Fate            engine.Fate
	Who, When, Name phrase.Phrase
}

func newRuleCard(rule engine.Rule, footnote phrase.Words) *ruleCard {
	card := &ruleCard{Neighbors: neighborsFigure(rule), Footnote: footnote}
	for _, known := range explain.Legend(rule) {
		who := text.CardSquare
		if known.Sample.Alive {
			who = text.CardCell
		}
		card.Cases = append(card.Cases, ruleCase{
			Badge: scene.BadgeOf(known.Sample).String(),
			Fate:  known.Sample.Fate,
			Who:   who,
			When:  text.CardWhen.With(known.When),
			Name:  known.Name,
		})
	}
	return card
}

// neighborsFigure shows one cell and the eight squares around it.
func neighborsFigure(rule engine.Rule) figure {
	w := engine.Plane(rule)
	_ = w.Set(engine.Point{}, true) // the origin is on the plane
	return newFigure(text.CardNeighbors, scene.Board{World: w, Region: w.Bounds().Inset(-1)}, &palette.Mono)
}

// edgeNote says what lies past the printed squares.
func (e exercise) edgeNote() phrase.Words {
	space := e.board.World.Space()
	partial := space.HasSize() && e.board.Region != space.Rect()
	clearOfEdge := e.board.Region.In(space.Rect().Inset(1))
	// The sides of a part of a wrapping board do not touch.
	if partial && (clearOfEdge || space.Edge == engine.Wrap) {
		return text.CardCutting
	}
	return text.CardEdges[space.Edge]
}
