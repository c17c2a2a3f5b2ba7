// Package fieldguide is the screen of the objects that a learner can find in free play, with those that they have.
package fieldguide

import (
	"slices"
	"sync"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// findable returns the entries of the field guide: those that a census can name.
var findable = sync.OnceValue(func() []patterns.Entry {
	return slices.DeleteFunc(slices.Clone(patterns.Catalog()), func(e patterns.Entry) bool { return !e.Nameable() })
})

// Progress returns how many entries a learner has found, of how many.
func Progress(record learner.Record) (found, of int) {
	for _, entry := range findable() {
		if record.Found.Has(entry.ID) {
			found++
		}
	}
	return found, len(findable())
}

// Title names the field guide, with how full it is.
func Title(record learner.Record) phrase.Phrase {
	found, of := Progress(record)
	return text.FieldGuide.With(found, of)
}

type guide struct {
	host    screen.Host
	entries []patterns.Entry // those that have been found come first
	grid    *dialog.Grid
	use     func(patterns.Entry)
}

// Open goes to the field guide. If the learner chooses an entry, it comes back and calls use.
func Open(host screen.Host, use func(patterns.Entry)) {
	var found, missing []patterns.Entry
	for _, entry := range findable() {
		if host.Record().Found.Has(entry.ID) {
			found = append(found, entry)
		} else {
			missing = append(missing, entry)
		}
	}
	host.Push(&guide{host: host, entries: append(found, missing...), grid: dialog.NewGrid(host, len(findable())), use: use})
}

func (g *guide) Show(view *scene.View) {
	found, of := Progress(g.host.Record())
	view.Scene = g.grid.Scene(text.OpenGuide.Capitalized(), text.FoundOf.With(found, of), g.thumbnail)
	view.Scene.Header.Detail = text.HowToFind
}

func (g *guide) thumbnail(index int) scene.Thumbnail {
	entry := g.entries[index]
	found := g.host.Record().Found.Has(entry.ID)
	thumbnail := scene.Thumbnail{Board: scene.ThumbnailBoard(entry.Shape()), Check: scene.CheckIf(found), Title: entry.Name}
	thumbnail.Board.Neon = found
	thumbnail.Words = text.NotFoundYet
	if found {
		thumbnail.Words = entry.Notice
	}
	return thumbnail
}

func (g *guide) Actions() []screen.Action {
	return append([]screen.Action{screen.Do(action.Confirm, text.Stamp, g.choose).AtTheCursor()}, g.grid.Actions()...)
}

func (g *guide) Point(p action.Pointer) {
	chosen := g.grid.Point(p)
	if chosen {
		g.choose()
	}
}

func (g *guide) choose() {
	g.host.Pop()
	g.use(g.entries[g.grid.Selected()])
}
