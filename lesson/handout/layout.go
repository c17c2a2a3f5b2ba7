package handout

import (
	"image"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
)

// The fewest pixels to a square that leave room for each detail.
const (
	minCellForGrid    = 6
	minCellForLabels  = 16
	minCellForStripes = 16
	minCellForSymbols = 24
)

// labelRoomPercent is the room for labels above and left of the grid, in percent of a square.
const labelRoomPercent = 75

// How many of each thing are as wide as a square.
const (
	marginsPerCell = 8
	wallsPerCell   = 10 // a wall stands in the margin
	gapsPerCell    = 15
	rulesPerCell   = 24
)

// layout is a board at one scale: where each of its parts goes, in pixels. Every format shares it.
type layout struct {
	board  scene.Board
	colors *palette.Palette

	cell      int             // from one square to the next
	gap       int             // the width of a grid line; 0 for no grid
	ruled     bool            // squares have the color of the paper, so the grid lines need one of their own
	labeled   bool            // letters and numbers stand beside the grid
	numbered  bool            // they are x and y, and not the names of squares
	labelSize int             // of their type
	grid      image.Rectangle // the squares, and the grid lines around them
	size      image.Point     // the whole picture
}

// newLayout lays out a board with cell pixels to a square. It leaves out what means something only to a user at the
// screen: the cursor, the selection, a stamp's preview and the tint of a run.
func newLayout(board scene.Board, colors *palette.Palette, cell int) *layout {
	board.Cursor = nil
	board.Selection = engine.Rect{}
	board.Preview = nil
	board.Running = false

	l := &layout{
		board:   board,
		colors:  colors,
		cell:    cell,
		ruled:   colors[palette.Empty] == colors[palette.Paper],
		labeled: cell >= minCellForLabels && scene.Lettered(board.Names),
	}
	switch {
	case cell < minCellForGrid:
		l.gap = 0
	case l.ruled:
		l.gap = max(1, cell/rulesPerCell)
	default:
		l.gap = max(1, cell/gapsPerCell)
	}
	l.labelSize = l.percent(labelPercent)
	l.place()
	return l
}

// number labels the columns and rows with x and y.
func (l *layout) number() {
	l.labeled = true
	l.numbered = true
	l.place()
}

// place sets the grid within the picture.
func (l *layout) place() {
	margin := l.cell / marginsPerCell
	corner := margin
	if l.labeled {
		corner = l.percent(labelRoomPercent)
	}
	gridSize := l.board.Region.Size().Mul(l.cell).Add(image.Pt(l.gap, l.gap))
	l.grid = image.Rectangle{Max: gridSize}.Add(image.Pt(corner, corner))
	l.size = l.grid.Max.Add(image.Pt(margin, margin))
}

// percent returns a share of the side of a square.
func (l *layout) percent(share int) int { return l.cell * share / 100 }

// tile returns the pixels of a square, inside its grid lines.
func (l *layout) tile(square engine.Point) image.Rectangle {
	corner := l.grid.Min.Add(square.Sub(l.board.Region.Min).Mul(l.cell))
	return image.Rect(l.gap, l.gap, l.cell, l.cell).Add(corner)
}
