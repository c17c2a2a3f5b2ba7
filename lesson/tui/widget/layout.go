package widget

import (
	"image"
	"slices"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/tui/widget/board"
	"lifelesson/lesson/tui/widget/field"
	"lifelesson/patterns/phrase"
)

// layout is a page fitted to a window: its boards as large as can be, with its words beside or below them.
type layout struct {
	boards            []*board.View
	fields            []*field.View
	titled, captioned bool // the boards have a row above them, and two below
	stacked           bool // they stand one above another, each under its own title

	text  image.Rectangle
	lines []line
	fits  bool // no words that matter were cut, and any counts can be read and any cursor aimed
}

// plan is one way to show the boards.
type plan struct {
	scale     board.Scale
	cropped   bool // only the core of each board
	noSpares  bool
	noCaption bool
	bare      bool // without labels or ghost rings
}

// plans lists the ways to show boards, best first: legible counts matter most, then seeing every board, and all of each.
var plans = func() []plan {
	var (
		whole           = plan{}
		cropped         = plan{cropped: true}
		noSpares        = plan{noSpares: true}
		croppedNoSpares = plan{cropped: true, noSpares: true}
		noCaption       = plan{noSpares: true, noCaption: true}
		bare            = plan{noSpares: true, noCaption: true, bare: true}
	)
	var plans []plan
	add := func(large, small board.Scale, ways ...plan) {
		for _, way := range ways {
			for _, scale := range board.Between(large, small) {
				way.scale = scale
				plans = append(plans, way)
			}
		}
	}
	add(board.Largest, board.Spaced, whole, cropped)
	add(board.Badges, board.Badges, whole, cropped)
	add(board.Largest, board.Badges, noSpares, croppedNoSpares)
	add(board.Tiles, board.Tiles, whole, cropped, noSpares, croppedNoSpares, noCaption, bare)
	add(board.Halves, board.Thirds, whole, noSpares, bare)
	add(board.Halves, board.Thirds, cropped)
	add(board.Thirds.Smaller(), board.Smallest, noSpares, bare)
	return plans
}()

const (
	boardGap           = 2
	captionRows        = 2  // the population's graph, and how the world ends
	narrowestTitled    = 16 // columns that a small board gets for its title
	narrowestCaptioned = 22 // and for a caption, which may take both its rows
	widestBeside       = 60 // columns of text; longer lines are hard to follow
	widestBelow        = 100
	usualTextRows      = 20 // text beside a board starts where this many rows would be centered
)

// arrange fits a page into the body of a window.
func arrange(s *scene.Scene, body image.Rectangle, language phrase.Language) layout {
	words := prose{scene: s, language: language}
	if s.Listing != nil {
		return arrangeCode(s, body, words)
	}
	if len(s.Fields) > 0 {
		return arrangeFields(s.Fields, body, words)
	}
	if len(s.Boards) == 0 {
		return wordsAlone(body, words)
	}
	first := &s.Boards[0]
	needsCounts := first.Counts >= scene.LiveCounts
	needsTiles := needsCounts || first.Cursor != nil && !first.Running
	leastRoom := words.leastRoom()
	for _, p := range plans {
		if p.scale == board.Badges && first.Neon && !needsCounts { // it stretches shapes, for the sake of counts
			continue
		}
		row, size := lineUp(s.Boards, p)
		// Setting the words is the slow part, so first rule out what plainly leaves no room for them.
		if size.X > body.Dx() || size.Y > body.Dy() || size.X*size.Y+leastRoom > body.Dx()*body.Dy() {
			continue
		}
		text, ok := textBeside(size, body, words)
		if !ok {
			text, ok = textBelow(size, body, words)
		}
		if ok {
			row.move(text.boardsAt)
			row.text = text.area
			row.lines = text.lines
			row.fits = p.scale >= board.Tiles || !needsTiles
			return row
		}
	}
	l := wordsAlone(body, words)
	l.fits = false
	return l
}

func wordsAlone(body image.Rectangle, words prose) layout {
	l := layout{text: body.Inset(1)}
	l.lines, l.fits = words.fit(l.text.Size(), false)
	return l
}

// lineUp sets boards side by side from 0,0, and returns the room they take.
func lineUp(boards []scene.Board, p plan) (l layout, size image.Point) {
	l.titled = slices.ContainsFunc(boards, func(b scene.Board) bool { return !b.Title.Empty() })
	overhang := 0
	for _, b := range boards {
		if b.Spare && p.noSpares {
			continue
		}
		if p.cropped {
			b.Region = b.CoreWithCursor()
		}
		if p.noCaption {
			b.Trend = nil
			b.Caption = phrase.Phrase{}
		}
		view := &board.View{Board: b, Scale: p.scale, Bare: p.bare, At: image.Pt(size.X, 0)}
		l.boards = append(l.boards, view)
		l.captioned = l.captioned || b.Trend != nil
		size.X += l.width(view) + boardGap
		size.Y = max(size.Y, view.Size().Y)
		overhang = max(overhang, view.Overhang())
	}
	size.X -= boardGap
	// Line up the rows of boards with and without a ghost ring.
	for _, view := range l.boards {
		view.At.Y = overhang - view.Overhang()
	}
	if l.titled {
		l.move(image.Pt(0, 1))
		size.Y++
	}
	if l.captioned {
		size.Y += captionRows
	}
	return l, size
}

// width returns the columns that a board takes, with the words above and below it.
func (l *layout) width(view *board.View) int {
	switch {
	case l.captioned:
		return max(view.Size().X, narrowestCaptioned)
	case l.titled:
		return max(view.Size().X, narrowestTitled)
	}
	return view.Size().X
}

func (l *layout) move(by image.Point) {
	for _, view := range l.boards {
		view.At = view.At.Add(by)
	}
}

// placedText is words that have found room, and where that leaves the boards.
type placedText struct {
	area     image.Rectangle
	lines    []line
	boardsAt image.Point
}

// textTop returns the row that words beside a board start on.
func textTop(body image.Rectangle) int { return body.Min.Y + max(1, (body.Dy()-usualTextRows)/2) }

// textBeside puts the words to the right of boards of some size, if they fit there.
// The least room for words depends on the window alone, so that the board stays put as they change.
func textBeside(boards image.Point, body image.Rectangle, words prose) (placed placedText, fits bool) {
	gap := min(max(body.Dx()/26-1, 1), 5)
	width := min(body.Dx()-boards.X-gap-1, widestBeside)
	if narrowest := min(body.Dx()*33/100, 44); width < narrowest {
		return placed, false
	}
	both := image.Pt(boards.X+gap+width+1, boards.Y)
	placed.boardsAt = body.Min.Add(body.Size().Sub(both).Div(2))
	left := placed.boardsAt.X + boards.X + gap
	placed.area = image.Rect(left, textTop(body), left+width, body.Max.Y)
	placed.lines, fits = words.fit(placed.area.Size(), false)
	if !fits {
		placed.area.Min.Y = body.Min.Y
		placed.lines, fits = words.fit(placed.area.Size(), false)
	}
	return placed, fits
}

// textBelow puts the words under boards of some size, if they fit there.
func textBelow(boards image.Point, body image.Rectangle, words prose) (placed placedText, fits bool) {
	const usualRows = 9 // any more are shared above and below
	rows := body.Dy() - boards.Y
	if rows < body.Dy()/6 {
		return placed, false
	}
	placed.boardsAt = body.Min.Add(image.Pt((body.Dx()-boards.X)/2, max(0, rows-usualRows)/2))
	gap := min(rows/6, 1)
	width := min(body.Dx()-2, max(widestBelow, boards.X))
	left := body.Min.X + (body.Dx()-width)/2
	placed.area = image.Rect(left, placed.boardsAt.Y+boards.Y+gap, left+width, body.Max.Y)
	placed.lines, fits = words.fit(placed.area.Size(), true)
	return placed, fits
}

// arrangeFields puts a close-up beside its words, and crowds, which want the width, above theirs.
func arrangeFields(fields []scene.Field, body image.Rectangle, words prose) layout {
	var l layout
	area := body
	closeUp := fields[0].Span > 0
	if closeUp {
		area.Max.X -= min(body.Dx()*2/5, widestBeside)
		l.text = image.Rect(area.Max.X+2, textTop(body), body.Max.X-1, body.Max.Y)
	} else {
		area.Max.Y -= min(max(body.Dy()/4, 4), 7)
		width := min(body.Dx()-2, widestBelow)
		l.text = image.Rect(0, area.Max.Y, width, body.Max.Y).Add(image.Pt((body.Dx()-width)/2, 0))
		if body.Dy() > 16 {
			area.Max.Y-- // a gap above the words
		}
	}
	if !fields[0].Title.Empty() {
		area.Min.Y++
	}
	pitch := (area.Dx() + boardGap) / len(fields)
	for i, f := range fields {
		l.fields = append(l.fields, field.Fitted(f, image.Rect(i*pitch, area.Min.Y, (i+1)*pitch-boardGap, area.Max.Y)))
	}
	l.lines, l.fits = words.fit(l.text.Size(), !closeUp)
	return l
}
