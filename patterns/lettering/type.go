package lettering

import "lifelesson/engine"

// Em is the squares from the start of one full-width letter to that of the next.
const Em = 11

// Glyph returns a letter's cells, for use as type: from the top of its line, and with no empty column at their left.
// It reports whether the fonts have the letter.
func Glyph(letter rune) ([]engine.Point, bool) { return glyphOf(letter) }
