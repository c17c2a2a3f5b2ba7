// Package gallery is the screen that browses the catalog, with a live preview.
package gallery

import (
	"slices"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// Screen lists the catalog beside a preview.
type Screen struct {
	verb    phrase.Phrase // for what open does
	open    func(patterns.Entry)
	filter  string
	list    *dialog.Column
	entries []patterns.Entry // one for each item of the list; a heading has the entry under it

	previewed patterns.Entry
	preview   *playback.Life
	region    engine.Rect
}

// New returns a gallery that calls open with the entry that the user chooses.
func New(open func(patterns.Entry)) *Screen {
	g := &Screen{verb: text.Open, open: open}
	g.refill()
	return g
}

// Pick opens a gallery in front of the screen. It closes when the user has chosen.
func Pick(host screen.Host, use func(patterns.Entry)) {
	g := New(func(entry patterns.Entry) {
		host.Close()
		use(entry)
	})
	g.verb = text.Choose
	host.Open(g)
}

// refill lists the entries that match the filter, under their kinds.
func (g *Screen) refill() {
	var items []dialog.Item
	g.entries = nil
	for _, entry := range search(g.filter) {
		if len(g.entries) == 0 || g.entries[len(g.entries)-1].Kind != entry.Kind {
			items = append(items, dialog.Item{Label: text.KindNames[entry.Kind]})
			g.entries = append(g.entries, entry)
		}
		items = append(items, dialog.Item{Label: entry.Name, Do: func() { g.open(entry) }})
		g.entries = append(g.entries, entry)
	}
	g.list = dialog.NewColumn(items)
	g.previewSelected()
}

// previewSelected starts the preview of the selected entry, unless it is showing already.
func (g *Screen) previewSelected() {
	if len(g.entries) == 0 || g.entries[g.list.Index()].ID == g.previewed.ID {
		return
	}
	g.previewed = g.entries[g.list.Index()]
	showcase := course.ShowcaseOf(g.previewed)
	g.region = showcase.Region
	g.preview = playback.NewLife(showcase.Speed, showcase.World)
	g.preview.RunOrPause()
}

// HasBoards reports whether any entry matches the filter.
func (g *Screen) HasBoards() bool { return len(g.entries) > 0 }

// Pace returns the time until the preview next moves.
func (g *Screen) Pace() time.Duration {
	if len(g.entries) == 0 || g.previewed.Kind == patterns.StillLife {
		return 0
	}
	return g.preview.Pace()
}

// Tick moves the preview, and starts it again when it has died out.
func (g *Screen) Tick() {
	g.preview.Tick()
	if !g.preview.Running() {
		g.preview.Reset()
		g.preview.RunOrPause()
	}
}

// TextField returns the filter.
func (g *Screen) TextField() scene.TextField {
	return scene.TextField{Value: g.filter, Placeholder: text.FilterHint}
}

// SetText changes the filter.
func (g *Screen) SetText(filter string) {
	g.filter = filter
	g.refill()
}

// Show sets the view's scene.
func (g *Screen) Show(view *scene.View) {
	catalog := &scene.Catalog{Filter: g.TextField(), List: g.list.Scene(true), Notice: text.NoMatch}
	s := &scene.Scene{
		Header:  scene.Header{Chip: text.GalleryTitle, Title: text.PatternCount.Of(len(patterns.Catalog()))},
		Catalog: catalog,
	}
	view.Scene = s
	if len(g.entries) == 0 {
		return
	}
	entry := g.previewed
	catalog.Name = entry.Name
	catalog.Notice = entry.Notice
	catalog.Facts = phrase.Join(phrase.Plain(" · "), explain.Behavior(entry), explain.Credit(entry))
	s.Header.Status = []scene.Status{scene.GenerationStatus(g.preview.Generation())}
	s.Boards = []scene.Board{{World: g.preview.World(), Region: g.region, Core: g.region, Neon: true, Running: true}}
}

// Actions lists the ways to move and to choose.
func (g *Screen) Actions() []screen.Action {
	return []screen.Action{
		screen.Do(action.Confirm, g.verb, g.list.Choose),
		{ID: action.Move, Label: text.Move, Do: g.move},
		screen.Do(action.PageDown, text.NextKind, func() { g.turnKind(1) }),
		screen.Do(action.PageUp, text.NextKind, func() { g.turnKind(-1) }).Ranked(action.Unlisted),
	}
}

func (g *Screen) move(r action.Request) {
	g.list.Move(r.Forward())
	g.previewSelected()
}

// turnKind selects the first entry of the next kind in a direction, 1 or -1.
func (g *Screen) turnKind(direction int) {
	for range g.entries {
		g.list.Move(direction)
		if g.entries[g.list.Index()].Kind != g.previewed.Kind {
			g.selectFirstOf(g.entries[g.list.Index()].Kind)
			break
		}
	}
	g.previewSelected()
}

func (g *Screen) selectFirstOf(kind patterns.Kind) {
	heading := slices.IndexFunc(g.entries, func(e patterns.Entry) bool { return e.Kind == kind })
	g.list.Select(heading + 1)
}

// Point selects or chooses an entry.
func (g *Screen) Point(p action.Pointer) {
	chosen := g.list.Point(p)
	g.previewSelected()
	if chosen {
		g.list.Choose()
	}
}
