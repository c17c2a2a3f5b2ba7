package creations

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Actions lists what can be done with the selected creation, and the ways to move.
func (s *Screen) Actions() []screen.Action {
	var actions []screen.Action
	if len(s.kept) > 0 {
		actions = append(actions, screen.Do(action.Confirm, text.OpenOrRename, s.offerUses).AtTheCursor())
	}
	if len(s.deleted) > 0 {
		actions = append(actions,
			screen.Do(action.Undo, text.BringBack, s.bringBack),
			screen.Do(action.Confirm, text.BringBack, s.bringBack).Ranked(action.Unlisted),
		)
	}
	actions = append(actions, s.grid.Actions()...)
	if len(s.kept) == 0 {
		return actions
	}
	return append(actions,
		screen.Action{ID: action.Clear, Label: text.Delete, Do: s.deleteUnlessHeld},
		screen.Do(action.Save, text.Export, s.askExport),
	)
}

func (s *Screen) selected() *learner.Creation { return &s.kept[s.grid.Selected()] }

func (s *Screen) offerUses() {
	c := *s.selected()
	items := []dialog.Item{
		{Label: text.Open.Capitalized(), Do: func() { s.open(c) }},
		{Label: text.Rename, Do: s.askName},
		{Label: text.ExportToFile, Do: s.askExport},
		{Label: text.Delete.Capitalized(), Do: s.delete},
	}
	if len(s.deleted) > 0 {
		items = append(items, dialog.Item{Label: text.BringBackNamed.With(Name(s.deleted[len(s.deleted)-1])), Do: s.bringBack})
	}
	dialog.OpenList(s.host, Name(c), items).Intro = s.previews[c.ID].story // in full, where the thumbnail cut it
}

func (s *Screen) askName() {
	c := s.selected()
	dialog.AskName(s.host, text.NameCreation, Name(*c), func(name string) error {
		c.Name = learner.Name(phrase.Plain(name))
		c.Earlier = false
		s.store.Rename(c.ID, c.Name, s.host.Now())
		return nil
	})
}

func (s *Screen) deleteUnlessHeld(r action.Request) {
	if r.Repeat == action.Fresh {
		s.delete()
	}
}

func (s *Screen) delete() {
	c := *s.selected()
	s.store.SetDeleted(c.ID, s.host.Now())
	s.deleted = append(s.deleted, c)
	s.kept = slices.Delete(s.kept, s.grid.Selected(), s.grid.Selected()+1)
	s.grid.SetCount(len(s.kept))
	s.host.Notify(text.Deleted.With(Name(c)))
}

// bringBack undoes the latest deletion.
func (s *Screen) bringBack() {
	last := len(s.deleted) - 1
	c := s.deleted[last]
	s.deleted = s.deleted[:last]
	s.store.SetDeleted(c.ID, time.Time{})
	index, _ := slices.BinarySearchFunc(s.kept, c, learner.LatestFirst)
	s.kept = slices.Insert(s.kept, index, c)
	s.grid.SetCount(len(s.kept))
	s.grid.Select(index)
	s.host.Notify(text.BroughtBack.With(Name(c)))
}

func (s *Screen) askExport() {
	c := *s.selected()
	name := Name(c).In(s.host.Language())
	fsys := s.host.Files()
	read := func(context.Context) (Design, error) { return Read(s.store, c) }
	screen.Await(s.host, read, func(design Design) {
		dialog.SaveFile(s.host, fileName(name)+design.extension(), func(_ context.Context, path string) (phrase.Phrase, error) {
			return design.save(fsys, path, name)
		})
	})
}

// fileName returns a name with only what every system allows in that of a file.
func fileName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return cmp.Or(strings.Join(words, "-"), "creation")
}
