package course

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/learner"
)

// Judge works out the verdict on an answer to the page, and the mistakes that it shows. It takes no notice of the
// answer's own verdict. The verdict is empty if the page alone cannot tell, as on a practice page, or has no such answer.
// A goal that needs a run makes it work for a job.
func (p *Page) Judge(answer learner.Answer) (verdict learner.Verdict, mistakes []string) {
	chosen := func(choices int) bool { return answer.Choice >= 1 && answer.Choice <= choices }
	switch p.kind.(type) {
	case Choose:
		if chosen(len(p.Choices)) {
			return p.verdictOn(p.Choices[answer.Choice-1]), nil
		}
	case Circuit:
		if outputs := everySetting(len(p.Outputs)); chosen(len(outputs)) && answer.Row >= 0 && answer.Row < len(p.Rows) {
			return learner.RightIf(outputs[answer.Choice-1] == p.Rows[answer.Row].Out), nil
		}
	case Rule:
		if chosen(len(soupEnds)) {
			return learner.Bet, nil
		}
	case Debug:
		return learner.RightIf(answer.Choice == p.Fault), nil
	case Locate:
		return learner.RightIf(slices.Equal(p.SquaresOf(answer), []engine.Point{p.Square.at})), nil
	case Pick:
		wanted := slices.SortedFunc(slices.Values(p.Find.squares(p)), engine.ReadingOrder)
		return learner.RightIf(slices.Equal(p.SquaresOf(answer), wanted)), nil
	case Predict:
		diagnosis := explain.Diagnose(p.World(), p.DrawingOf(answer))
		return learner.RightIf(len(diagnosis.Wrong) == 0), diagnosis.MistakeIDs()
	case Build:
		drawing := p.World().Clone()
		for _, square := range p.SquaresOf(answer) {
			toggle(drawing, square)
		}
		return learner.RightIf(p.Goal.Judge(p.World().Clone(), drawing).Passed), nil
	}
	return "", nil
}

func (p *Page) verdictOn(choice Choice) learner.Verdict {
	if rightChoice(p) == nil || p.Bet {
		return learner.Bet
	}
	return learner.RightIf(choice.Right)
}
