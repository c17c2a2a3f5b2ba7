// Package gallery is the screen that browses the catalog, with a live preview.
package gallery

import (
	"image"
	"slices"
	"strings"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/text/width"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/palette"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/dialog"
	"lifelesson/lesson/tui/stage"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

var (
	upDown   = ui.Bind("Arrows", "up", "down", "left", "right")
	kindKeys = ui.Bind("PgDn", "pgdown", "pgup")
)

// Model lists the catalog beside a preview.
type Model struct {
	app     ui.App
	open    func(patterns.Entry)
	filter  *dialog.Field
	list    dialog.Column
	entries []patterns.Entry // one for each item of the list; headings have the zero entry

	showing patterns.Entry
	preview *playback.Player
	region  engine.Rect
}

// New returns a gallery that calls open with the entry that the user chooses.
func New(app ui.App, open func(patterns.Entry)) *Model {
	m := &Model{app: app, open: open, filter: dialog.NewField("")}
	m.refill()
	return m
}

// Pick opens a gallery over the screen, which closes when the user has chosen.
func Pick(app ui.App, use func(patterns.Entry)) {
	app.Open(New(app, func(entry patterns.Entry) {
		app.Close()
		use(entry)
	}))
}

// refill lists the entries that match the filter, under their kinds.
func (m *Model) refill() {
	m.list, m.entries = dialog.Column{}, nil
	wanted := searchable(strings.TrimSpace(m.filter.Value()))
	for _, e := range patterns.Catalog() {
		kind := text.KindNames[e.Kind]
		if !strings.Contains(searchable(strings.Join([]string{e.ID, e.Name.EN, e.Name.JA, kind.EN, kind.JA}, "\n")), wanted) {
			continue
		}
		if n := len(m.entries); n == 0 || m.entries[n-1].Kind != e.Kind {
			m.list.Items, m.entries = append(m.list.Items, dialog.Item{Label: kind}), append(m.entries, patterns.Entry{})
		}
		m.list.Items, m.entries = append(m.list.Items, dialog.Item{Label: e.Name, Do: func() { m.open(e) }}), append(m.entries, e)
	}
	m.list.Move(1)
	m.follow()
}

// searchable evens out case, width, and hiragana against katakana.
func searchable(s string) string {
	return strings.Map(func(r rune) rune {
		if 'ぁ' <= r && r <= 'ゖ' {
			return r + 'ァ' - 'ぁ'
		}
		return unicode.ToLower(r)
	}, width.Fold.String(s))
}

// follow starts the preview of the selected entry.
func (m *Model) follow() {
	if len(m.entries) == 0 || m.entries[m.list.Selected] == m.showing {
		return
	}
	m.showing = m.entries[m.list.Selected]
	var w *engine.World
	var speed playback.Speed
	w, m.region, speed = lesson.Showcase(m.showing)
	m.preview = playback.NewPlayer(speed, w)
	m.preview.RunOrPause()
}

// Pace returns the time until the preview next moves.
func (m *Model) Pace() time.Duration {
	if len(m.entries) == 0 || m.showing.Kind == patterns.StillLife {
		return 0
	}
	return m.preview.Pace()
}

// Tick moves the preview, and starts it again when it has died out.
func (m *Model) Tick() {
	if m.preview.Tick(); !m.preview.Running() {
		m.preview.Reset()
		m.preview.RunOrPause()
	}
}

// Type edits the filter.
func (m *Model) Type(key tea.KeyMsg) {
	before := m.filter.Value()
	if m.filter.Type(key); m.filter.Value() != before {
		m.refill()
	}
}

// Draw shows the list and the preview.
func (m *Model) Draw(f *ui.Frame) {
	f.Fill(f.Area, palette.Paper) // it may be over another screen
	header := ui.Header{Chip: text.GalleryTitle, Title: text.PatternCount.Of(len(patterns.Catalog()))}
	left, right := f.Body(), f.Body()
	left.Min.X, left.Max.X = 1, min(28, f.Area.Dx()*2/5)
	right.Min.X = left.Max.X
	m.filter.Draw(f, ui.Span(left.Min, left.Max.X), text.FilterHint)
	left.Min.Y++
	m.list.Draw(f, left, true, func(kind ui.MouseKind) {
		if m.follow(); kind == ui.Click {
			m.choose()
		}
	})
	if len(m.entries) == 0 {
		header.Draw(f)
		f.Paragraph(right.Inset(1), text.NoMatch, ui.Dim)
		return
	}
	header.Status = []ui.Status{ui.GenerationStatus(f, m.preview.Generation())}
	header.Draw(f)
	m.drawPreview(f, right)
}

func (m *Model) drawPreview(f *ui.Frame, area image.Rectangle) {
	e, words := m.showing, area.Inset(1)
	area.Max.Y -= min(7, area.Dy()/2)
	words.Min.Y, words.Max.Y = area.Max.Y+min(area.Dy()/12, 1), words.Max.Y+1
	pane := lesson.NewPane(m.preview.World())
	pane.Names, pane.Region, pane.Neon, pane.Running = engine.Space{}, m.region, true, true
	f.Board(stage.Center(pane, area))
	words = f.Paragraph(words, e.Name, ui.Accent)
	words = f.Paragraph(words, e.Notice, ui.Plain)
	f.Paragraph(words, phrase.Join(phrase.Plain(" · "), lesson.Behavior(e), lesson.Credit(e)), ui.Dim)
}

// Actions lists the keys of the gallery. Letters go to the filter.
func (m *Model) Actions() []ui.Action {
	return []ui.Action{
		ui.Do(ui.Enter, text.Open, m.choose),
		{Key: upDown, Label: text.Move, Do: func(p ui.Press) {
			m.list.Move(p.Direction().X + p.Direction().Y)
			m.follow()
		}},
		{Key: kindKeys, Label: text.NextKind, Do: m.turnKind},
	}
}

func (m *Model) choose() {
	if len(m.entries) > 0 {
		m.open(m.showing)
	}
}

// turnKind selects the first entry of the next kind, or of the one before.
func (m *Model) turnKind(p ui.Press) {
	direction := 1
	if p.Key == "pgup" {
		direction = -1
	}
	for range m.entries {
		if m.list.Move(direction); m.entries[m.list.Selected].Kind != m.showing.Kind {
			kind := m.entries[m.list.Selected].Kind
			m.list.Selected = slices.IndexFunc(m.entries, func(e patterns.Entry) bool { return e.ID != "" && e.Kind == kind })
			break
		}
	}
	m.follow()
}
