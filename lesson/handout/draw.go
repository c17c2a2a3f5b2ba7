package handout

import (
	"image"
	"maps"
	"slices"
	"strconv"

	"lifelesson/engine"
	"lifelesson/engine/parallel"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
)

// surface is what a board is drawn on. Its lengths are in pixels.
type surface interface {
	fill(r image.Rectangle, role palette.Color)
	// hatch rules a square with three diagonal lines.
	hatch(r image.Rectangle, role palette.Color)
	// check puts a check mark in a square. Few fonts have one.
	check(r image.Rectangle, role palette.Color)
	// write centers words in r. Their size is the em.
	write(r image.Rectangle, words string, size int, role palette.Color)
}

// checkMark returns the corners of a check mark in a square, from left to right, and the width of its line.
func checkMark(r image.Rectangle) (corners [3]image.Point, width int) {
	tenths := func(x, y int) image.Point { return r.Min.Add(image.Pt(x, y).Mul(r.Dx()).Div(10)) }
	return [3]image.Point{tenths(2, 5), tenths(4, 7), tenths(8, 3)}, r.Dx() / 10
}

// baseline returns the middle of the line that centers digits in r. Slide programs ignore SVG's own way to center them.
func baseline(r image.Rectangle, size int) image.Point {
	const halfDigitPercent = 36 // of the em
	middle := r.Min.Add(r.Max).Div(2)
	return middle.Add(image.Pt(0, size*halfDigitPercent/100))
}

// Sizes of type, in percent of a square.
const (
	plainCountPercent = 40
	labelPercent      = 45
	badgePercent      = 50
	markPercent       = 60
	differsPercent    = 80
)

// draw paints the board in layers. A large board is mostly empty, so the first layers touch only the ring and the live
// cells. The board is asked for the look of every square only if the squares are large, and so are few.
func (l *layout) draw(s surface) {
	s.fill(image.Rectangle{Max: l.size}, palette.Paper)
	s.fill(l.grid, l.board.GroundColor())
	l.drawRing(s)
	l.drawLiveCells(s)
	if l.cell >= minCellForSymbols {
		l.drawSymbols(s)
	} else {
		l.drawMarkColors(s)
	}
	l.drawGrid(s) // after the squares, or a coarse printer would let them cover it
	l.drawWall(s)
	if l.labeled {
		l.drawLabels(s)
	}
}

// drawRing draws the dead edge as if it were empty and unmarked.
func (l *layout) drawRing(s surface) {
	space := l.board.World.Space()
	if space.Edge != engine.Dead {
		return
	}
	unmarked := scene.Board{World: l.board.World}
	look := unmarked.Look(space.Rect().Min, false)
	for _, side := range sidesOf(space.Size) {
		for square := range engine.Squares(side.Intersect(l.board.Region)) {
			tile := l.tile(square)
			if l.cell < minCellForStripes {
				s.fill(tile, look.Ink)
				continue
			}
			s.fill(tile, look.Fill)
			s.hatch(tile, look.Ink)
		}
	}
}

// drawWall draws a thick line along each side of a bounded board that is in the picture.
func (l *layout) drawWall(s surface) {
	space := l.board.World.Space()
	if space.Edge != engine.Bounded {
		return
	}
	for _, side := range outline(l.pixelsOf(space.Rect()), l.gap+l.cell/wallsPerCell) {
		if shown := side.Intersect(l.grid.Inset(-l.cell / wallsPerCell)); !shown.Empty() {
			s.fill(shown, palette.Ink)
		}
	}
}

// sidesOf returns the top and bottom rows of a board, and what they leave of its left and right columns.
func sidesOf(size engine.Point) []engine.Rect {
	return []engine.Rect{
		image.Rect(0, 0, size.X, 1),
		image.Rect(0, size.Y-1, size.X, size.Y),
		image.Rect(0, 1, 1, size.Y-1),
		image.Rect(size.X-1, 1, size.X, size.Y-1),
	}
}

func (l *layout) drawLiveCells(s surface) {
	live := l.board.LiveColor()
	for strip := range l.board.World.Within(l.board.Region) {
		parallel.Yield()
		for square := range strip.Cells() {
			s.fill(l.tile(square), live)
		}
	}
}

func (l *layout) look(square engine.Point) scene.Look {
	return l.board.Look(square, l.board.World.Alive(square))
}

// drawSymbols adds what the ring and the live cells leave unsaid.
func (l *layout) drawSymbols(s surface) {
	board := &l.board
	if board.Counts < scene.LiveCounts && len(board.Marks) == 0 && board.Against == nil {
		return
	}
	for square := range engine.Squares(board.Region.Intersect(board.World.Space().Rect())) {
		parallel.Yield()
		l.drawSymbol(s, l.tile(square), l.look(square))
	}
}

// drawSymbol writes at most one thing on a square: a count comes before a difference, and a difference before a mark.
func (l *layout) drawSymbol(s surface, tile image.Rectangle, look scene.Look) {
	if look.Symbol == scene.CountSymbol {
		l.drawCount(s, tile, look)
		return
	}
	if l.hasMarkColor(look) {
		s.fill(tile, look.Fill)
	} else if look.Alive {
		look.Ink = palette.OnLive // the square keeps the color of a live cell
	}
	switch {
	case look.Differs && look.Alive:
		s.write(tile, "≠", l.percent(differsPercent), look.Ink)
	case look.Differs:
		s.write(tile, "≠", l.percent(differsPercent), palette.Differs)
	case look.Symbol == scene.CheckSymbol:
		s.check(tile, look.Ink)
	case look.Symbol == scene.OriginalSymbol:
		s.write(tile, "@", l.percent(markPercent), look.Ink)
	case look.Symbol == scene.EchoSymbol:
		s.write(tile, "○", l.percent(markPercent), look.Ink)
	}
}

// drawCount writes a count. One with no fate leaves its square empty, and is smaller.
func (l *layout) drawCount(s surface, tile image.Rectangle, look scene.Look) {
	if look.Fill == l.board.GroundColor() {
		s.write(tile, look.Badge.String(), l.percent(plainCountPercent), look.Ink)
		return
	}
	s.fill(tile, look.Fill)
	s.write(tile, look.Badge.String(), l.percent(badgePercent), look.Ink)
}

// hasMarkColor reports whether a mark gives a square a color of its own. A black and white palette has none to give:
// there the fill would hide the symbol, and make an empty square look alive.
func (l *layout) hasMarkColor(look scene.Look) bool {
	marked := look.Symbol == scene.CheckSymbol || look.Symbol == scene.OriginalSymbol
	return marked && l.colors[look.Fill] != l.colors[l.board.LiveColor()]
}

// drawMarkColors colors the marked squares, where they are too small for symbols.
func (l *layout) drawMarkColors(s surface) {
	for _, square := range slices.SortedFunc(maps.Keys(l.board.Marks), engine.ReadingOrder) {
		if look := l.look(square); square.In(l.board.Region) && l.hasMarkColor(look) {
			s.fill(l.tile(square), look.Fill)
		}
	}
}

func (l *layout) drawGrid(s surface) {
	if l.gap == 0 {
		return
	}
	line := palette.Paper
	if l.ruled {
		line = palette.Faint
	}
	for x := l.grid.Min.X; x < l.grid.Max.X; x += l.cell {
		s.fill(image.Rect(x, l.grid.Min.Y, x+l.gap, l.grid.Max.Y), line)
	}
	for y := l.grid.Min.Y; y < l.grid.Max.Y; y += l.cell {
		s.fill(image.Rect(l.grid.Min.X, y, l.grid.Max.X, y+l.gap), line)
	}
}

func (l *layout) drawLabels(s surface) {
	named := l.board.Region.Intersect(l.board.Names.Rect())
	columnName := scene.ColumnName
	firstRow := 1
	if l.numbered {
		named = l.board.Region
		columnName = strconv.Itoa
		firstRow = 0
	}
	size := l.labelSize
	for x := named.Min.X; x < named.Max.X; x++ {
		column := l.tile(engine.Pt(x, named.Min.Y))
		s.write(image.Rect(column.Min.X, 0, column.Max.X, l.grid.Min.Y), columnName(x), size, palette.Dim)
	}
	for y := named.Min.Y; y < named.Max.Y; y++ {
		row := l.tile(engine.Pt(named.Min.X, y))
		s.write(image.Rect(0, row.Min.Y, l.grid.Min.X, row.Max.Y), strconv.Itoa(y+firstRow), size, palette.Dim)
	}
}
