// Package canvas is a grid of characters that every screen draws on. Nothing can be drawn outside it,
// so a view always fits its window.
package canvas

import (
	"image"
	"strings"

	"github.com/rivo/uniseg"

	"lifelesson/lesson/palette"
	"lifelesson/lesson/tui/theme"
	"lifelesson/patterns/phrase"
)

// Pen says how to write. A Paper of palette.Paper keeps the color that is already there.
type Pen struct {
	Ink, Paper palette.Color
	Bold       bool
	Reverse    bool // stands in for Paper where there is no color
}

type cell struct {
	r rune
	Pen
	wide bool
}

// Stand-ins for a character.
const (
	covered rune = 0  // the right half of a wide character
	pixels  rune = -1 // two pixels: Ink above Paper
	// Lower values index the clusters of several runes.
)

// Canvas is a window's worth of characters.
type Canvas struct {
	Theme *theme.Theme
	Area  image.Rectangle

	cells    []cell
	clusters []string
	out      []byte
}

// Reset blanks the canvas, at a size in columns and rows.
func (c *Canvas) Reset(size image.Point, t *theme.Theme) {
	c.Theme, c.Area, c.clusters = t, image.Rectangle{Max: size}, c.clusters[:0]
	if n := size.X * size.Y; n > cap(c.cells) {
		c.cells = make([]cell, n)
	} else {
		c.cells = c.cells[:n]
	}
	for i := range c.cells {
		c.cells[i] = cell{r: ' '}
	}
}

// take returns the cell at p to write on, after blanking any wide character that overlaps it.
func (c *Canvas) take(p image.Point) *cell {
	i := p.Y*c.Area.Max.X + p.X
	if c.cells[i].r == covered {
		c.cells[i-1].r, c.cells[i-1].wide = ' ', false
	} else if c.cells[i].wide {
		c.cells[i+1].r = ' '
	}
	return &c.cells[i]
}

// Fill blanks a block with a color.
func (c *Canvas) Fill(r image.Rectangle, color palette.Color) {
	r = r.Intersect(c.Area)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			*c.take(image.Pt(x, y)) = cell{r: ' ', Pen: Pen{Paper: color}}
		}
	}
}

// Rune writes one character that is one column wide.
func (c *Canvas) Rune(p image.Point, r rune, pen Pen) {
	if !p.In(c.Area) {
		return
	}
	target := c.take(p)
	if pen.Paper == palette.Paper {
		pen.Paper = target.Paper
	}
	*target = cell{r: r, Pen: pen}
}

// Text writes one line at p, up to column end, and returns the place after it.
// Text that is too long ends in an ellipsis.
func (c *Canvas) Text(p image.Point, end int, s string, pen Pen) image.Point {
	end = min(end, c.Area.Max.X)
	for rest, state, start := strings.ReplaceAll(phrase.Clean(s), "\n", " "), -1, p.X; rest != ""; {
		var cluster string
		var width int
		cluster, rest, width, state = uniseg.FirstGraphemeClusterInString(rest, state)
		if p.X+width > end {
			if start < end {
				c.Rune(image.Pt(end-1, p.Y), '…', pen)
			}
			return image.Pt(max(end, start), p.Y)
		}
		if width > 0 && width <= 2 && p.In(c.Area) {
			c.put(p, cluster, width, pen)
			p.X += width
		}
	}
	return p
}

func (c *Canvas) put(p image.Point, cluster string, width int, pen Pen) {
	runes := []rune(cluster)
	if len(runes) > 1 {
		c.clusters = append(c.clusters, cluster)
		runes[0] = pixels - rune(len(c.clusters))
	}
	c.Rune(p, runes[0], pen)
	if width == 2 {
		c.Rune(p.Add(image.Pt(1, 0)), covered, pen)
		c.cells[p.Y*c.Area.Max.X+p.X].wide = true
	}
}

// Paint colors a block of pixels. A pixel is one column wide and half a row high.
func (c *Canvas) Paint(r image.Rectangle, color palette.Color) {
	r = r.Intersect(image.Rect(0, 0, c.Area.Max.X, 2*c.Area.Max.Y))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			target := c.take(image.Pt(x, y/2))
			if target.r != pixels {
				*target = cell{r: pixels, Pen: Pen{Ink: target.Paper, Paper: target.Paper}}
			}
			if y%2 == 0 {
				target.Ink = color
			} else {
				target.Paper = color
			}
		}
	}
}

// Pixels colors both pixels of one character.
func (c *Canvas) Pixels(p image.Point, top, bottom palette.Color) {
	if p.In(c.Area) {
		*c.take(p) = cell{r: pixels, Pen: Pen{Ink: top, Paper: bottom}}
	}
}

// Box fills a block and draws a border just inside it.
func (c *Canvas) Box(r image.Rectangle, pen Pen) {
	c.Fill(r, pen.Paper)
	border, across := c.Theme.Border(), max(0, r.Dx()-2)
	c.Text(r.Min, r.Max.X, border.TopLeft+strings.Repeat(border.Top, across)+border.TopRight, pen)
	for y := r.Min.Y + 1; y < r.Max.Y-1; y++ {
		c.Text(image.Pt(r.Min.X, y), r.Max.X, border.Left, pen)
		c.Text(image.Pt(r.Max.X-1, y), r.Max.X, border.Right, pen)
	}
	c.Text(image.Pt(r.Min.X, r.Max.Y-1), r.Max.X, border.BottomLeft+strings.Repeat(border.Bottom, across)+border.BottomRight, pen)
}
