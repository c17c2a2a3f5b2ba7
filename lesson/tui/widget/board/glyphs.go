package board

import (
	"cmp"
	"image"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/tui/term"
)

// glyph is how a symbol is written on a tile.
type glyph struct {
	middle, sides rune
	fills         bool // the character covers the whole tile
}

var (
	glyphs = [...]glyph{
		scene.StripesSymbol:  {middle: '/', sides: '/', fills: true},
		scene.CheckSymbol:    {middle: '✓', sides: ' '},
		scene.OriginalSymbol: {middle: '@', sides: ' '},
		scene.EchoSymbol:     {middle: '○', sides: ' '},
		scene.PreviewSymbol:  {middle: '●', sides: ' '},
		scene.DotSymbol:      {middle: '·', sides: ' '},
	}
	differsGlyph = glyph{middle: '≠', sides: ' '}

	// These do the work of colors, where there are none.
	liveDiffersGlyph = glyph{middle: '≠', sides: '█'}
	litGlyph         = glyph{middle: '░', sides: '░', fills: true}
)

var shades = [scene.FullShare + 1]rune{' ', '░', '▒', '▓', '█'}

var arrows = map[engine.Point]rune{{X: -1, Y: -1}: '↖', {X: 1, Y: -1}: '↗', {X: -1, Y: 1}: '↙', {X: 1, Y: 1}: '↘'}

// glyphOf returns the glyph of a look's symbol. With no symbol, it is a dot.
func glyphOf(look *scene.Look) glyph {
	if look.Symbol == scene.ArrowSymbol {
		return glyph{middle: arrows[look.Heading], sides: ' '}
	}
	if look.Symbol == scene.ShareSymbol {
		return glyph{middle: shades[look.Share], fills: true}
	}
	return glyphs[cmp.Or(look.Symbol, scene.DotSymbol)]
}

// plainGlyph returns the glyph, without color, of a tile that is neither a count nor simply a live cell.
func plainGlyph(t *tile) glyph {
	symbol := cmp.Or(t.look.Symbol, scene.DotSymbol)
	switch {
	case t.look.Differs && t.look.Solid():
		return liveDiffersGlyph
	case t.look.Differs:
		return differsGlyph
	case t.lit && (symbol == scene.DotSymbol || symbol == scene.StripesSymbol):
		return litGlyph
	}
	return glyphOf(&t.look)
}

// textColumn and textRow return where, within a tile, its middle character goes.
func (v *View) textColumn() int { return int(v.Scale-1) / 2 }

func (v *View) textRow() int { return int(v.Scale-2) / 4 }

// signAt returns the place on one side of a tile's middle: -1 for left, 1 for right. Large digits push the signs outward.
func (v *View) signAt(t *tile, side int) image.Point {
	spread := 1
	if t.counted() && v.Scale >= Digits {
		spread = int(v.Scale)/2 - 1
	}
	column := min(v.textColumn()+side*spread, int(v.Scale)-1)
	return t.corner.Add(image.Pt(column, v.textRow()))
}

func (v *View) drawGlyph(c *term.Canvas, t *tile, g glyph, pen term.Pen) {
	if !g.fills {
		v.drawCharacters(c, t, g.sides, g.middle, g.sides, pen)
		return
	}
	pixels := v.pixelsOf(c, t.corner)
	for p := range engine.Squares(image.Rect(pixels.Min.X, t.corner.Y, pixels.Max.X, pixels.Max.Y/2)) {
		c.Rune(p, g.middle, pen)
	}
}

func (v *View) drawCount(c *term.Canvas, t *tile, pen term.Pen) {
	badge := t.look.Badge
	before, after := badge.Signs()
	digit := rune('0' + badge.Count)
	if v.Scale == Tiles && badge.Fate == engine.Survives {
		before = ' ' // half a pair of brackets would only puzzle
	}
	if v.Scale >= Digits && !c.Theme.ASCII {
		drawDigit(c, v.pixelsOf(c, t.corner), badge.Count, pen.Ink)
		digit = ' '
	}
	v.drawCharacters(c, t, before, digit, after, pen)
}

// drawCharacters writes three characters across the middle of a tile. The smallest tiles have room for the first two.
func (v *View) drawCharacters(c *term.Canvas, t *tile, left, middle, right rune, pen term.Pen) {
	if v.Scale == Tiles {
		c.Rune(t.corner, left, pen)
		c.Rune(t.corner.Add(image.Pt(1, 0)), middle, pen)
		return
	}
	for i, r := range [...]rune{left, middle, right} {
		if r != ' ' {
			c.Rune(v.signAt(t, i-1), r, pen)
		}
	}
}

// drawBrackets marks the cursor with characters: in the gaps if there are any, and else inside the square.
func (v *View) drawBrackets(c *term.Canvas, t *tile, pen term.Pen) {
	left := 0
	if v.Scale >= Spaced {
		left = -1
	}
	keepsSign := v.Scale == Badges && t.counted() || v.Scale == Tiles && t.look.Badge.Blocked
	if !keepsSign {
		c.Rune(t.corner.Add(image.Pt(left, v.textRow())), '[', pen)
	}
	if v.Scale > Tiles || !t.look.Solid() && !t.counted() { // two columns must still show what is under the cursor
		c.Rune(t.corner.Add(image.Pt(int(v.Scale)-1, v.textRow())), ']', pen)
	}
}
