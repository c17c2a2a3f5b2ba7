package palette

import (
	"image"
	"iter"
)

// The size of a glyph, in dots.
const (
	GlyphWidth  = 3
	GlyphHeight = 5
)

// glyphs draws the counts and their signs. Each octal digit is one row.
var glyphs = map[rune]int{
	'0': 0o75557, '1': 0o26227, '2': 0o71747, '3': 0o71717, '4': 0o55711, '5': 0o74717, '6': 0o74757, '7': 0o71111, '8': 0o75757,
	'(': 0o12221, ')': 0o42224, 'x': 0o05250, '+': 0o02720, '!': 0o22202,
}

// Glyph yields the dots of a count or a sign, each size pixels wide, centered in a block.
func Glyph(r rune, block image.Rectangle, size int) iter.Seq[image.Rectangle] {
	origin := block.Min.Add(block.Size().Sub(image.Pt(GlyphWidth, GlyphHeight).Mul(size)).Div(2))
	return func(yield func(image.Rectangle) bool) {
		for i := range GlyphWidth * GlyphHeight {
			dot := image.Rect(0, 0, size, size).Add(origin).Add(image.Pt(i%GlyphWidth, i/GlyphWidth).Mul(size))
			if glyphs[r]>>(GlyphWidth*GlyphHeight-1-i)&1 != 0 && !yield(dot) {
				return
			}
		}
	}
}
