package board

import (
	"image"

	"lifelesson/lesson/palette"
	"lifelesson/lesson/tui/canvas"
)

// drawDigit paints a count in the middle of a tile, as large as fits.
func drawDigit(c *canvas.Canvas, tile image.Rectangle, digit int, ink palette.Color) {
	for dot := range palette.Glyph(rune('0'+digit), tile, (tile.Dy()-2)/palette.GlyphHeight) {
		c.Paint(dot, ink)
	}
}
