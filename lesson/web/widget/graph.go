package widget

import (
	"fmt"
	"slices"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web/dom"
	"lifelesson/lesson/web/picture"
)

// The graph's own units. A few values take only the start of its width.
const (
	graphHeight = 100
	leastValues = 30
	mostValues  = 128
)

// graph returns the graph of some populations, with peak at its top. Where there are many, each step shows the largest
// of its share.
func (f *frame) graph(values []int, peak int) *dom.Node {
	steps := min(len(values), mostValues)
	outline := []float64{0, graphHeight}
	for x := range steps {
		value := slices.Max(values[x*len(values)/steps : (x+1)*len(values)/steps])
		y := graphHeight - float64(scene.BarHeight(value, peak, graphHeight))
		outline = append(outline, float64(x), y, float64(x+1), y)
	}
	path := picture.Polyline(append(outline, float64(steps), graphHeight)...)
	svg := dom.Element("svg", "graph", dom.Element("path", "").Set("d", string(path)))
	svg.Set("viewBox", fmt.Sprint("0 0 ", max(steps, leastValues), graphHeight)).Set("preserveAspectRatio", "none")
	return svg.Set("role", "img").Set("aria-label", f.in(text.TrendName))
}

// peakOf returns the largest of some values, and at least 1.
func peakOf(values []int) int {
	peak := 1
	for _, value := range values {
		peak = max(peak, value)
	}
	return peak
}
