package widget

import (
	"fmt"
	"image"
	"io"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/list"
	"github.com/charmbracelet/bubbles/paginator"
	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/term"
)

// column shows a scene.Column through a Bubbles list, as its delegate. The app keeps the selection, and the page that
// is shown follows from it.
type column struct {
	style  style
	column scene.Column

	prefixWidth int // of the ticks, numbers and keys in front of the labels
	labelWidth  int // of the labels that have something after them
}

const (
	cursorWidth = 2 // in front of each choice
	trailingGap = 2
)

func newColumn(s style, shown scene.Column) *column {
	c := &column{style: s, column: shown}
	for _, item := range shown.Items {
		if prefix := c.prefix(item); prefix != "" {
			c.prefixWidth = max(c.prefixWidth, text.Width(prefix)+1)
		}
		if !item.Trailing.Empty() {
			c.labelWidth = max(c.labelWidth, s.width(item.Label)+trailingGap)
		}
	}
	return c
}

func (c *column) prefix(item scene.Item) string {
	var parts []string
	switch item.Check {
	case scene.NoCheck:
	case scene.Unchecked:
		parts = append(parts, " ")
	case scene.Checked:
		parts = append(parts, "✓")
	}
	if item.Number > 0 {
		parts = append(parts, fmt.Sprintf("%2d", item.Number))
	}
	if item.Action != action.None {
		parts = append(parts, text.Pad(c.style.line(term.Shortcuts[item.Action].Name), 1))
	}
	if !item.Lead.Empty() {
		parts = append(parts, c.style.line(item.Lead)+" ")
	}
	return strings.Join(parts, " ")
}

func (c *column) label(item scene.Item) string {
	if item.Trailing.Empty() {
		return c.style.line(item.Label)
	}
	return text.Pad(c.style.line(item.Label), c.labelWidth) + c.style.line(item.Trailing)
}

// width returns the columns that show every item whole, with one to spare at the right.
func (c *column) width() int {
	widest := 0
	for _, item := range c.column.Items {
		widest = max(widest, text.Width(c.label(item)))
	}
	return cursorWidth + c.prefixWidth + widest + 1
}

// listRow is the index of an item, or blankRow.
type listRow int

const blankRow listRow = -1

func (listRow) FilterValue() string { return "" }

// rows lays the items out on pages. A heading never ends a page, apart from the items under it.
func (c *column) rows(perPage int) []list.Item {
	rows := make([]list.Item, 0, len(c.column.Items))
	for i, item := range c.column.Items {
		if item.Heading && perPage > 1 && len(rows)%perPage == perPage-1 && !item.Label.Empty() {
			rows = append(rows, blankRow)
		}
		rows = append(rows, listRow(i))
	}
	return rows
}

// render returns the page that has the selection, at exactly some size. Its zones name the column by its index.
func (c *column) render(size image.Point, index int) (string, Zones) {
	if len(c.column.Items) == 0 || size.Y < 1 {
		return c.style.theme.Style(plainPen).Width(size.X).Height(size.Y).Render(), nil
	}
	paged := len(c.column.Items) > size.Y && size.Y > 1
	perPage := size.Y
	if paged {
		perPage-- // the last row turns the page
	}
	if c.prefixWidth > 0 && c.width() > size.X {
		c.prefixWidth = min(c.prefixWidth, size.X/3) // one long key must not crowd out every label
	}
	rows := c.rows(perPage)
	model := list.New(rows, c, size.X, perPage)
	model.SetShowHelp(false) // first, since each of these measures all that is still shown
	model.SetShowTitle(false)
	model.SetShowFilter(false)
	model.SetShowStatusBar(false)
	model.SetShowPagination(false)
	model.Select(slices.Index(rows, list.Item(listRow(c.column.Selected))))

	zones := c.zones(rows, model.Paginator, size, index)
	if !paged {
		return model.View(), zones
	}
	return model.View() + "\n" + c.pageNumber(model.Paginator, size.X), zones
}

// zones returns the places on a page that answer the mouse. The wheel works all over it.
func (c *column) zones(rows []list.Item, pages paginator.Model, size image.Point, index int) Zones {
	more := func(area image.Rectangle, item int) Zone {
		return targetZone(area, action.MoreItems{Column: index, Index: item})
	}
	zones := Zones{more(image.Rectangle{Max: size}, c.column.Selected)}
	first, end := pages.GetSliceBounds(len(rows))
	for y, shown := range rows[first:end] {
		if i, ok := c.choiceIn(shown); ok {
			zones = append(zones, targetZone(row(image.Pt(0, y), size.X), action.Item{Column: index, Index: i}))
		}
	}
	if pages.PerPage == size.Y {
		return zones
	}
	// The page number turns forward, except at its up arrow and on the last page.
	turner := row(image.Pt(0, pages.PerPage), size.X)
	if next, ok := c.firstChoice(rows[end:]); ok {
		zones = append(zones, more(turner, next))
		turner.Max.X = cursorWidth + text.Width("▲ ")
	}
	if previous, ok := c.firstChoice(rows[max(first-pages.PerPage, 0):first]); ok {
		zones = append(zones, more(turner, previous))
	}
	return zones
}

func (c *column) firstChoice(rows []list.Item) (index int, ok bool) {
	for _, shown := range rows {
		if i, ok := c.choiceIn(shown); ok {
			return i, true
		}
	}
	return 0, false
}

// choiceIn returns the index of the item in a row, if it can be chosen.
func (c *column) choiceIn(shown list.Item) (index int, ok bool) {
	r, ok := shown.(listRow)
	return int(r), ok && r != blankRow && !c.column.Items[r].Heading
}

func (c *column) pageNumber(pages paginator.Model, width int) string {
	pages.Type = paginator.Arabic
	before := "▲ "
	if pages.OnFirstPage() {
		before = "  "
	}
	after := " ▼"
	if pages.OnLastPage() {
		after = "  "
	}
	return c.style.render(dimPen, fit(spaces(cursorWidth)+before+pages.View()+after, width))
}

// Render writes one row, at the list's width.
func (c *column) Render(w io.Writer, model list.Model, _ int, shown list.Item) {
	width := model.Width() - 1
	r, ok := shown.(listRow)
	if !ok || r == blankRow {
		fmt.Fprint(w, spaces(model.Width()))
		return
	}
	item := c.column.Items[r]
	prefix := c.prefix(item)
	if prefix != "" {
		prefix = text.Pad(prefix+" ", c.prefixWidth)
	}
	switch {
	case item.Heading:
		fmt.Fprint(w, c.style.render(headingPen, fit(c.label(item), model.Width())))
	case c.column.Focused && int(r) == c.column.Selected:
		fmt.Fprint(w, c.style.render(selectedPen, fit("▶ "+prefix+c.label(item), width)), " ")
	default:
		prefix = truncate(spaces(cursorWidth)+prefix, width)
		fmt.Fprint(w, c.style.render(dimPen, prefix), c.style.render(plainPen, fit(c.label(item), width-text.Width(prefix))), " ")
	}
}

// Height, Spacing and Update complete the delegate: one row an item, and no keys of its own.
func (*column) Height() int { return 1 }

func (*column) Spacing() int { return 0 }

func (*column) Update(tea.Msg, *list.Model) tea.Cmd { return nil }
