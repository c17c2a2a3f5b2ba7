package format

import (
	"strings"

	"lifelesson/engine"
	"lifelesson/engine/parallel"
)

// tableStyle is the punctuation of a whole board written as 0 and 1.
type tableStyle struct{ start, rowStart, rowEnd, betweenRows, end string }

var (
	csvStyle  = tableStyle{betweenRows: "\n", end: "\n"}
	jsonStyle = tableStyle{start: "[\n", rowStart: "  [", rowEnd: "]", betweenRows: ",\n", end: "\n]\n"}
)

// tableArea returns the squares that a table of w has: its board or, on the plane, the box around its cells.
func tableArea(w *engine.World) engine.Rect {
	switch {
	case w.Space().HasSize():
		return w.Space().Rect()
	case w.Empty():
		return engine.Rect{Max: engine.Pt(1, 1)}
	}
	return w.Bounds()
}

func writeTable(out *output, w *engine.World, style tableStyle) error {
	area := tableArea(w)
	if area.Dx() > maxText/len("0,")/area.Dy() {
		out.full = true
		return nil
	}
	dead := "0"
	live := "1"
	if looksLikePairs(w, area) {
		dead = "0.0"
		live = "1.0"
	}
	out.write(style.start)
	squares := make([]string, area.Dx())
	for y := area.Min.Y; y < area.Max.Y && !out.full; y++ {
		parallel.Yield()
		for i := range squares {
			squares[i] = dead
			if w.Alive(engine.Pt(area.Min.X+i, y)) {
				squares[i] = live
			}
		}
		if y > area.Min.Y {
			out.write(style.betweenRows)
		}
		out.write(style.rowStart + strings.Join(squares, ",") + style.rowEnd)
	}
	out.write(style.end)
	return checkTiles(w, area.Min.Mul(-1))
}

// looksLikePairs reports whether a table in whole numbers could also be read as a list of x, y pairs.
func looksLikePairs(w *engine.World, area engine.Rect) bool {
	const differentRows = 4
	if area.Dx() != 2 || area.Dy() > differentRows {
		return false
	}
	bit := map[bool]int{true: 1}
	var rows []engine.Point
	for y := area.Min.Y; y < area.Max.Y; y++ {
		rows = append(rows, engine.Pt(bit[w.Alive(engine.Pt(area.Min.X, y))], bit[w.Alive(engine.Pt(area.Min.X+1, y))]))
	}
	return !repeats(rows)
}
