package picture

import (
	"image"
	"math"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
)

// Sizes of a square, in CSS pixels.
const (
	Legible       = 12 // from here up its count and its other symbols are drawn
	gapped        = 6  // and from here, a gap around it
	smallestDot   = 2  // a smaller one would be lost, so it stands for several squares
	largestSquare = 150
)

// Board is a board at one size.
type Board struct {
	scene.Board

	Ratio  float64 // screen pixels to a CSS pixel
	Pitch  int     // pixels from one dot to the next
	PerDot int     // squares to a dot, each way; a power of 2
}

// Fitted returns a board as large as fits in some pixels.
func Fitted(board scene.Board, room image.Point, ratio float64) *Board {
	b := &Board{Board: board, Ratio: ratio, PerDot: 1}
	largest := func() int { return min(room.X/max(b.dots().X, 1), room.Y/max(b.dots().Y, 1), int(largestSquare*ratio)) }
	for float64(largest()) < smallestDot*ratio && b.PerDot < engine.Distance(board.Region.Size()) {
		b.PerDot *= 2
	}
	b.Pitch = max(largest(), 1)
	for b.Pitch > 1 && !b.fits(room) {
		b.Pitch--
	}
	return b
}

func (b *Board) fits(room image.Point) bool { return b.Size().X <= room.X && b.Size().Y <= room.Y }

// SquareSize returns the side of a square in CSS pixels.
func (b *Board) SquareSize() float64 { return float64(b.Pitch) / b.Ratio / float64(b.PerDot) }

// Detailed reports whether squares have room for their symbols.
func (b *Board) Detailed() bool { return b.SquareSize() >= Legible }

// Squares returns the squares that are drawn.
func (b *Board) Squares() engine.Rect {
	if b.Detailed() {
		return b.WithGhosts()
	}
	return b.Region
}

func (b *Board) dots() image.Point {
	return b.Squares().Size().Add(image.Pt(b.PerDot-1, b.PerDot-1)).Div(b.PerDot)
}

func (b *Board) gap() int {
	if b.SquareSize() < gapped {
		return 0
	}
	return max(b.Pitch/18, 1)
}

// Margins returns the room before the squares and after them, for their names and for the cursor's outline.
func (b *Board) Margins() (before, after int) {
	after = 2 * b.gap()
	if b.named() {
		return int(1.5*b.nameSize()) + after, after
	}
	return after, after
}

// Size returns the pixels that the board takes.
func (b *Board) Size() image.Point {
	before, after := b.Margins()
	return b.dots().Mul(b.Pitch).Add(image.Pt(before+after, before+after))
}

// PixelsOf returns the pixels of a block of squares, with the gap after it.
func (b *Board) PixelsOf(block engine.Rect) image.Rectangle {
	before, _ := b.Margins()
	block = block.Sub(b.Squares().Min)
	last := block.Max.Add(image.Pt(b.PerDot-1, b.PerDot-1))
	dots := image.Rectangle{Min: block.Min.Div(b.PerDot), Max: last.Div(b.PerDot)}
	return image.Rectangle{Min: dots.Min.Mul(b.Pitch), Max: dots.Max.Mul(b.Pitch)}.Add(image.Pt(before, before))
}

// face returns the pixels of a block without the gap after it.
func (b *Board) face(block engine.Rect) image.Rectangle {
	pixels := b.PixelsOf(block)
	pixels.Max = pixels.Max.Sub(image.Pt(b.gap(), b.gap()))
	return pixels
}

// SquareAt returns the square at a pixel, which may be beyond those that are drawn.
func (b *Board) SquareAt(pixel image.Point) engine.Point {
	before, _ := b.Margins()
	along := func(n int) int { return int(math.Floor(float64(n-before) * float64(b.PerDot) / float64(b.Pitch))) }
	return b.Squares().Min.Add(engine.Pt(along(pixel.X), along(pixel.Y)))
}

// Draw returns the board's picture.
func (b *Board) Draw() *Picture {
	before, _ := b.Margins()
	size := b.Size()
	dots := b.dots()
	p := &Picture{Width: size.X, Height: size.Y}
	p.Grid = &Grid{X: before, Y: before, Columns: dots.X, Rows: dots.Y, Pitch: b.Pitch, Gap: b.gap()}
	p.Grid.Colors = make([]byte, 0, dots.X*dots.Y)
	if b.Detailed() {
		b.drawSquares(p)
	} else {
		b.drawDots(p)
	}
	b.drawOutlines(p)
	if b.named() {
		b.drawNames(p)
	}
	return p
}

func (b *Board) drawDots(p *Picture) {
	plain := b.Board
	plain.Cursor = nil // it gets an outline, and so hides no cell
	bitmap := plain.Bitmap(b.PerDot, b.dots())
	for y := range p.Grid.Rows {
		for _, color := range bitmap.Row(y) {
			p.Grid.Colors = append(p.Grid.Colors, byte(color))
		}
	}
	p.Sprite = b.Pitch - b.gap()
	p.Sprites = [][]Shape{{filled(palette.Faint, rectangle(image.Rect(0, 0, p.Sprite, p.Sprite).Inset(p.Sprite/4)))}}
	for square := range b.Arrows {
		if square.In(b.Region) && !b.World.Alive(square) {
			p.stamp(b.PixelsOf(engine.Square(square)).Min, 0)
		}
	}
}

// drawSquares fills each square, and stamps its symbol. Squares that look alike share a sprite.
func (b *Board) drawSquares(p *Picture) {
	squares := b.Squares()
	space := b.World.Space()
	origin := b.PixelsOf(squares).Min
	sprites := map[scene.Look]int{}
	p.Sprite = b.Pitch - b.gap()
	for square, look := range b.Looks(squares) {
		if space.Edge == engine.Bounded && !square.In(space.Rect()) {
			look = scene.Look{Fill: palette.Paper}
		}
		p.Grid.Colors = append(p.Grid.Colors, byte(look.Fill))
		if look.Symbol == scene.NoSymbol && !look.Differs {
			continue
		}
		sprite, known := sprites[look]
		if !known {
			sprite = len(p.Sprites)
			sprites[look] = sprite
			p.Sprites = append(p.Sprites, symbolOf(look, p.Sprite))
		}
		p.stamp(origin.Add(square.Sub(squares.Min).Mul(b.Pitch)), sprite)
	}
}

// drawOutlines draws the wall of a bounded board, and then frames the selection, the cursor's neighbors and the cursor.
func (b *Board) drawOutlines(p *Picture) {
	squares := b.Squares()
	gap := max(b.gap(), int(b.Ratio))
	outline := func(color palette.Color, block engine.Rect, outside, width int) {
		if block.Overlaps(squares) {
			p.Shapes = append(p.Shapes, frame(color, b.face(block.Intersect(squares.Inset(-1))).Inset(-outside), width))
		}
	}
	if space := b.World.Space(); space.Edge == engine.Bounded && squares != b.Region {
		outline(palette.Dim, space.Rect(), 4*gap, 2*gap)
	}
	outline(palette.Frame, b.Selection, gap, 2*gap)
	if b.Detailed() {
		for _, square := range b.LitSquares() {
			outline(palette.Frame, engine.Square(square), gap, 2*gap)
		}
	}
	switch {
	case b.Cursor == nil:
	case b.Detailed():
		outline(palette.Cursor, engine.Square(*b.Cursor), 2*gap, 3*gap)
	default:
		outline(palette.CellCursor, engine.Square(*b.Cursor), 3*gap, 2*gap)
	}
}
