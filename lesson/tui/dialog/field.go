package dialog

import (
	"image"

	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/ui"
)

// Field is one line of text to edit.
type Field struct{ input textinput.Model }

// NewField returns a field that holds value.
func NewField(value string) *Field {
	f := &Field{textinput.New()}
	f.input.Focus()
	f.input.SetValue(value)
	return f
}

// Value returns the text.
func (f *Field) Value() string { return f.input.Value() }

// Type edits the text.
func (f *Field) Type(key tea.KeyMsg) { f.input, _ = f.input.Update(key) }

// Draw shows the text on one row, scrolled to its cursor, or hint if there is none.
func (f *Field) Draw(frame *ui.Frame, row image.Rectangle, hint ui.Phrase) {
	runes := []rune(f.input.Value() + " ")
	cursor := f.input.Position()
	before := runes[max(0, cursor-row.Dx()):cursor]
	for len(before) > 0 && text.Width(string(before)) > row.Dx()-2 {
		before = before[1:]
	}
	under := string(runes[cursor])
	if under == " " {
		under = "_"
	}
	at := frame.Text(frame.Text(row.Min, row.Max.X, string(before), ui.Strong), row.Max.X, under, ui.Selected)
	if at = frame.Text(at, row.Max.X, string(runes[cursor+1:]), ui.Strong); len(runes) == 1 {
		frame.Say(at, row.Max.X, hint, ui.Dim)
	}
}
