package dialog

import (
	"image"
	"slices"

	"lifelesson/lesson/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/canvas"
	"lifelesson/lesson/tui/ui"
)

// Item is one line of a list. One with nothing to do is a heading.
type Item struct {
	Key   string // shown in front
	Label ui.Phrase
	Note  ui.Phrase // shown above the list while the item is selected
	Do    func()
}

// Column is items to choose among, which scroll if need be.
type Column struct {
	Items    []Item
	Selected int
	top      int
}

// Move selects the next item in a direction, 1 or -1, going round at the ends.
func (c *Column) Move(direction int) {
	for range c.Items {
		if c.Selected = (c.Selected + direction + len(c.Items)) % len(c.Items); c.Items[c.Selected].Do != nil {
			return
		}
	}
}

func (c *Column) widths(f *ui.Frame) (keys, whole int) {
	labels := 0
	for _, item := range c.Items {
		if labels = max(labels, f.Width(item.Label)); item.Key != "" {
			keys = max(keys, text.Width(item.Key)+1)
		}
	}
	return keys, keys + labels + 3
}

// Draw shows the column in an area. onMouse hears of each item that the mouse is over.
func (c *Column) Draw(f *ui.Frame, area image.Rectangle, focused bool, onMouse func(ui.MouseKind)) {
	// Keeping a line in view beyond the selection shows its heading, and that there is more.
	c.top = max(0, min(max(min(c.top, c.Selected-1), c.Selected+2-area.Dy()), len(c.Items)-area.Dy()))
	keys, _ := c.widths(f)
	for i := c.top; i < min(len(c.Items), c.top+area.Dy()); i++ {
		item, at := c.Items[i], area.Min.Add(image.Pt(0, i-c.top))
		if item.Do == nil {
			f.Say(at, area.Max.X, item.Label, canvas.Pen{Ink: palette.Brand, Bold: true})
			continue
		}
		keyPen, labelPen := ui.Dim, ui.Plain
		if focused && i == c.Selected {
			keyPen, labelPen = ui.Selected, ui.Selected
			f.Text(at, area.Max.X-1, text.Pad("▶", area.Dx()-1), ui.Selected)
		}
		f.Say(f.Text(at.Add(image.Pt(2, 0)), area.Max.X, text.Pad(item.Key, keys*min(len(item.Key), 1)), keyPen), area.Max.X-1, item.Label, labelPen)
		f.OnMouse(ui.Span(at, area.Max.X), func(m ui.Mouse) {
			switch m.Kind {
			case ui.WheelUp:
				c.Move(-1)
			case ui.WheelDown:
				c.Move(1)
			default:
				c.Selected = i
			}
			onMouse(m.Kind)
		})
	}
	if c.top > 0 {
		f.Rune(image.Pt(area.Max.X-1, area.Min.Y), '▲', ui.Dim)
	}
	if c.top+area.Dy() < len(c.Items) {
		f.Rune(area.Max.Sub(image.Pt(1, 1)), '▼', ui.Dim)
	}
}

// List is a dialog that offers items in one or more columns. Choosing one closes it.
type List struct {
	Title, Intro ui.Phrase
	Columns      []*Column

	app   ui.App
	focus int
}

// NewList returns a list with a column for each set of items.
func NewList(app ui.App, title ui.Phrase, columns ...[]Item) *List {
	l := &List{app: app, Title: title}
	for _, items := range columns {
		first := slices.IndexFunc(items, func(item Item) bool { return item.Do != nil })
		l.Columns = append(l.Columns, &Column{Items: items, Selected: max(first, 0)})
	}
	return l
}

// Draw shows the list.
func (l *List) Draw(f *ui.Frame) {
	var size image.Point
	for _, column := range l.Columns {
		_, width := column.widths(f)
		size = image.Pt(max(size.X, width*len(l.Columns)), max(size.Y, len(column.Items)))
	}
	intro, rows := l.Intro, 0
	if column := l.Columns[l.focus]; intro.Empty() && column.Selected < len(column.Items) {
		intro = column.Items[column.Selected].Note
	}
	if !intro.Empty() {
		size.X = min(max(size.X, 48), f.Area.Dx()-4)
		rows = max(len(text.Wrap(intro.In(f.Language), size.X)), 2) + 1
	}
	room := box(f, l.Title, size.Add(image.Pt(0, rows)), l.app.Close)
	f.Paragraph(room, intro, ui.Plain)
	room.Min.Y += rows
	width := room.Dx() / len(l.Columns)
	for i, column := range l.Columns {
		area := image.Rectangle{Min: room.Min, Max: image.Pt(room.Min.X+width, room.Max.Y)}.Add(image.Pt(i*width, 0))
		column.Draw(f, area, i == l.focus, func(kind ui.MouseKind) {
			if l.focus = i; kind == ui.Click {
				l.choose()
			}
		})
	}
}

// Actions lists the keys of a list.
func (l *List) Actions() []ui.Action {
	return []ui.Action{
		ui.Do(ui.Enter, text.Choose, l.choose),
		{Key: ui.Arrows, Label: text.Move, Do: func(p ui.Press) {
			if d := p.Direction(); d.Y != 0 {
				l.Columns[l.focus].Move(d.Y)
			} else {
				l.focus = (l.focus + d.X + len(l.Columns)) % len(l.Columns)
			}
		}},
	}
}

func (l *List) choose() {
	column := l.Columns[l.focus]
	if l.app.Close(); column.Selected < len(column.Items) && column.Items[column.Selected].Do != nil {
		column.Items[column.Selected].Do()
	}
}

// Tick returns the Key of an item that is ticked off, or not.
func Tick(ticked bool) string {
	if ticked {
		return "✓"
	}
	return " "
}
