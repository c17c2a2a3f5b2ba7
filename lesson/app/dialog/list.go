package dialog

import (
	"cmp"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// List offers items in one or more columns. Choosing one closes it.
type List struct {
	Intro phrase.Phrase   // shown in place of the items' notes
	Own   []screen.Action // beside moving and choosing

	host    screen.Host
	title   phrase.Phrase
	columns []*Column
	focus   int
}

// OpenList opens a list with a column for each set of items.
func OpenList(host screen.Host, title phrase.Phrase, columns ...[]Item) *List {
	l := &List{host: host, title: title}
	for _, items := range columns {
		l.columns = append(l.columns, NewColumn(items))
	}
	host.Open(l)
	return l
}

// TwoColumns shares items between two columns. The first takes an odd one.
func TwoColumns(items []Item) [][]Item {
	half := (len(items) + 1) / 2
	return [][]Item{items[:half], items[half:]}
}

// Select selects an item of the first column.
func (l *List) Select(index int) { l.columns[0].Select(index) }

// Yields makes a list a screen.Yielder.
func (*List) Yields() {}

// Show sets the view's dialog.
func (l *List) Show(view *scene.View) {
	list := &scene.List{Note: cmp.Or(l.Intro, l.columns[l.focus].selectedItem().Note)}
	for i, column := range l.columns {
		list.Columns = append(list.Columns, column.Scene(i == l.focus))
	}
	view.Dialog = &scene.Dialog{Title: l.title, List: list}
}

// Actions lists the ways to move and to choose.
func (l *List) Actions() []screen.Action {
	return append([]screen.Action{
		screen.Do(action.Confirm, text.Choose, l.Choose).AtTheCursor(),
		{ID: action.Move, Label: text.Move, Do: l.move},
	}, l.Own...)
}

func (l *List) move(r action.Request) {
	if r.Direction.Y != 0 {
		l.columns[l.focus].Move(r.Direction.Y)
	}
	l.focus = wrapIndex(l.focus+r.Direction.X, len(l.columns))
}

// Point selects or chooses an item.
func (l *List) Point(p action.Pointer) {
	closeIfOutside(l.host, p)
	item, ok := itemOf(p)
	if !ok || item.Column < 0 || item.Column >= len(l.columns) {
		return
	}
	l.focus = item.Column
	chosen := l.columns[l.focus].Point(p)
	if chosen {
		l.Choose()
	}
}

// Choose closes the list, and does its selected item.
func (l *List) Choose() {
	l.host.Close() // first, since the item may open the next dialog
	l.columns[l.focus].Choose()
}

func closeIfOutside(host screen.Host, p action.Pointer) {
	if p == (action.Pointer{Gesture: action.Press, Target: action.Outside{}}) {
		host.Close()
	}
}
