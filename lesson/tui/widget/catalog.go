package widget

import (
	"image"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/tui/widget/board"
)

// catalogLayout shares the body between the gallery's list, the preview, and the words under it.
func (w Window) catalogLayout() (list, preview, words image.Rectangle) {
	body := w.body()
	split := min(28, body.Dx()*2/5)
	list = image.Rect(1, body.Min.Y, split, body.Max.Y)
	preview = image.Rect(split, body.Min.Y, body.Max.X, body.Max.Y-min(7, body.Dy()/2))
	gap := min(preview.Dy()/12, 1)
	words = image.Rect(split+1, preview.Max.Y+gap, body.Max.X-1, body.Max.Y)
	return list, preview, words
}

func (w Window) catalogBoard(s *scene.Scene) *board.View {
	_, preview, _ := w.catalogLayout()
	return board.Fitted(s.Boards[0], preview)
}

func (f *frame) drawGallery(s *scene.Scene) {
	catalog := s.Catalog
	list, preview, words := f.window.catalogLayout()
	filter := TextInput{}.Following(catalog.Filter)
	if f.input.active {
		filter = f.input
	}
	f.Place(list.Min, f.Theme.Block(filter.renderLine(f.style, list.Dx()), palette.Paper))
	list.Min.Y++
	entries, zones := newColumn(f.style, catalog.List).render(list.Size(), 0)
	f.place(list.Min, rendered{block: f.Theme.Block(entries, palette.Paper), zones: zones})
	if len(s.Boards) == 0 {
		f.paragraph(preview.Inset(1), catalog.Notice, dimPen)
		return
	}
	f.window.catalogBoard(s).Draw(f.Canvas)
	words = f.paragraph(words, catalog.Name, accentPen)
	words = f.paragraph(words, catalog.Notice, plainPen)
	f.paragraph(words, catalog.Facts, dimPen)
}
