package dialog

import (
	"image"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Grid is the selection among some thumbnails. The page that is shown follows from it, and from the display.
type Grid struct {
	host     screen.Host
	count    int
	selected int
}

// NewGrid returns a grid with its first item selected.
func NewGrid(host screen.Host, count int) *Grid { return &Grid{host: host, count: count} }

// Selected returns the index of the selected item. With no items it is 0.
func (g *Grid) Selected() int { return g.selected }

// Select selects the nearest item there is.
func (g *Grid) Select(index int) { g.selected = max(min(index, g.count-1), 0) }

// SetCount changes how many items there are.
func (g *Grid) SetCount(count int) {
	g.count = count
	g.Select(g.selected)
}

func (g *Grid) size() image.Point { return g.host.Display().Thumbnails() }

func (g *Grid) perPage() int { return g.size().X * g.size().Y }

// Page returns the indexes of the first item in view, and of the one after the last.
func (g *Grid) Page() (first, end int) {
	first = g.selected - g.selected%g.perPage()
	return first, min(first+g.perPage(), g.count)
}

// Scene returns a scene of the page in view.
func (g *Grid) Scene(chip, title phrase.Phrase, item func(index int) scene.Thumbnail) *scene.Scene {
	first, end := g.Page()
	s := &scene.Scene{
		Header:     scene.Header{Chip: chip, Title: title},
		Thumbnails: &scene.Thumbnails{First: first, Selected: g.selected},
	}
	for i := first; i < end; i++ {
		s.Thumbnails.Items = append(s.Thumbnails.Items, item(i))
	}
	if pages := (g.count + g.perPage() - 1) / g.perPage(); pages > 1 {
		s.Header.Status = []scene.Status{{Words: text.PageOf.With(first/g.perPage()+1, pages)}}
	}
	return s
}

// Actions lists the ways to move, and to leave.
func (g *Grid) Actions() []screen.Action {
	var actions []screen.Action
	first, end := g.Page()
	if end < g.count {
		actions = append(actions, screen.Do(action.PageDown, text.NextPage, func() { g.Select(end) }))
	}
	if first > 0 {
		actions = append(actions, screen.Do(action.PageUp, text.PageBefore, func() { g.Select(first - g.perPage()) }))
	}
	if g.count > 1 {
		actions = append(actions, screen.Action{ID: action.Move, Label: text.Move, Do: func(r action.Request) { g.move(r.Direction) }})
	}
	return append(actions, screen.Do(action.Cancel, text.Close, g.host.Pop))
}

func (g *Grid) move(direction image.Point) {
	if to := g.selected + direction.X + direction.Y*g.size().X; to >= 0 {
		g.Select(to)
	}
}

// Point follows a pointer, and reports whether it chose an item. Hovering selects nothing: on its way to a button, the
// pointer would change what the button acts on.
func (g *Grid) Point(p action.Pointer) (chosen bool) {
	item, named := itemOf(p)
	_, inView := p.Target.(action.Item)
	switch p.Gesture {
	case action.WheelUp:
		g.move(image.Pt(0, -1))
	case action.WheelDown:
		g.move(image.Pt(0, 1))
	case action.Press:
		if named && item.Index >= 0 && item.Index < g.count {
			g.Select(item.Index)
			return inView
		}
	case action.Hover, action.Drag:
	}
	return false
}
