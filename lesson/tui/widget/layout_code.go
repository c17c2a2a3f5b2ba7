package widget

import (
	"image"
	"slices"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/tui/widget/board"
	"lifelesson/lesson/tui/widget/field"
	"lifelesson/patterns/phrase"
)

const (
	usualCodeRows  = 30 // a page with a listing starts where this many rows would be centered
	leastCodeRows  = 3
	narrowestSide  = 12 // columns that are worth giving to boards
	widestCodePage = 110
)

// arrangeCode puts a listing above its words and, to their right, the boards one above another. The columns depend on
// the window alone unless the listing is wider, so that nothing moves when its language changes.
func arrangeCode(s *scene.Scene, body image.Rectangle, words prose) layout {
	page := body
	page.Min.Y += max(body.Dy()-usualCodeRows, 2) / 2
	margin := max((body.Dx()-widestCodePage)/2, 1)
	page.Min.X += margin
	page.Max.X -= margin

	needed := listingWidth(s.Listing)
	width := min(page.Dx()*2/3, widestBeside)
	if len(s.Boards)+len(s.Fields) == 0 {
		width = page.Dx()
	}
	width = min(max(width, needed), page.Dx())

	l := layout{text: page, stacked: true}
	l.text.Max.X = page.Min.X + width
	const frameRows = 2 // the listing's heading, and a gap above the words
	below, fits := words.fit(image.Pt(width, page.Dy()-frameRows-len(s.Listing.Lines)), true)
	listing := s.Listing
	if !fits {
		listing = excerpt(listing, max(page.Dy()-frameRows-len(below), leastCodeRows))
	}
	l.lines = slices.Concat(setListing(listing, width), []line{nil}, below)

	side := page
	side.Min.X = l.text.Max.X + boardGap
	l.fits = l.stack(s, side) && fits && needed <= width
	return l
}

// excerpt returns some rows of a listing: the marked lines, and those nearest them. In a small window the words come first.
func excerpt(listing *scene.Listing, rows int) *scene.Listing {
	distance := func(from scene.CodeLine) int {
		least := len(listing.Lines)
		for _, l := range listing.Lines {
			if l.Mark != scene.PlainLine {
				least = min(least, max(l.Number-from.Number, from.Number-l.Number))
			}
		}
		return least
	}
	nearest := slices.Clone(listing.Lines)
	slices.SortStableFunc(nearest, func(a, b scene.CodeLine) int { return distance(a) - distance(b) })
	part := *listing
	part.Lines = nearest[:min(rows, len(nearest))]
	slices.SortStableFunc(part.Lines, func(a, b scene.CodeLine) int { return a.Number - b.Number })
	return &part
}

// stack fits a scene's boards or fields into an area, one above another, and reports whether they can be read there.
func (l *layout) stack(s *scene.Scene, area image.Rectangle) bool {
	if area.Dx() < narrowestSide {
		return len(s.Boards)+len(s.Fields) == 0
	}
	for i, f := range s.Fields {
		pitch := min(area.Dy()/len(s.Fields), area.Dx()/2) // no taller than square, to stay beside the listing
		top := area.Min.Y + i*pitch
		l.fields = append(l.fields, field.Fitted(f, image.Rect(area.Min.X, top+1, area.Max.X, top+pitch)))
	}
	if len(s.Boards) == 0 {
		return true
	}
	first := &s.Boards[0]
	needsTiles := first.Counts >= scene.LiveCounts || first.Cursor != nil && !first.Running
	for _, scale := range board.Between(board.Digits, board.Smallest) {
		views := stacked(s.Boards, scale, area)
		if views != nil {
			l.boards = views
			return scale >= board.Tiles || !needsTiles
		}
	}
	return false
}

// stacked returns boards at one scale, each under a row for its title, or nil if an area cannot hold them.
func stacked(boards []scene.Board, scale board.Scale, area image.Rectangle) []*board.View {
	var views []*board.View
	at := area.Min
	for _, b := range boards {
		b.Trend = nil
		b.Caption = phrase.Phrase{}
		view := &board.View{Board: b, Scale: scale, At: at.Add(image.Pt(0, 1))}
		if !view.Area().In(area) {
			return nil
		}
		views = append(views, view)
		at.Y = view.Area().Max.Y + 1
	}
	return views
}
