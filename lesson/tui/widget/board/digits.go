package board

import (
	"image"

	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/tui/term"
)

// The dots of a large digit.
const (
	digitWidth  = 3
	digitHeight = 5
)

// digits holds the rows of each count.
var digits = [...][digitHeight]string{
	{"###", "# #", "# #", "# #", "###"},
	{" # ", "## ", " # ", " # ", "###"},
	{"###", "  #", "###", "#  ", "###"},
	{"###", "  #", "###", "  #", "###"},
	{"# #", "# #", "###", "  #", "  #"},
	{"###", "#  ", "###", "  #", "###"},
	{"###", "#  ", "###", "# #", "###"},
	{"###", "  #", "  #", "  #", "  #"},
	{"###", "# #", "###", "# #", "###"},
}

// drawDigit paints a count in the middle of some pixels, as large as fits with a pixel to spare above and below.
func drawDigit(c *term.Canvas, pixels image.Rectangle, count int, ink palette.Color) {
	size := (pixels.Dy() - 2) / digitHeight
	origin := pixels.Min.Add(pixels.Size().Sub(image.Pt(digitWidth, digitHeight).Mul(size)).Div(2))
	dot := image.Rect(0, 0, size, size).Add(origin)
	for y, row := range digits[count] {
		for x := range row {
			if row[x] != ' ' {
				c.Paint(dot.Add(image.Pt(x, y).Mul(size)), ink)
			}
		}
	}
}
