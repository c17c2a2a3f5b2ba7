package guide

import (
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/text"
)

// cardActions lists the ways to work the rule card, at a beat when it can be.
func (g *Screen) cardActions(controls course.Controls) []screen.Action {
	if !controls.Flip {
		return nil
	}
	return []screen.Action{
		{ID: action.Confirm, Label: text.FlipSwitch, Do: unlessHeld(g.flip), AtCursor: true},
		{ID: action.Move, Label: text.Move, Do: func(r action.Request) { g.session.attempt.MoveOnCard(r.Direction) }},
	}
}

func (g *Screen) flip() {
	g.startBeat()
	g.session.attempt.Flip()
}

// pointAtSwitch moves the card's cursor to a switch, and flips it on a press.
func (g *Screen) pointAtSwitch(s action.Switch, gesture action.Gesture) {
	reached := g.session.attempt.PointAtSwitch(s)
	if reached && gesture == action.Press {
		g.flip()
	}
}
