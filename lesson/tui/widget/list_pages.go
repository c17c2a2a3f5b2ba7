package widget

import (
	"image"
	"slices"

	"github.com/charmbracelet/bubbles/list"
	"github.com/charmbracelet/bubbles/paginator"

	"lifelesson/lesson/action"
	"lifelesson/lesson/text"
)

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
