package board

import (
	"image"

	"lifelesson/lesson/palette"
	"lifelesson/lesson/tui/canvas"
)

// digits draws the counts, three dots wide and five high. Each octal digit is one row.
var digits = [9]int{0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757}

// drawDigit paints a count in the middle of a tile, as large as fits.
func drawDigit(c *canvas.Canvas, tile image.Rectangle, count int, ink palette.Color) {
	size := (tile.Dy() - 2) / 5
	origin := tile.Min.Add(tile.Size().Sub(image.Pt(3, 5).Mul(size)).Div(2))
	for i := range 15 {
		if digits[count]>>(14-i)&1 != 0 {
			c.Paint(image.Rect(0, 0, size, size).Add(origin).Add(image.Pt(i%3, i/3).Mul(size)), ink)
		}
	}
}
