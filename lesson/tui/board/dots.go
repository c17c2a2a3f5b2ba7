package board

import (
	"image"
	"math/bits"
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/palette"
	"lifelesson/lesson/tui/canvas"
)

// dots is a picture of a region with one color for each dot. A dot covers one square or a block of them.
type dots struct {
	region engine.Rect
	shrink int
	width  int
	colors []palette.Color
}

func (d dots) set(square engine.Point, color palette.Color) {
	if square.In(d.region) {
		at := square.Sub(d.region.Min).Div(d.shrink)
		d.colors[at.Y*d.width+at.X] = color
	}
}

// light colors each dot that a strip has a cell in.
func (d dots) light(strip engine.Strip, color palette.Color) {
	for rest := strip.Bits; rest != 0; {
		x := bits.TrailingZeros64(rest)
		d.set(engine.Pt(strip.At.X+x, strip.At.Y), color)
		rest &^= 1<<(x+d.shrink-(strip.At.X+x-d.region.Min.X)&(d.shrink-1)) - 1 // the rest of that dot
	}
}

func (d dots) fill(r engine.Rect, color palette.Color) {
	if r = r.Intersect(d.region).Sub(d.region.Min); r.Empty() {
		return
	}
	for y := r.Min.Y / d.shrink; y <= (r.Max.Y-1)/d.shrink; y++ {
		row := d.colors[y*d.width:][r.Min.X/d.shrink : (r.Max.X-1)/d.shrink+1]
		for x := range row {
			row[x] = color
		}
	}
}

// drawDots draws at the scales where squares share a character.
func (v *View) drawDots(c *canvas.Canvas) {
	area, stack := v.Area(), 2
	if v.Scale == Thirds {
		stack = 3
	}
	if !c.Theme.Color {
		v.outlineDots(c)
	}
	d := v.dots(image.Pt(area.Dx(), area.Dy()*stack))
	for y := range area.Dy() {
		for x := range d.width {
			at, rows := area.Min.Add(image.Pt(x, y)), d.colors[y*stack*d.width+x:]
			switch colors := [3]palette.Color{rows[0], rows[d.width], rows[(stack-1)*d.width]}; {
			case !c.Theme.Color && !slices.ContainsFunc(colors[:], canvas.Solid): // leave the outline
			case stack == 2:
				c.Pixels(at, colors[0], colors[1])
			default:
				drawThirds(c, at, colors)
			}
		}
	}
	if !c.Theme.Color {
		v.markPlainDots(c)
	}
}

func (v *View) dots(size image.Point) dots {
	d := dots{v.Region, v.Scale.Shrink(), size.X, make([]palette.Color, size.X*size.Y)}
	space, ground := v.World.Space(), palette.Empty
	if v.Running {
		ground = palette.EmptyAlt
	}
	switch space.Edge {
	case engine.Dead:
		d.fill(space.Rect(), palette.Faint)
		d.fill(space.Rect().Inset(1), ground)
	case engine.Wrap:
		d.fill(space.Rect(), ground)
	case engine.Infinite:
		d.fill(v.Region, ground)
	}
	d.fill(v.Selection, palette.Lit)
	for strip := range v.World.Within(v.Region) {
		if d.light(strip, v.live()); v.Against != nil {
			d.light(v.Against.Lacks(strip), palette.Differs)
		}
	}
	for square, marks := range v.Marks {
		if marks&lesson.Original != 0 {
			d.set(square, palette.Original)
		}
	}
	if v.Preview != nil {
		for p := range v.Preview.Cells() {
			d.set(space.Locate(p.Add(v.PreviewAt)), palette.Original)
		}
	}
	if v.Cursor != nil {
		d.set(*v.Cursor, palette.Cursor)
	}
	return d
}

// characterOf returns the character that a square is drawn in.
func (v *View) characterOf(square engine.Point) image.Point {
	_, per := v.Scale.pitch()
	offset := square.Sub(v.Region.Min)
	return v.Area().Min.Add(image.Pt(offset.X/per.X, offset.Y/per.Y))
}

// outlineDots dots the border of the board, where there is no color to show it.
func (v *View) outlineDots(c *canvas.Canvas) {
	whole := v.World.Space().Rect()
	border := engine.Square(v.characterOf(whole.Min)).Union(engine.Square(v.characterOf(whole.Max.Sub(engine.Pt(1, 1)))))
	for at := range engine.Squares(border.Intersect(v.Area())) {
		if !at.In(border.Inset(1)) && (at.X%2 == 0 || at.Y != border.Min.Y && at.Y != border.Max.Y-1) {
			c.Rune(at, '·', canvas.Pen{})
		}
	}
}

// markPlainDots shows the cursor and the selection, where there is no color to do it.
func (v *View) markPlainDots(c *canvas.Canvas) {
	mark := func(square engine.Point, r rune) {
		if square.In(v.Region) {
			c.Rune(v.characterOf(square), r, canvas.Pen{Bold: true})
		}
	}
	if !v.Selection.Empty() {
		mark(v.Selection.Min, '[')
		mark(v.Selection.Max.Sub(engine.Pt(1, 1)), ']')
	}
	if v.Cursor != nil {
		mark(*v.Cursor, '+')
	}
}

// Three dots in one character, by which are lit: bit 0 is the top. Terminals lack true thirds,
// so color uses the nearest blocks, swapping ink and paper for those that hang from the top.
var (
	blockThirds   = []rune(" ▀■▃▃■▅ ")
	brailleThirds = []rune(" ⠉⠒⠛⠤⠭⠶⠿")
	asciiThirds   = []rune(` '-".:o#`)
)

func drawThirds(c *canvas.Canvas, at image.Point, colors [3]palette.Color) {
	lit, pen := 0, canvas.Pen{Paper: colors[1]}
	for i, color := range colors {
		if canvas.Solid(color) {
			if lit |= 1 << i; pen.Ink != palette.Cursor {
				pen.Ink = color
			}
		} else if canvas.Solid(pen.Paper) || pen.Paper == palette.Paper {
			pen.Paper = color
		}
	}
	switch {
	case c.Theme.ASCII:
		c.Rune(at, asciiThirds[lit], pen)
	case !c.Theme.Color:
		c.Rune(at, brailleThirds[lit], pen)
	case lit&1 != 0 && lit != 1:
		c.Rune(at, blockThirds[lit], canvas.Pen{Ink: pen.Paper, Paper: pen.Ink})
	default:
		c.Rune(at, blockThirds[lit], pen)
	}
}
