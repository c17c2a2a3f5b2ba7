package handout

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/patterns/lettering"
	"lifelesson/patterns/phrase"
)

// Slide is what stands around a picture's board. Every field is optional.
type Slide struct {
	Language phrase.Language
	Name     phrase.Phrase // of the pattern
	Beside   *engine.World // the same start under another edge; it is never changed
	Legend   bool
	// Caption returns the words for a generation. They must be longest at the first or the last of a GIF.
	Caption func(generation int) phrase.Phrase
}

// OnSlide returns the picture with a heading, and all else that a slide has.
func (p Picture) OnSlide(s Slide) Picture {
	p.arrange = func(p Picture) drawing { return newSlideDrawing(p, s) }
	return p
}

// Lengths on a slide, in pixels. A slide grows only if its boards need more room.
const (
	slideWidth  = 1920
	slideHeight = 1080
	slideMargin = timelineHeight
	slideText   = slideWidth - 2*slideMargin // the longest line

	headingSize   = 4 * lettering.Em
	headingHeight = 60
	bodySize      = 3 * lettering.Em
	bodyHeight    = 46
	slideGap      = 16
	frameWidth    = 4
)

// slideDrawing is a slide at one scale. From the top: the heading, the boards' titles, the boards, the legend and the caption.
type slideDrawing struct {
	Slide

	boards       []*layout
	legend       []legendRow
	size         image.Point
	above, below int    // the height of what stands above and below the boards
	captions     string // those of the first and the last generation
}

func newSlideDrawing(p Picture, s Slide) *slideDrawing {
	d := &slideDrawing{Slide: s, above: slideMargin/2 + headingHeight + slideGap}
	boards := []scene.Board{p.Board}
	if s.Beside != nil {
		boards = explain.SideBySide([]*engine.World{p.Board.World, s.Beside.Clone()}, p.Board.World.Space())
		d.above += headingHeight + bodyHeight
	}
	legendHeight := len(s.legendFor(p.Board, maxDefaultCell)) * legendRowHeight // the scale changes only its swatches
	first := d.captionLines(p.Board.World.Generation())
	last := d.captionLines(p.Board.World.Generation() + p.Steps)
	d.captions = strings.Join(slices.Concat(first, last), "")
	d.below = 2*slideGap + legendHeight + max(len(first), len(last))*bodyHeight + slideMargin

	room := image.Pt(slideText/len(boards)-slideMargin, slideHeight-d.above-d.below)
	cell := cmp.Or(p.Cell, p.cellFor(room, image.Pt(1, 1))) // the labels and the margin take about one square
	for _, board := range boards {
		board.Counts = p.Board.Counts
		d.boards = append(d.boards, newLayout(board, p.colors(), cell))
	}
	d.legend = s.legendFor(p.Board, cell)
	each := d.boards[0].size
	d.size.X = max(slideWidth, len(boards)*(each.X+slideMargin)+2*slideMargin)
	d.size.Y = max(slideHeight, d.above+each.Y+d.below)
	return d
}

func (s Slide) legendFor(board scene.Board, cell int) []legendRow {
	if !s.Legend {
		return nil
	}
	return legendRows(legendOf(board, cell, s.Beside != nil), s.Language)
}

func (d *slideDrawing) layouts() []*layout { return d.boards }

func (d *slideDrawing) extent() image.Point { return d.size }

func (d *slideDrawing) timeline() image.Rectangle {
	return image.Rect(slideMargin, d.size.Y-timelineHeight, d.size.X-slideMargin/2, d.size.Y)
}

func (d *slideDrawing) words() string { return d.heading() + d.captions }

// say returns words in the slide's language, with each accent and voicing mark as part of its letter.
func (d *slideDrawing) say(words phrase.Phrase) string { return norm.NFC.String(words.In(d.Language)) }

// heading names the pattern, as far as there is room, and says what the boards share.
func (d *slideDrawing) heading() string {
	const nameColumns = 24
	w := d.boards[0].board.World
	name := d.Name
	if lines := text.Wrap(d.say(name), nameColumns); len(lines) > 1 {
		name = phrase.Plain(lines[0].Text + "…")
	}
	generation := text.Generation.With(phrase.Number(w.Generation()))
	if d.Beside != nil {
		return d.say(phrase.Join(text.SlideSeparator, name, unusualRule(w), generation))
	}
	space := explain.SpaceName(w.Space())
	return d.say(phrase.Join(text.SlideSeparator, name, space, unusualRule(w), generation, explain.Population(w)))
}

// captionLines breaks the caption of a generation into the longest lines that fit.
func (d *slideDrawing) captionLines(generation int) []string {
	if d.Caption == nil {
		return nil
	}
	caption := d.say(d.Caption(generation))
	tooWide := func(line string) bool { return widthOf(line, bodySize).Ceil() > slideText }
	for columns := 2 * slideText / bodySize; ; columns-- {
		var lines []string
		for _, line := range text.Wrap(caption, columns) {
			lines = append(lines, line.Text)
		}
		if columns == 1 || !slices.ContainsFunc(lines, tooWide) {
			return lines
		}
	}
}

func (d *slideDrawing) draw(s surface) {
	s.fill(image.Rectangle{Max: d.size}, palette.Paper)
	// The boards come first, since LooksSaved knows a PNG by its first two colors.
	columnWidth := (d.size.X - 2*slideMargin) / len(d.boards)
	for i, l := range d.boards {
		column := image.Rect(0, d.above, columnWidth, d.size.Y-d.below).Add(image.Pt(slideMargin+i*columnWidth, 0))
		d.drawBoard(s, l, column)
	}
	heading := d.heading()
	size := headingSize
	if widthOf(heading, size).Ceil() > slideText {
		size = bodySize
	}
	s.write(image.Rect(0, slideMargin/2, d.size.X, slideMargin/2+headingHeight), heading, size, palette.Ink)

	top := d.size.Y - d.below + slideGap
	for _, row := range d.legend {
		row.draw(shifted{s, image.Pt((d.size.X-row.width())/2, top)})
		top += legendRowHeight
	}
	top += slideGap
	for _, line := range d.captionLines(d.boards[0].board.World.Generation()) {
		s.write(image.Rect(0, top, d.size.X, top+bodyHeight), line, bodySize, palette.Ink)
		top += bodyHeight
	}
}

// drawBoard centers a board in a column. One of a pair has its title above.
func (d *slideDrawing) drawBoard(s surface, l *layout, column image.Rectangle) {
	corner := column.Min.Add(column.Size().Sub(l.size).Div(2))
	l.draw(shifted{s, corner})
	if d.Beside == nil {
		return
	}
	frameDifferences(shifted{s, corner}, l)
	w := l.board.World
	note := image.Rect(column.Min.X, corner.Y-bodyHeight, column.Max.X, corner.Y)
	title := image.Rect(column.Min.X, note.Min.Y-headingHeight, column.Max.X, note.Min.Y)
	s.write(title, d.say(phrase.Join(text.SlideSeparator, l.board.Title, explain.Population(w))), headingSize, palette.Brand)
	s.write(note, d.say(text.EdgeNotes[w.Space().Edge]), bodySize, palette.Dim)
}

// frameDifferences frames each square that differs, since a count hides its ≠. Squares that are too small share a frame.
func frameDifferences(s surface, l *layout) {
	var all engine.Rect
	for _, square := range engine.Differences(l.board.World, l.board.Against) {
		all = all.Union(engine.Square(square))
		if l.cell >= minCellForSymbols {
			drawFrame(s, l.tile(square), frameWidth, palette.Differs)
		}
	}
	if l.cell < minCellForSymbols && !all.Empty() {
		drawFrame(s, l.pixelsOf(all).Inset(-frameWidth), frameWidth, palette.Differs)
	}
}
