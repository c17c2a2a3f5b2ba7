package freeplay

import (
	"slices"
	"sync"

	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/census"
	"lifelesson/patterns/phrase"
)

// findable returns the entries of the field guide: those that a census can name.
var findable = sync.OnceValue(func() []patterns.Entry {
	return slices.DeleteFunc(slices.Clone(patterns.Catalog()), func(e patterns.Entry) bool { return !e.Nameable() })
})

// noteFinds ticks off the objects of a census.
func (f *Screen) noteFinds(tallies []census.Tally) {
	for _, tally := range tallies {
		if tally.Entry != nil {
			f.progress.Found[tally.Entry.ID] = true
		}
	}
}

func (f *Screen) fieldGuideTitle() phrase.Phrase {
	return text.FieldGuide.With(len(f.progress.Found), len(findable()))
}

func (f *Screen) openFieldGuide() {
	var items []dialog.Item
	for _, entry := range findable() {
		items = append(items, dialog.Item{
			Check: scene.CheckIf(f.progress.Found[entry.ID]),
			Label: entry.Name,
			Do:    func() { f.holdEntry(entry) },
		})
	}
	dialog.OpenList(f.host, f.fieldGuideTitle(), dialog.TwoColumns(items)...)
}
