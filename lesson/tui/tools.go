package tui

import (
	"lifelesson/lesson"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/compare"
	"lifelesson/lesson/tui/dialog"
	"lifelesson/lesson/tui/gallery"
	"lifelesson/lesson/tui/guide"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// Visit goes to a tool, as it was left.
func (a *app) Visit(tool lesson.Tool) {
	if a.tools[tool] != nil {
		a.screen = a.tools[tool]
		return
	}
	a.report(a.openTool(tool, nil))
}

func (a *app) report(err error) {
	if err != nil {
		a.Notify(phrase.Of(err))
	}
}

// openTool starts a tool afresh, with a pattern or else with its own.
func (a *app) openTool(tool lesson.Tool, pattern *patterns.Pattern) (err error) {
	var screen ui.Screen
	switch tool {
	case lesson.CompareTool:
		if pattern == nil {
			tutorial, _ := patterns.Lookup("tutorial")
			pattern = new(tutorial.Pattern())
		}
		screen, err = compare.New(a, pattern.World)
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
	in := func(tool lesson.Tool) func() { return func() { a.report(a.openTool(tool, new(entry.Pattern()))) } }
	a.Open(dialog.NewList(a, entry.Name, []dialog.Item{
		{Label: text.OpenCounts, Do: func() { a.study(entry) }},
		{Label: text.OpenCompare, Do: in(lesson.CompareTool)},
	}))
}

func (a *app) study(entry patterns.Entry) {
	course, err := lesson.Study(entry)
	if a.report(err); err == nil {
		a.screen = guide.New(a, course)
	}
}
