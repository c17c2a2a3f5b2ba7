package term

import (
	"image"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Canvas is a window's worth of characters. Nothing can be drawn outside it, so a view always fits its window.
type Canvas struct {
	Theme *Theme
	Area  image.Rectangle

	cells    []cell // in reading order
	clusters []string
	runs     []run
	out      []byte // kept from frame to frame, to spare the collector
}

// cell is one column of one row. The zero cell is blank.
type cell struct {
	value rune // a character, or an index, as the kind says
	pen   Pen
	kind  cellKind
	wide  bool // the next cell is covered
}

type cellKind uint8

const (
	pixelsCell  cellKind = iota // two pixels: the pen's Ink above its Paper
	runeCell                    // value is the character
	clusterCell                 // value indexes clusters: one character of several runes
	runCell                     // value indexes runs: part of a line that Lip Gloss rendered
	coveredCell                 // the right half of a wide character
)

func blankCell(color palette.Color) cell { return cell{pen: Pen{Ink: color, Paper: color}} }

// Reset blanks the canvas, at a size in columns and rows.
func (c *Canvas) Reset(size image.Point, theme *Theme) {
	c.Theme = theme
	c.Area = image.Rectangle{Max: size}
	c.clusters = c.clusters[:0]
	c.runs = c.runs[:0]
	c.cells = slices.Grow(c.cells[:0], size.X*size.Y)[:size.X*size.Y]
	clear(c.cells)
}

// take returns the cell at p to write on, after blanking any wide character that overlaps it.
func (c *Canvas) take(p image.Point) *cell {
	i := p.Y*c.Area.Max.X + p.X
	if target := &c.cells[i]; target.wide || target.kind == coveredCell {
		c.splitWide(i)
	}
	return &c.cells[i]
}

// splitWide blanks the other half of the wide character at index i.
func (c *Canvas) splitWide(i int) {
	other := i - 1
	if c.cells[i].wide {
		other = i + 1
	}
	c.cells[other] = cell{value: ' ', kind: runeCell, pen: Pen{Paper: c.cells[other].pen.Paper}}
}

// Fill blanks a block with a color.
func (c *Canvas) Fill(r image.Rectangle, color palette.Color) {
	if !c.Theme.Color {
		color = palette.Paper // or a solid color would be drawn as blocks
	}
	c.fill(r, blankCell(color))
}

func (c *Canvas) fill(r image.Rectangle, with cell) {
	r = r.Intersect(c.Area)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			*c.take(image.Pt(x, y)) = with
		}
	}
}

// Rune writes one character that is one column wide.
func (c *Canvas) Rune(p image.Point, r rune, pen Pen) {
	c.put(p, cell{value: r, kind: runeCell, pen: pen})
}

func (c *Canvas) put(p image.Point, with cell) {
	if !p.In(c.Area) {
		return
	}
	target := c.take(p)
	if with.pen.Paper == palette.Paper {
		with.pen.Paper = target.pen.Paper
	}
	*target = with
}

// OneLine returns s as it is safe to show on one row, whoever wrote it.
func OneLine(s string) string {
	if text.PlainASCII(s) {
		return s
	}
	return strings.ReplaceAll(phrase.Clean(s), "\n", " ")
}

// Text writes one line at p, up to column end, and returns the place after it.
// Text that is too long ends in an ellipsis.
func (c *Canvas) Text(p image.Point, end int, s string, pen Pen) image.Point {
	start := p.X
	end = min(end, c.Area.Max.X)
	for character, width := range characters(OneLine(s)) {
		if p.X+width > end {
			if start < end {
				c.Rune(image.Pt(end-1, p.Y), '…', pen)
			}
			return image.Pt(max(end, start), p.Y)
		}
		if width > 0 && width <= 2 && p.In(c.Area) {
			c.putCharacter(p, character, width == 2, pen)
			p.X += width
		}
	}
	return p
}

// characters yields each character of s as a reader sees it, and its width in columns.
func characters(s string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		ascii := text.PlainASCII(s)
		state := -1
		for rest := s; rest != ""; {
			character := rest[:1]
			width := 1
			if !ascii {
				character, _, width, state = uniseg.FirstGraphemeClusterInString(rest, state)
			}
			rest = rest[len(character):]
			if !yield(character, width) {
				return
			}
		}
	}
}

func (c *Canvas) putCharacter(p image.Point, character string, wide bool, pen Pen) {
	r, size := utf8.DecodeRuneInString(character)
	first := cell{value: r, kind: runeCell, pen: pen}
	if size < len(character) {
		first.kind = clusterCell
		first.value = rune(len(c.clusters))
		c.clusters = append(c.clusters, character)
	}
	c.put(p, first)
	if wide {
		c.put(p.Add(image.Pt(1, 0)), cell{kind: coveredCell, pen: pen})
		c.cells[p.Y*c.Area.Max.X+p.X].wide = true
	}
}

// Paint colors a block of pixels. A pixel is one column wide and half a row high.
func (c *Canvas) Paint(r image.Rectangle, color palette.Color) {
	r = r.Intersect(image.Rect(0, 0, c.Area.Max.X, 2*c.Area.Max.Y))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			target := c.take(image.Pt(x, y/2))
			if target.kind != pixelsCell {
				*target = blankCell(target.pen.Paper)
			}
			if y%2 == 0 {
				target.pen.Ink = color
			} else {
				target.pen.Paper = color
			}
		}
	}
}

// Pixels colors both pixels of one character.
func (c *Canvas) Pixels(p image.Point, top, bottom palette.Color) {
	if p.In(c.Area) {
		*c.take(p) = cell{pen: Pen{Ink: top, Paper: bottom}}
	}
}
