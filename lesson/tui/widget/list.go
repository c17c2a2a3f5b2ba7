package widget

import (
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/bubbles/list"
	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/lesson/action"
	"lifelesson/lesson/keymap"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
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
		parts = append(parts, text.Pad(c.style.line(keymap.Shortcuts[item.Action].Name), 1))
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
