package handout

import (
	"image"
	"strconv"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
)

// The fewest pixels to a square that leave room for each detail.
const (
	griddedCell = 6
	labeledCell = 16
	countedCell = 24
)

// surface is what a board is drawn on.
type surface interface {
	fill(r image.Rectangle, color palette.Color)
	// hatch rules a square with three diagonal lines.
	hatch(r image.Rectangle, color palette.Color)
	// write centers words in r. Their size is the em, in pixels.
	write(r image.Rectangle, words string, size int, color palette.Color)
}

// layout is a pane at one scale. It decides how a board looks in every format.
type layout struct {
	scene.Board
	colors *palette.Palette
	cell   int // pixels from one square to the next
}

func (l layout) labeled() bool { return l.cell >= labeledCell && scene.Lettered(l.Names) }

// gap is the width of a grid line.
func (l layout) gap() int {
	if l.cell < griddedCell {
		return 0
	}
	if l.ruled() {
		return max(1, l.cell/24)
	}
	return max(1, l.cell/15)
}

// ruled reports whether squares need lines between them, as they do when they have the color of the paper.
func (l layout) ruled() bool { return l.colors[palette.Empty] == l.colors[palette.Paper] }

func (l layout) margin() int { return l.cell / 8 }

// board returns the pixels of the squares and of the grid lines around them.
func (l layout) board() image.Rectangle {
	corner := l.margin()
	if l.labeled() {
		corner = l.cell * 3 / 4
	}
	return image.Rectangle{Max: l.Region.Size().Mul(l.cell).Add(image.Pt(l.gap(), l.gap()))}.Add(image.Pt(corner, corner))
}

func (l layout) size() image.Point { return l.board().Max.Add(image.Pt(l.margin(), l.margin())) }

// tiles returns a function that gives the pixels of a square, inside its grid lines.
func (l layout) tiles() func(engine.Point) image.Rectangle {
	first := image.Rect(l.gap(), l.gap(), l.cell, l.cell).Add(l.board().Min)
	return func(square engine.Point) image.Rectangle { return first.Add(square.Sub(l.Region.Min).Mul(l.cell)) }
}

func (l layout) draw(s surface) {
	s.fill(image.Rectangle{Max: l.size()}, palette.Paper)
	s.fill(l.board(), palette.Empty)
	l.drawRing(s)
	live, tile := palette.Live, l.tiles()
	if l.Neon {
		live = palette.Neon
	}
	for strip := range l.World.Within(l.Region) {
		for square := range strip.Cells() {
			s.fill(tile(square), live)
		}
	}
	if l.cell >= countedCell && (l.Counts >= scene.LiveCounts || len(l.Marks) > 0 || l.Against != nil) {
		for square := range engine.Squares(l.Region.Intersect(l.World.Space().Rect())) {
			l.annotate(s, tile(square), l.World.Inspect(square))
		}
	}
	l.drawGrid(s) // last, or a coarse printer would let the squares cover it
	if l.labeled() {
		l.drawLabels(s)
	}
}

func (l layout) drawGrid(s surface) {
	board, line := l.board(), palette.Paper
	if l.gap() == 0 {
		return
	}
	if l.ruled() {
		line = palette.Faint
	}
	for x := board.Min.X; x < board.Max.X; x += l.cell {
		s.fill(image.Rect(x, board.Min.Y, x+l.gap(), board.Max.Y), line)
	}
	for y := board.Min.Y; y < board.Max.Y; y += l.cell {
		s.fill(image.Rect(board.Min.X, y, board.Max.X, y+l.gap()), line)
	}
}

func (l layout) drawRing(s surface) {
	space, tile := l.World.Space(), l.tiles()
	if space.Edge != engine.Dead {
		return
	}
	w, h := space.Size.X, space.Size.Y
	for _, side := range []engine.Rect{image.Rect(0, 0, w, 1), image.Rect(0, h-1, w, h), image.Rect(0, 1, 1, h-1), image.Rect(w-1, 1, w, h-1)} {
		for square := range engine.Squares(side.Intersect(l.Region)) {
			if l.cell < labeledCell {
				s.fill(tile(square), palette.Faint)
				continue
			}
			s.fill(tile(square), palette.Ring)
			s.hatch(tile(square), palette.Faint)
		}
	}
}

// annotate writes on a square whatever the pane tells about it.
func (l layout) annotate(s surface, tile image.Rectangle, cell engine.Cell) {
	ink, shade := palette.OfCell(cell)
	switch told := l.Tells(cell); {
	case told && (cell.Fate != engine.StaysEmpty || cell.Blocked()):
		s.fill(tile, shade)
		s.write(tile, scene.BadgeOf(cell).String(), l.cell/2, ink)
	case told && !l.World.Space().OnRing(cell.At):
		s.write(tile, strconv.Itoa(cell.Neighbors), l.cell*2/5, ink)
	case l.Against != nil && l.Against.Alive(cell.At) != cell.Alive:
		if ink = palette.Differs; cell.Alive {
			ink = palette.OnLive
		}
		s.write(tile, "≠", l.cell*4/5, ink)
	}
}

func (l layout) drawLabels(s surface) {
	named, corner, size, tile := l.Region.Intersect(l.Names.Rect()), l.board().Min, l.cell*9/20, l.tiles()
	for x := named.Min.X; x < named.Max.X; x++ {
		column := tile(engine.Pt(x, named.Min.Y))
		s.write(image.Rect(column.Min.X, 0, column.Max.X, corner.Y), scene.ColumnName(x), size, palette.Dim)
	}
	for y := named.Min.Y; y < named.Max.Y; y++ {
		row := tile(engine.Pt(named.Min.X, y))
		s.write(image.Rect(0, row.Min.Y, corner.X, row.Max.Y), strconv.Itoa(y+1), size, palette.Dim)
	}
}
