package board

import (
	"image"
	"maps"
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/tui/term"
)

// drawDots draws at the scales where squares share a character.
func (v *View) drawDots(c *term.Canvas) {
	area := v.Area()
	stacked := 2 // dots to a character
	if v.Scale == Thirds {
		stacked = 3
	}
	if !c.Theme.Color {
		v.drawBorder(c)
	}
	dots := v.Board.Bitmap(v.Scale.squaresPerDot(), image.Pt(area.Dx(), area.Dy()*stacked))
	for y := range area.Dy() {
		top := dots.Row(y * stacked)
		middle := dots.Row(y*stacked + 1)
		bottom := dots.Row(y*stacked + stacked - 1)
		for x := range top {
			at := area.Min.Add(image.Pt(x, y))
			switch {
			case !c.Theme.Color && !term.Solid(top[x]) && !term.Solid(middle[x]) && !term.Solid(bottom[x]): // leave the border
			case !c.Theme.Color && (thin(top[x]) || thin(bottom[x])):
				c.Rune(at, plainShade(top[x], bottom[x]), term.Pen{})
			case v.Scale == Thirds:
				drawThirds(c, at, [3]palette.Color{top[x], middle[x], bottom[x]})
			default:
				c.Pixels(at, top[x], bottom[x])
			}
		}
	}
	v.drawGuides(c, dots, stacked)
	if !c.Theme.Color {
		v.drawPlainMarks(c)
	} else if cursor := v.Board.Cursor; cursor != nil && cursor.In(v.Board.Region) {
		v.drawCursorBrackets(c, dots, stacked)
	}
}

func thin(color palette.Color) bool { return color == palette.Thinner || color == palette.Thinnest }

// plainShade returns the character for two dots, of which one at least is thin, where there is no color.
func plainShade(top, bottom palette.Color) rune {
	fullness := func(color palette.Color) int {
		switch {
		case color == palette.Thinnest:
			return 1
		case color == palette.Thinner:
			return 2
		case term.Solid(color):
			return 4
		}
		return 0
	}
	return shades[(fullness(top)+fullness(bottom)+1)/2]
}

// anySolid reports whether any of some dots, from x,y down, is more than a ground.
func anySolid(dots *scene.Bitmap, x, y, count int) bool {
	for i := range count {
		if term.Solid(dots.Row(y + i)[x]) {
			return true
		}
	}
	return false
}

// drawGuides writes the arrows and, where there is no color to tint them, the boxes. Neither hides a cell.
func (v *View) drawGuides(c *term.Canvas, dots *scene.Bitmap, stacked int) {
	area := v.Area()
	write := func(at image.Point, r rune) {
		offset := at.Sub(area.Min)
		if at.In(area) && !anySolid(dots, offset.X, offset.Y*stacked, stacked) {
			c.Rune(at, r, term.Pen{Ink: palette.Dim})
		}
	}
	_, perCharacter := v.Scale.pitch()
	// Arrows may share a character, and a fixed order keeps the picture from flickering.
	for _, square := range slices.SortedFunc(maps.Keys(v.Board.Arrows), engine.ReadingOrder) {
		if square.In(v.Board.Region) && square.Y%perCharacter.Y == 0 { // one to a row draws a thin line
			write(v.characterOf(square), arrows[v.Board.Arrows[square]])
		}
	}
	for _, label := range v.Board.Labels {
		if label.Boxed && !c.Theme.Color {
			for at := range engine.Squares(v.charactersOf(label.Block)) {
				write(at, litGlyph.middle)
			}
		}
	}
}

// drawCursorBrackets puts the cursor's dot midway between brackets, so that color is not its only sign.
// They stand a little wider rather than hide a cell.
func (v *View) drawCursorBrackets(c *term.Canvas, dots *scene.Bitmap, stacked int) {
	area := v.Area()
	cursor := v.characterOf(*v.Board.Cursor)
	hidesCell := func(at image.Point) bool {
		offset := at.Sub(area.Min)
		return at.In(area) && anySolid(dots, offset.X, offset.Y*stacked, stacked)
	}
	reach := image.Pt(1, 0)
	for _, wider := range [...]image.Point{{X: 1}, {X: 2}, {X: 3}} {
		if !hidesCell(cursor.Sub(wider)) && !hidesCell(cursor.Add(wider)) {
			reach = wider
			break
		}
	}
	for bracket, at := range map[rune]image.Point{'[': cursor.Sub(reach), ']': cursor.Add(reach)} {
		if at.In(area) {
			c.Rune(at, bracket, term.Pen{Ink: palette.Ink, Paper: v.Board.GroundColor(), Bold: true})
		}
	}
}

// characterOf returns the character that a square is drawn in.
func (v *View) characterOf(square engine.Point) image.Point {
	_, perCharacter := v.Scale.pitch()
	offset := square.Sub(v.Board.Region.Min)
	return v.Area().Min.Add(image.Pt(offset.X/perCharacter.X, offset.Y/perCharacter.Y))
}

// drawBorder dots the border of the board, where there is no color to show it.
func (v *View) drawBorder(c *term.Canvas) {
	whole := v.Board.World.Space().Rect()
	first := v.characterOf(whole.Min)
	last := v.characterOf(whole.Max.Sub(engine.Pt(1, 1)))
	border := engine.Square(first).Union(engine.Square(last))
	for at := range engine.Squares(border.Intersect(v.Area())) {
		across := at.Y == first.Y || at.Y == last.Y
		// Columns are half as wide as rows are high, so only every other one gets a dot.
		if !at.In(border.Inset(1)) && (!across || at.X%2 == 0) {
			c.Rune(at, '·', term.Pen{})
		}
	}
}

// drawPlainMarks shows the cursor and the selection, where there is no color to do it.
func (v *View) drawPlainMarks(c *term.Canvas) {
	b := &v.Board
	mark := func(square engine.Point, r rune) {
		if square.In(b.Region) {
			c.Rune(v.characterOf(square), r, term.Pen{Bold: true})
		}
	}
	if !b.Selection.Empty() {
		mark(b.Selection.Min, '[')
		mark(b.Selection.Max.Sub(engine.Pt(1, 1)), ']')
	}
	if b.Cursor != nil {
		mark(*b.Cursor, '+')
	}
}

// Three dots in one character, indexed by which are lit: bit 0 is the top. Terminals lack true thirds,
// so color uses the nearest blocks, swapping ink and paper for those that hang from the top.
var (
	blockThirds   = []rune(" ▀■▃▃■▅ ")
	brailleThirds = []rune(" ⠉⠒⠛⠤⠭⠶⠿")
	asciiThirds   = []rune(` '-".:o#`)
)

func drawThirds(c *term.Canvas, at image.Point, colors [3]palette.Color) {
	const topDot = 1
	lit := 0
	pen := term.Pen{Paper: colors[1]}
	// A character has two colors. The cursor wins the ink, and the middle dot the paper unless it has no ground to give.
	for i, color := range colors {
		if term.Solid(color) {
			lit |= 1 << i
			if pen.Ink != palette.CellCursor {
				pen.Ink = color
			}
		} else if term.Solid(pen.Paper) || pen.Paper == palette.Paper {
			pen.Paper = color
		}
	}
	switch {
	case c.Theme.ASCII:
		c.Rune(at, asciiThirds[lit], pen)
	case !c.Theme.Color:
		c.Rune(at, brailleThirds[lit], pen)
	case lit&topDot != 0 && lit != topDot:
		c.Rune(at, blockThirds[lit], term.Pen{Ink: pen.Paper, Paper: pen.Ink})
	default:
		c.Rune(at, blockThirds[lit], pen)
	}
}
