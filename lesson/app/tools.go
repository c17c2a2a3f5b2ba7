package app

import (
	"cmp"
	"slices"

	"lifelesson/lesson/app/compare"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/editor"
	"lifelesson/lesson/app/freeplay"
	"lifelesson/lesson/app/gallery"
	"lifelesson/lesson/app/particles"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/particlescene"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// The catalog entries that tools start with, unless they are given a pattern.
const (
	ComparePattern = "tutorial"
	PlayPattern    = "two-gliders"
)

// offeredTools lists those of the menu.
func (a *App) offeredTools() []course.Tool {
	if a.platform.Scripts == nil {
		return course.Tools
	}
	return append(slices.Clip(course.Tools), course.EditorTool)
}

// suited returns a course whose pages offer the editor, if the platform can have one.
func (a *App) suited(c course.Course) course.Course {
	if a.platform.Scripts == nil {
		return c
	}
	return c.WithEditor()
}

// openEditor goes to the editor as it was left, with a way back to the present screen.
func (a *App) openEditor() {
	if a.platform.Scripts == nil {
		return
	}
	if a.tools[course.EditorTool] == nil {
		a.tools[course.EditorTool] = editor.New(a.host(), a.platform.Scripts)
	}
	if left := a.tools[course.EditorTool]; a.screen != left {
		a.host().Push(left)
	}
}

// visit goes to a tool, as it was left.
func (a *App) visit(tool course.Tool) {
	if left := a.tools[tool]; left != nil && tool != course.EditorTool {
		a.goTo(left)
		return
	}
	screen.Report(a.host(), a.openTool(Options{Tool: tool}))
}

// openWith starts compare or free play from a pattern.
func (a *App) openWith(tool course.Tool, pattern patterns.Pattern) {
	screen.Report(a.host(), a.openTool(Options{Tool: tool, Pattern: &pattern}))
}

// openTool starts afresh the tool that some options name, if any.
func (a *App) openTool(options Options) (err error) {
	var opened screen.Screen
	switch options.Tool {
	case course.NoTool:
		return nil
	case course.ChallengesTool:
		a.offerChallenges()
		return nil
	case course.ChaptersTool:
		a.openMenu()
		return nil
	case course.EditorTool:
		a.openEditor()
		return nil
	case course.CompareTool:
		opened, err = compare.New(a.host(), patternOr(options.Pattern, ComparePattern).World)
	case course.PlayTool:
		opened = a.openFreePlay(patternOr(options.Pattern, PlayPattern))
	case course.GalleryTool:
		opened = gallery.New(a.offerUses)
	case course.ParticlesTool:
		start := cmp.Or(options.Particles, &particlescene.Presets()[0].Scene)
		opened, err = particles.New(a.host(), *start, options.KeepSize)
	}
	if err != nil {
		return err
	}
	a.goTo(opened)
	a.tools[options.Tool] = opened
	return nil
}

// patternOr returns a pattern or, if there is none, a catalog entry.
func patternOr(pattern *patterns.Pattern, id string) patterns.Pattern {
	if pattern != nil {
		return *pattern
	}
	entry, _ := patterns.Lookup(id)
	return entry.Pattern()
}

// openFreePlay keeps to one screen, so that undo can bring back the board that was there.
func (a *App) openFreePlay(pattern patterns.Pattern) *freeplay.Screen {
	if a.freePlay == nil {
		a.freePlay = freeplay.New(a.host(), pattern)
	} else {
		a.freePlay.Open(pattern)
	}
	return a.freePlay
}

// offerUses asks where to open a pattern from the gallery.
func (a *App) offerUses(entry patterns.Entry) {
	dialog.OpenList(a.host(), entry.Name, []dialog.Item{
		{Label: text.OpenCounts, Do: func() { a.study(entry) }},
		{Label: text.OpenCompare, Do: func() { a.openWith(course.CompareTool, entry.Pattern()) }},
		{Label: text.OpenPlay, Do: func() { a.openWith(course.PlayTool, entry.Pattern()) }},
	})
}

func (a *App) study(entry patterns.Entry) {
	page, err := course.Study(entry)
	if err != nil {
		screen.Report(a.host(), err)
		return
	}
	a.host().Teach(page)
}
