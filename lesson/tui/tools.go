package tui

import (
	"fmt"

	"lifelesson/lesson"
	"lifelesson/lesson/swarm"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/compare"
	"lifelesson/lesson/tui/dialog"
	"lifelesson/lesson/tui/gallery"
	"lifelesson/lesson/tui/guide"
	"lifelesson/lesson/tui/particles"
	"lifelesson/lesson/tui/play"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns"
)

// Visit goes to a tool, as it was left.
func (a *app) Visit(tool lesson.Tool) {
	if a.tools[tool] != nil {
		a.screen = a.tools[tool]
		return
	}
	ui.Report(a, a.openTool(tool, nil))
}

// openTool starts a tool afresh, with a pattern or else with its own.
func (a *app) openTool(tool lesson.Tool, pattern *patterns.Pattern) (err error) {
	var screen ui.Screen
	switch tool {
	case lesson.ChallengesTool:
		return a.offerChallenges()
	case lesson.CompareTool:
		screen, err = compare.New(a, patternOr(pattern, "tutorial").World)
	case lesson.PlayTool:
		if a.play == nil {
			a.play = play.New(a, a.progress, patternOr(pattern, "two-gliders"))
		} else {
			a.play.Show(*pattern) // the board that was there can be had back with undo
		}
		screen = a.play
	case lesson.ParticlesTool:
		screen, err = particles.New(a, swarm.Presets()[0].Scene, false)
	case lesson.GalleryTool:
		screen = gallery.New(a, a.offerUses)
	}
	if err == nil {
		a.screen, a.tools[tool] = screen, screen
	}
	return err
}

// offerUses asks where to open a pattern from the gallery.
func (a *app) offerUses(entry patterns.Entry) {
	in := func(tool lesson.Tool) func() { return func() { ui.Report(a, a.openTool(tool, new(entry.Pattern()))) } }
	a.Open(dialog.NewList(a, entry.Name, []dialog.Item{
		{Label: text.OpenCounts, Do: func() { a.study(entry) }},
		{Label: text.OpenCompare, Do: in(lesson.CompareTool)},
		{Label: text.OpenPlay, Do: in(lesson.PlayTool)},
	}))
}

func (a *app) study(entry patterns.Entry) {
	course, err := lesson.Study(entry)
	if ui.Report(a, err); err == nil {
		a.Detour(course)
	}
}

// Detour walks through a short course, and then comes back to the present screen.
func (a *app) Detour(course lesson.Course) {
	from, detour := a.screen, guide.New(a, course)
	detour.Leave = func() { a.screen = from }
	a.screen = detour
}

func patternOr(pattern *patterns.Pattern, id string) patterns.Pattern {
	if pattern != nil {
		return *pattern
	}
	entry, _ := patterns.Lookup(id)
	return entry.Pattern()
}

func (a *app) offerChallenges() error {
	if a.challenges == nil {
		course, err := lesson.Challenges()
		if err != nil {
			return err
		}
		a.challenges = guide.New(a, course)
	}
	var items []dialog.Item
	for i, page := range a.challenges.Session.Course[0].Pages {
		items = append(items, dialog.Item{Key: fmt.Sprintf("%s %2d", dialog.Tick(a.progress.Solved[page.ID]), i+1), Label: page.Title, Do: func() {
			a.challenges.Go(0, i)
			a.screen = a.challenges
		}})
	}
	a.Open(dialog.NewList(a, text.ChallengesTitle, items))
	return nil
}
