package handout

import (
	"image"

	"lifelesson/engine"
	"lifelesson/lesson/scene/palette"
)

// drawing is all that a picture shows: a bare board, or a slide. Its lengths are in pixels.
type drawing interface {
	// layouts returns its boards, all at one scale. draw shows their worlds as they then are.
	layouts() []*layout
	extent() image.Point
	// timeline returns where a GIF has its bar, which may be below the extent.
	timeline() image.Rectangle
	// words returns what it may write beside its boards.
	words() string
	draw(surface)
}

func (l *layout) layouts() []*layout { return []*layout{l} }

func (l *layout) extent() image.Point { return l.size }

func (l *layout) timeline() image.Rectangle {
	return image.Rect(l.grid.Min.X+l.gap, l.size.Y, l.size.X, l.size.Y+timelineHeight)
}

func (*layout) words() string { return "" }

// pixelsOf returns the pixels of a block of squares.
func (l *layout) pixelsOf(block engine.Rect) image.Rectangle {
	return l.tile(block.Min).Union(l.tile(block.Max.Sub(engine.Pt(1, 1))))
}

// outline returns the four sides of a line of some width around a rectangle.
func outline(inner image.Rectangle, width int) []image.Rectangle {
	outer := inner.Inset(-width)
	return []image.Rectangle{
		image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y),
		image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y),
		image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y),
		image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y),
	}
}

func drawFrame(s surface, inner image.Rectangle, width int, role palette.Color) {
	for _, side := range outline(inner, width) {
		s.fill(side, role)
	}
}

// shifted is a surface with its origin at some point of another.
type shifted struct {
	under  surface
	origin image.Point
}

func (s shifted) fill(r image.Rectangle, role palette.Color) { s.under.fill(r.Add(s.origin), role) }

func (s shifted) hatch(r image.Rectangle, role palette.Color) { s.under.hatch(r.Add(s.origin), role) }

func (s shifted) check(r image.Rectangle, role palette.Color) { s.under.check(r.Add(s.origin), role) }

func (s shifted) write(r image.Rectangle, words string, size int, role palette.Color) {
	s.under.write(r.Add(s.origin), words, size, role)
}
