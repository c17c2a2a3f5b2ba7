package ui

import (
	"image"
	"slices"

	"lifelesson/lesson/palette"
	"lifelesson/lesson/tui/canvas"
)

var bars = []rune(" ▁▂▃▄▅▆▇█")

// Graph draws values as bars from left to right, with peak at the top of the area.
// When there are more values than columns, each column shows the largest of its share.
func (f *Frame) Graph(area image.Rectangle, values []int, peak int, color palette.Color) {
	columns := min(area.Dx(), len(values))
	for x := range columns {
		value := slices.Max(values[x*len(values)/columns : (x+1)*len(values)/columns])
		eighths := (value*8*area.Dy() + peak - 1) / max(peak, 1)
		for y := area.Max.Y - 1; y >= area.Min.Y && eighths > 0; y, eighths = y-1, eighths-8 {
			f.Rune(image.Pt(area.Min.X+x, y), bars[min(eighths, 8)], canvas.Pen{Ink: color})
		}
	}
}
