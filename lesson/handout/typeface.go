package handout

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"lifelesson/lesson/text"
	"lifelesson/patterns/lettering"
)

// typeface has Latin, Greek and Cyrillic letters. Japanese comes from the bitmap fonts of package lettering.
var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err)
	}
	return parsed
})

// advanceOf returns a letter's width at some size, and whether the typeface has it. One that it lacks is an em wide.
func advanceOf(letter rune, size int) (advance fixed.Int26_6, inTypeface bool) {
	index, err := typeface().GlyphIndex(nil, letter)
	if err != nil || index == 0 {
		return fixed.I(size), false
	}
	advance, _ = typeface().GlyphAdvance(nil, index, fixed.I(size), font.HintingNone) // the index is the font's own
	return advance, true
}

// widthOf returns the width of some words at some size.
func widthOf(words string, size int) fixed.Int26_6 {
	var width fixed.Int26_6
	for _, letter := range words {
		advance, _ := advanceOf(letter, size)
		width += advance
	}
	return width
}

// checkLetters fails at the first letter that cannot be drawn in pixels.
func checkLetters(words string) error {
	for _, letter := range words {
		if _, inTypeface := advanceOf(letter, 1); inTypeface {
			continue
		}
		if _, ok := lettering.Glyph(letter); !ok {
			return text.NoLetter.With(string(letter)).Err()
		}
	}
	return nil
}

// drawWords draws words of some size from a drawer's dot on.
func drawWords(drawer *font.Drawer, words string, size int) {
	for _, letter := range words {
		advance, inTypeface := advanceOf(letter, size)
		if inTypeface {
			drawer.DrawString(string(letter))
			continue
		}
		drawBitmapLetter(drawer.Dst, image.Pt(drawer.Dot.X.Round(), drawer.Dot.Y.Round()), letter, size)
		drawer.Dot.X += advance
	}
}

// drawBitmapLetter draws a letter as square dots, from a point on its baseline. It fills its em best at a size that is
// a multiple of lettering.Em.
func drawBitmapLetter(mask draw.Image, origin image.Point, letter rune, size int) {
	const rowsAboveBaseline = 10
	dots, _ := lettering.Glyph(letter)
	scale := max(1, size/lettering.Em)
	corner := origin.Sub(image.Pt(0, rowsAboveBaseline*scale))
	if !strings.ContainsRune("、。", letter) { // these keep to the left
		columns := 0
		for _, dot := range dots {
			columns = max(columns, dot.X+1)
		}
		corner.X += (size - columns*scale) / 2
	}
	ink := image.NewUniform(color.Opaque)
	for _, dot := range dots {
		draw.Draw(mask, image.Rect(0, 0, scale, scale).Add(corner).Add(dot.Mul(scale)), ink, image.Point{}, draw.Src)
	}
}
