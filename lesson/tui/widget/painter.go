package widget

import (
	"image"
	"reflect"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/term"
	"lifelesson/patterns/phrase"
)

// Painter draws views. What it keeps between them only saves time: the same arguments always give the same picture.
type Painter struct {
	canvas term.Canvas
	footer memo[footerSpec, rendered]
	dialog memo[dialogSpec, rendered]
}

// Picture is a drawn view.
type Picture struct {
	Text  string
	Zones Zones
}

// Paint draws a view. The input shows the app's text field, if it has one.
func (p *Painter) Paint(view *scene.View, window Window, theme *term.Theme, input TextInput) Picture {
	p.canvas.Reset(image.Point(window), theme)
	f := &frame{Canvas: &p.canvas, style: style{theme: theme, language: view.Language}, window: window, input: input}
	switch {
	case view.Blank:
	case window.TooSmall():
		f.paragraph(f.Area, text.TooSmall.With(Smallest.X, Smallest.Y), plainPen)
	case view.Scene != nil:
		whole := f.drawScene(view.Scene, view.Notice)
		if view.Dialog != nil {
			f.zones = nil // only the dialog answers the mouse
			f.placeDialog(p.dialog.get(f.dialogSpec(view.Dialog), renderDialog))
		}
		if !whole || view.Dialog != nil {
			f.place(image.Pt(0, window.Y-1), p.footer.get(f.footerSpec(view), renderFooter))
		}
		f.drawNotice(view.Notice)
	}
	return Picture{Text: p.canvas.String(), Zones: f.zones}
}

// drawScene reports whether the scene took the whole window, and left no room for the footer.
func (f *frame) drawScene(s *scene.Scene, notice phrase.Phrase) (whole bool) {
	switch {
	case s.Join != nil:
		whole = f.drawJoin(s)
	case s.Summary != nil:
		f.drawFreePlay(s)
	case s.Forces != nil:
		f.drawParticleSandbox(s)
	case s.Catalog != nil:
		f.drawGallery(s)
	case s.Thumbnails != nil:
		f.drawThumbnails(s.Thumbnails)
	default:
		f.drawPage(s, notice)
	}
	if !whole {
		f.drawHeader(s.Header)
	}
	return whole
}

// memo remembers the last result of a pure function. Lip Gloss takes longer over a footer than the canvas does over a
// whole board, and a footer seldom changes.
type memo[Spec, Result any] struct {
	spec   *Spec
	result Result
}

func (m *memo[Spec, Result]) get(spec Spec, render func(Spec) Result) Result {
	if !reflect.DeepEqual(m.spec, &spec) {
		m.spec = &spec
		m.result = render(spec)
	}
	return m.result
}
