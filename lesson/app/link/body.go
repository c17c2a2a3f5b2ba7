package link

import (
	"encoding/binary"
	"slices"
	"strings"

	"lifelesson/engine"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// Limits on a drawing, which keep any link quick to open.
const (
	maxCells = 10_000
	maxSpan  = 1024 // squares from the first cell to the last, each way
	maxName  = 60   // characters
	maxBody  = 4 * maxCells
)

// writeBody returns a drawing as numbers, and reports whether it is within the limits.
func writeBody(pattern patterns.Pattern) (body []byte, ok bool) {
	w := pattern.World
	bounds := w.Bounds()
	if engine.Distance(bounds.Size()) > maxSpan || w.Population() > maxCells {
		return nil, false
	}
	write := func(numbers ...int) {
		for _, n := range numbers {
			body = binary.AppendUvarint(body, uint64(n))
		}
	}
	space := w.Space()
	write(int(w.Rule().Birth), int(w.Rule().Survival), slices.Index(edges, space.Edge))
	if space.HasSize() {
		write(space.Size.X, space.Size.Y, bounds.Min.X, bounds.Min.Y)
	}
	name := tidy(pattern.Name)
	write(bounds.Dx(), len(name))
	body = append(body, name...)
	next := 0
	for cell := range w.Cells() {
		at := cell.Sub(bounds.Min)
		index := at.Y*bounds.Dx() + at.X
		write(index - next)
		next = index + 1
	}
	return body, true
}

// edges gives each its number in a link.
var edges = []engine.Edge{engine.Infinite, engine.Dead, engine.Wrap, engine.Bounded}

// tidy returns a name as one short line that is safe to show.
func tidy(name string) string {
	runes := []rune(strings.Join(strings.Fields(phrase.Clean(name)), " "))
	return strings.TrimSpace(string(runes[:min(len(runes), maxName)]))
}

func readBody(body []byte) (patterns.Pattern, error) {
	const allCounts = 1<<(engine.MaxNeighbors+1) - 1
	r := &bodyReader{rest: body}
	rule := engine.Rule{Birth: engine.Counts(r.number(allCounts)), Survival: engine.Counts(r.number(allCounts))}
	space := engine.Space{Edge: edges[r.number(len(edges)-1)]}
	var corner engine.Point
	if space.HasSize() {
		space.Size = r.point()
		corner = r.point()
	}
	width := r.number(maxSpan)
	name := tidy(r.text())
	w, err := engine.New(space, rule)
	if err != nil || r.damaged || rule.Birth.Has(0) {
		return patterns.Pattern{}, errDamaged
	}
	index := -1
	for cells := 1; len(r.rest) > 0; cells++ {
		index += 1 + r.number(maxSpan*maxSpan)
		if r.damaged || cells > maxCells || index >= width*maxSpan {
			return patterns.Pattern{}, errDamaged
		}
		if w.Set(corner.Add(engine.Pt(index%width, index/width)), true) != nil {
			return patterns.Pattern{}, errDamaged
		}
	}
	return patterns.Pattern{Name: name, World: w}, nil
}

// bodyReader takes values from the front of a body. For one that is missing or too large it gives zero, and is damaged.
type bodyReader struct {
	rest    []byte
	damaged bool
}

func (r *bodyReader) number(most int) int {
	n, length := binary.Uvarint(r.rest)
	if length <= 0 || n > uint64(most) {
		r.damaged = true
		return 0
	}
	r.rest = r.rest[length:]
	return int(n)
}

func (r *bodyReader) point() engine.Point {
	return engine.Pt(r.number(engine.MaxSide), r.number(engine.MaxSide))
}

func (r *bodyReader) text() string {
	length := r.number(maxBody)
	if length > len(r.rest) {
		r.damaged = true
		return ""
	}
	taken := r.rest[:length]
	r.rest = r.rest[length:]
	return string(taken)
}
