package dialog

import (
	"fmt"
	"image"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/engine"
	"lifelesson/lesson/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/canvas"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// Prompt asks for a line of text. It stays open, with the cause, until accept takes the answer.
type Prompt struct {
	app     ui.App
	title   ui.Phrase
	offered string // the answer if nothing is typed
	field   *Field
	accept  func(string) error
	fault   ui.Phrase
}

// Ask opens a prompt.
func Ask(app ui.App, title ui.Phrase, offered string, accept func(string) error) {
	app.Open(&Prompt{app: app, title: title, offered: offered, field: NewField(""), accept: accept})
}

// Draw shows the prompt.
func (p *Prompt) Draw(f *ui.Frame) {
	width := min(56, f.Area.Dx()-4)
	room := box(f, p.title, image.Pt(width, 3+len(text.Wrap(p.fault.In(f.Language), width))), p.app.Close)
	p.field.Draw(f, ui.Span(room.Min.Add(image.Pt(0, 1)), room.Max.X), phrase.Plain(p.offered))
	room.Min.Y += 3
	f.Paragraph(room, p.fault, canvas.Pen{Ink: palette.Bad})
}

// Actions lists the keys of a prompt.
func (p *Prompt) Actions() []ui.Action { return []ui.Action{ui.Do(ui.Enter, text.OK, p.submit)} }

// Type edits the answer.
func (p *Prompt) Type(key tea.KeyMsg) { p.field.Type(key) }

func (p *Prompt) submit() {
	answer := p.field.Value()
	if answer == "" {
		answer = p.offered
	}
	p.app.Close() // first, since accept may open the next dialog
	if err := p.accept(answer); err != nil {
		p.fault = phrase.Of(err)
		p.app.Open(p)
	}
}

// AskNumber opens a prompt for a whole number from least to most.
func AskNumber(app ui.App, title ui.Phrase, offered, least, most int, accept func(int)) {
	Ask(app, title, strconv.Itoa(offered), func(answer string) error {
		n, err := text.NumberIn(answer, least, most)
		if err == nil {
			accept(n)
		}
		return err
	})
}

// AskSize opens a prompt for the size of a board.
func AskSize(app ui.App, offered engine.Point, accept func(engine.Point) error) {
	Ask(app, text.SizePrompt, fmt.Sprintf("%dx%d", offered.X, offered.Y), func(answer string) error {
		size, err := patterns.ParseSize(answer)
		if err != nil {
			return err
		}
		return accept(size)
	})
}
