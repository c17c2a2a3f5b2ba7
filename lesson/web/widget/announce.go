package widget

import (
	"slices"
	"strings"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/web/dom"
)

// tell notes something that the page says or shows now. A screen reader hears it if the page before did not.
func (f *frame) tell(words string) { f.told = append(f.told, words) }

// tellFirst is tell for a reply, which is heard before anything else that is new.
func (f *frame) tellFirst(words string) { f.told = slices.Insert(f.told, 0, words) }

// announcement returns the unseen element that a screen reader listens to. It is at the same place on every screen,
// since one that is replaced says nothing.
func (f *frame) announcement() *dom.Node {
	p := f.painter
	news := slices.DeleteFunc(slices.Clone(f.told), func(words string) bool { return words == "" || slices.Contains(p.told, words) })
	p.told = f.told
	if len(news) > 0 {
		p.announced = strings.Join(news, "\n")
	}
	return dom.Element("div", "unseen", dom.Text(p.announced)).Set("id", "announcement").Set("role", "status")
}

// moving reports whether a world runs by itself. What changes with every generation is then not told.
func (f *frame) moving() bool {
	s := f.view.Scene
	return len(s.Fields) > 0 || slices.ContainsFunc(s.Boards, func(b scene.Board) bool { return b.Running })
}
