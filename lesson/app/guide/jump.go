package guide

import (
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// zoomActions lists the ways to look around a board that has jumped. It may be too large for a scratch copy, so
// "what if?" takes it to free play.
func (g *Screen) zoomActions() []screen.Action {
	attempt := g.session.attempt
	actions := []screen.Action{
		screen.Do(action.ZoomIn, text.ZoomIn, func() { attempt.Zoom(1) }),
		screen.Do(action.ZoomOut, text.ZoomOut, func() { attempt.Zoom(-1) }),
	}
	if g.Pinned {
		return actions
	}
	explore := func() { g.host.OpenWith(course.PlayTool, patterns.Pattern{World: attempt.Jumped()}) }
	return append(actions, screen.Do(action.WhatIf, text.OpenThisInPlay, explore))
}
