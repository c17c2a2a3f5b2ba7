package web

import (
	"strings"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/web/dom"
	"lifelesson/lesson/web/picture"
)

// Frame is all that the page's script needs to bring the page up to date.
type Frame struct {
	Root     *dom.Node          `json:"root"` // what differs from the frame before; nil for nothing
	Pictures []*picture.Picture `json:"pictures"`
	Colors   []uint32           `json:"colors"` // as 0xrrggbb, by palette.Color

	Language string  `json:"language"`
	Title    string  `json:"title"`
	Style    string  `json:"style"`
	Fragment string  `json:"fragment"`
	Departed bool    `json:"departed"` // for another chapter or tool, so that the browser's Back should return
	Field    *string `json:"field"`    // the text field's value
	Place    string  `json:"place"`
	Focus    string  `json:"focus"`
	Reveal   string  `json:"reveal"`
}

// Frame draws the app's view. Each frame must be painted, since it holds only what differs from the last.
func (m *Model) Frame() Frame {
	view := m.App.View()
	m.preferences.note(view)
	frame := Frame{Language: view.Language.String(), Fragment: m.App.Link()}
	section, _, _ := strings.Cut(frame.Fragment, "&")
	frame.Departed = m.section != nil && section != *m.section
	m.section = &section
	var field *scene.TextField
	if open, ok := m.App.TextField(); ok {
		field = &open
		frame.Field = &open.Value
	}
	before := m.page.Root
	m.page = m.painter.Paint(view, m.window, field, m.scheduler.Now())
	frame.Root = dom.Diff(before, m.page.Root)
	frame.Pictures = m.page.Pictures
	frame.Title = m.page.Title
	frame.Style = m.page.Style
	frame.Place = m.page.Place
	frame.Focus = m.page.Focus
	frame.Reveal = m.page.Reveal
	for _, shade := range view.Theme.Palette() {
		frame.Colors = append(frame.Colors, shade.RGB)
	}
	return frame
}
