package board

import (
	"image"
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/tui/term"
)

// tile is one square, at a scale where it has characters of its own.
type tile struct {
	look   scene.Look
	corner image.Point // its top left character
	lit    bool        // beside the cursor, selected, or in a box
	odd    bool        // on the second color of a checkerboard
}

func (t *tile) counted() bool { return t.look.Symbol == scene.CountSymbol }

// drawTiles draws at the scales from Tiles up.
func (v *View) drawTiles(c *term.Canvas) {
	squares := v.squares()
	lit := v.Board.LitSquares()
	walled := v.Board.World.Space().Edge == engine.Bounded
	if walled {
		v.drawWall(c)
	}
	if v.Scale >= Spaced && c.Theme.Color {
		v.drawOutlines(c, lit)
	}
	origin := v.Area().Min
	pitch := v.Scale.Extent(image.Pt(1, 1))
	for square, look := range v.Board.Looks(squares) {
		if walled && !square.In(v.Board.World.Space().Rect()) {
			continue
		}
		offset := square.Sub(squares.Min)
		t := tile{
			look:   look,
			corner: origin.Add(image.Pt(offset.X*pitch.X, offset.Y*pitch.Y)),
			odd:    (square.X+square.Y)&1 == 1,
		}
		t.lit = t.look.Selected || t.look.Boxed || slices.Contains(lit, square)
		if c.Theme.Color {
			v.drawColored(c, &t)
		} else {
			v.drawPlain(c, &t)
		}
	}
}

// wallRunes is a wall's characters, as they lie around the board.
var wallRunes = [...][3]rune{{'╔', '═', '╗'}, {'║', ' ', '║'}, {'╚', '═', '╝'}}

// drawWall draws a line around the board, on the sides where the view has a ghost ring to hold it.
func (v *View) drawWall(c *term.Canvas) {
	inside := image.Rectangle{Min: v.cornerOf(engine.Point{}), Max: v.cornerOf(v.Board.World.Space().Size)}
	if v.Scale >= Spaced {
		inside.Min.X-- // a gap like the one on the right, for the cursor
	}
	for at := range engine.Squares(inside.Inset(-1).Intersect(v.Area())) {
		if outward := at.Sub(engine.Clamp(at, inside)); outward != (image.Point{}) {
			c.Rune(at, wallRunes[1+outward.Y][1+outward.X], term.Pen{Ink: palette.Dim})
		}
	}
}

// pixelsOf returns the pixels of the tile whose top left character is corner.
func (v *View) pixelsOf(c *term.Canvas, corner image.Point) image.Rectangle {
	size := image.Pt(int(v.Scale), 2)
	if v.Scale >= Spaced {
		size = image.Pt(int(v.Scale)-1, int(v.Scale)-1)
		if c.Theme.ASCII {
			size.Y-- // without half blocks a gap is a whole row
		}
	}
	return image.Rectangle{Max: size}.Add(image.Pt(corner.X, 2*corner.Y))
}

// drawOutlines colors the gaps around the squares that stand out.
func (v *View) drawOutlines(c *term.Canvas, lit []engine.Point) {
	outline := func(square engine.Point, color palette.Color) {
		if !square.In(v.squares()) {
			return
		}
		pixels := v.pixelsOf(c, v.cornerOf(square)).Inset(-1)
		if c.Theme.ASCII {
			pixels.Min.Y--
			pixels.Max.Y++
		}
		c.Paint(pixels, color)
	}
	for _, square := range lit {
		outline(square, palette.Frame)
	}
	if v.Board.Cursor != nil {
		outline(*v.Board.Cursor, palette.Cursor)
	}
}

// colors returns a tile's colors. With no gaps between squares, they must also do the work of outlines and of a grid.
func (v *View) colors(t *tile) (ink, fill palette.Color) {
	look := &t.look
	ink = look.Ink
	fill = look.Fill
	if look.Differs && look.Solid() {
		fill = palette.Differs
	} else if look.Differs && !t.counted() {
		ink = palette.Differs
	}
	switch {
	case v.Scale >= Spaced:
	case look.Cursor && t.counted():
		return palette.OnAccent, palette.Cursor
	case t.lit && (isEmpty(fill) || fill == palette.Ring || fill == palette.Paper):
		fill = palette.Lit
	case t.odd && fill == palette.Empty:
		fill = palette.EmptyAlt
	case t.odd && fill == palette.Live && !v.Board.Running:
		fill = palette.LiveAlt
	}
	return ink, fill
}

func isEmpty(fill palette.Color) bool { return fill == palette.Empty || fill == palette.EmptyAlt }

func (v *View) drawColored(c *term.Canvas, t *tile) {
	ink, fill := v.colors(t)
	if v.Scale >= Spaced {
		c.Paint(v.pixelsOf(c, t.corner), fill)
	} else {
		for x := range int(v.Scale) {
			c.Pixels(t.corner.Add(image.Pt(x, 0)), fill, fill)
		}
	}
	// On a running board the tint is enough, and signs would only flicker.
	differs := t.look.Differs && !v.Board.Running
	pen := term.Pen{Ink: ink, Paper: fill, Bold: differs || t.counted() && !isEmpty(fill)}
	switch {
	case t.counted():
		v.drawCount(c, t, pen)
	case differs:
		v.drawGlyph(c, t, differsGlyph, pen)
	case t.look.Symbol != scene.NoSymbol:
		v.drawGlyph(c, t, glyphOf(&t.look), pen)
	}
	if differs && t.counted() {
		c.Rune(v.signAt(t, 1), '≠', term.Pen{Ink: palette.OnLive, Paper: palette.Differs, Bold: true})
	}
	if t.look.Cursor && !t.counted() && v.Scale < Spaced {
		v.drawBrackets(c, t, v.cursorPen())
	}
}

// cursorPen returns the pen of a cursor that fills its square. To the color-blind the usual color is that of a neon cell.
func (v *View) cursorPen() term.Pen {
	if v.Board.Neon {
		return term.Pen{Ink: palette.OnCellCursor, Paper: palette.CellCursor, Bold: true}
	}
	return term.Pen{Ink: palette.OnAccent, Paper: palette.Cursor, Bold: true}
}

// drawPlain draws a square with characters alone.
func (v *View) drawPlain(c *term.Canvas, t *tile) {
	switch {
	case t.counted():
		v.drawCount(c, t, term.Pen{Ink: palette.Live, Bold: true})
	case t.look.Solid() && !t.look.Differs:
		c.Paint(v.pixelsOf(c, t.corner), palette.Live)
	case t.look.Solid() && v.Scale > Spaced: // a glyph would be far smaller than the cells around it
		c.Paint(v.pixelsOf(c, t.corner), palette.Live)
		c.Rune(v.signAt(t, 0), '≠', term.Pen{Bold: true})
	case v.Board.Arrows != nil && t.look.Symbol == scene.NoSymbol && !t.lit: // arrows would be lost in a grid of dots
	default:
		v.drawGlyph(c, t, plainGlyph(t), term.Pen{})
	}
	if t.look.Differs && t.counted() {
		c.Rune(v.signAt(t, 1), '≠', term.Pen{})
	}
	if t.look.Cursor {
		v.drawBrackets(c, t, term.Pen{Bold: true, Reverse: true})
	}
}
