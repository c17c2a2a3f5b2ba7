package dialog

import (
	"image"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/ui"
)

// pasteField gathers lines of text, for terminals that send a paste as ordinary keys.
type pasteField struct {
	app    ui.App
	text   []rune
	accept func(string)
}

// AskPaste opens a field to paste into.
func AskPaste(app ui.App, accept func(string)) { app.Open(&pasteField{app: app, accept: accept}) }

func (p *pasteField) Draw(f *ui.Frame) {
	room := box(f, text.PasteTitle, image.Pt(70, 8), p.app.Close)
	lines := strings.Split(string(p.text[max(0, len(p.text)-2000):])+"_", "\n")
	for y, line := range lines[max(0, len(lines)-room.Dy()):] {
		f.Text(room.Min.Add(image.Pt(0, y)), room.Max.X, line, ui.Plain)
	}
}

func (p *pasteField) Actions() []ui.Action {
	return []ui.Action{ui.Do(ui.Run, text.OK, func() { p.Paste("") })}
}

func (p *pasteField) Paste(pasted string) {
	p.app.Close()
	p.accept(string(p.text) + pasted)
}

func (p *pasteField) Type(key tea.KeyMsg) {
	switch key.Type {
	case tea.KeyEnter, tea.KeyCtrlJ:
		p.text = append(p.text, '\n')
	case tea.KeyBackspace:
		p.text = p.text[:max(0, len(p.text)-1)]
	default:
		p.text = append(p.text, key.Runes...)
	}
}
