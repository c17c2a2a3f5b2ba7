package widget

import (
	"image"
	"slices"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/tui/term"
)

// bars is indexed by height, in eighths of a row.
var bars = []rune(" ▁▂▃▄▅▆▇█")

// drawGraph draws values as bars from left to right, with peak at the top of the area.
// When there are more values than columns, each column shows the largest of its share.
func (f *frame) drawGraph(area image.Rectangle, values []int, peak int) {
	columns := min(area.Dx(), len(values))
	for x := range columns {
		value := slices.Max(values[x*len(values)/columns : (x+1)*len(values)/columns])
		eighths := scene.BarHeight(value, peak, 8*area.Dy())
		for y := area.Max.Y - 1; y >= area.Min.Y && eighths > 0; y-- {
			f.Rune(image.Pt(area.Min.X+x, y), bars[min(eighths, 8)], term.Pen{Ink: palette.Brand})
			eighths -= 8
		}
	}
}

// peakOf returns the largest of some values, and at least 1.
func peakOf(values []int) int {
	if len(values) == 0 {
		return 1
	}
	return max(slices.Max(values), 1)
}
