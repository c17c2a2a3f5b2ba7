package board

import (
	"image"

	"lifelesson/engine"
	"lifelesson/lesson/palette"
	"lifelesson/lesson/tui/canvas"
)

// drawTiles draws at the scales where each square has characters of its own.
func (v *View) drawTiles(c *canvas.Canvas) {
	squares, lit := v.squares(), v.litSquares()
	if v.Scale >= Spaced && c.Theme.Color {
		v.drawOutlines(c, lit)
	}
	alive := make([]bool, squares.Dx()*squares.Dy())
	for strip := range v.World.Within(squares) {
		for p := range strip.Cells() {
			alive[(p.Y-squares.Min.Y)*squares.Dx()+p.X-squares.Min.X] = true
		}
	}
	origin, pitch := v.Area().Min, v.Scale.Extent(image.Pt(1, 1))
	for square := range engine.Squares(squares) {
		offset := square.Sub(squares.Min)
		corner := origin.Add(image.Pt(offset.X*pitch.X, offset.Y*pitch.Y))
		if l := v.lookOf(square, alive[offset.Y*squares.Dx()+offset.X], lit); c.Theme.Color {
			v.drawColored(c, corner, l)
		} else {
			v.drawPlain(c, corner, l)
		}
	}
}

// pixelsOf returns the pixels of the tile whose top left character is corner.
func (v *View) pixelsOf(c *canvas.Canvas, corner image.Point) image.Rectangle {
	size := image.Pt(int(v.Scale), 2)
	if v.Scale >= Spaced {
		if size = image.Pt(int(v.Scale)-1, int(v.Scale)-1); c.Theme.ASCII {
			size.Y-- // without half blocks a gap is a whole row
		}
	}
	return image.Rectangle{Max: size}.Add(image.Pt(corner.X, 2*corner.Y))
}

// drawOutlines colors the gaps around the squares that stand out.
func (v *View) drawOutlines(c *canvas.Canvas, lit []engine.Point) {
	outline := func(square engine.Point, color palette.Color) {
		if !square.In(v.squares()) {
			return
		}
		r := v.pixelsOf(c, v.cornerOf(square)).Inset(-1)
		if c.Theme.ASCII {
			r.Min.Y, r.Max.Y = r.Min.Y-1, r.Max.Y+1
		}
		c.Paint(r, color)
	}
	for _, square := range lit {
		outline(square, palette.Frame)
	}
	if v.Cursor != nil {
		outline(*v.Cursor, palette.Cursor)
	}
}

func (v *View) drawColored(c *canvas.Canvas, corner image.Point, l look) {
	empty := l.tile == palette.Empty || l.tile == palette.EmptyAlt || l.tile == palette.Ring || l.tile == palette.Paper
	if l.differs && l.solid {
		l.tile, l.ink = palette.Differs, palette.OnLive
	} else if l.differs && !l.counted {
		l.ink = palette.Differs
	}
	// On a running board the tint is enough, and signs would only flicker.
	if l.differs = l.differs && !v.Running; l.differs && !l.counted {
		l.badge = " ≠ "
	}
	if v.Scale < Spaced && l.lit && empty {
		l.tile = palette.Lit
	}
	if l.cursor && l.counted && v.Scale < Spaced {
		l.tile, l.ink = palette.Cursor, palette.OnAccent
	}
	if v.Scale < Spaced {
		for x := range int(v.Scale) {
			c.Pixels(corner.Add(image.Pt(x, 0)), l.tile, l.tile)
		}
	} else {
		c.Paint(v.pixelsOf(c, corner), l.tile)
	}
	pen := canvas.Pen{Ink: l.ink, Paper: l.tile, Bold: l.counted && l.tile != palette.Empty && l.tile != palette.EmptyAlt || l.differs}
	v.drawBadge(c, corner, l, pen)
	if l.differs && l.counted {
		c.Rune(v.badgeAt(corner, l, 2), '≠', canvas.Pen{Ink: palette.OnLive, Paper: palette.Differs, Bold: true})
	}
	if l.cursor && !l.counted && v.Scale < Spaced {
		v.drawBrackets(c, corner, l, canvas.Pen{Ink: palette.OnAccent, Paper: palette.Cursor, Bold: true})
	}
}

// drawPlain draws a square with characters alone.
func (v *View) drawPlain(c *canvas.Canvas, corner image.Point, l look) {
	switch {
	case l.solid && l.differs:
		l.badge = "█≠█"
	case l.solid:
		c.Paint(v.pixelsOf(c, corner), palette.Live)
	case l.counted:
	case l.differs:
		l.badge = " ≠ "
	case l.lit && (l.badge == "" || l.badge == "///" || l.badge == " · "):
		l.badge = "░░░"
	case l.badge == "":
		l.badge = " · "
	}
	l.ink = palette.Live
	v.drawBadge(c, corner, l, canvas.Pen{Bold: l.counted})
	if l.differs && l.counted {
		c.Rune(v.badgeAt(corner, l, 2), '≠', canvas.Pen{})
	}
	if l.cursor {
		v.drawBrackets(c, corner, l, canvas.Pen{Bold: true, Reverse: true})
	}
}

// badgeAt returns where character i of a badge goes. Large digits push the signs out to the sides.
func (v *View) badgeAt(corner image.Point, l look, i int) image.Point {
	spread := 1
	if l.counted && v.Scale >= Digits {
		spread = int(v.Scale)/2 - 1
	}
	return corner.Add(image.Pt(min(int(v.Scale-1)/2+(i-1)*spread, int(v.Scale)-1), v.textRow()))
}

func (v *View) drawBadge(c *canvas.Canvas, corner image.Point, l look, pen canvas.Pen) {
	if l.badge == "" {
		return
	}
	badge := []rune(l.badge)
	switch {
	case v.Scale == Tiles:
		// Two columns: a survivor is the count with no sign.
		if badge[0] == '(' {
			badge[0] = ' '
		}
		c.Rune(corner, badge[0], pen)
		c.Rune(corner.Add(image.Pt(1, 0)), badge[1], pen)
	case l.badge == "///" || l.badge == "░░░":
		tile := v.pixelsOf(c, corner)
		for p := range engine.Squares(image.Rect(tile.Min.X, corner.Y, tile.Max.X, tile.Max.Y/2)) {
			c.Rune(p, badge[0], pen)
		}
	default:
		for i, r := range badge {
			if i == 1 && l.counted && v.Scale >= Digits && !c.Theme.ASCII {
				drawDigit(c, v.pixelsOf(c, corner), int(r-'0'), l.ink)
			} else if r != ' ' {
				c.Rune(v.badgeAt(corner, l, i), r, pen)
			}
		}
	}
}

// drawBrackets marks the cursor with characters: in the gaps if there are any, and else inside the square.
func (v *View) drawBrackets(c *canvas.Canvas, corner image.Point, l look, pen canvas.Pen) {
	left, right := 0, int(v.Scale)-1
	if v.Scale >= Spaced {
		left = -1
	}
	if v.Scale != Badges || !l.counted { // a count keeps the sign in front of it
		c.Rune(corner.Add(image.Pt(left, v.textRow())), '[', pen)
	}
	if v.Scale > Tiles || !l.solid && !l.counted {
		c.Rune(corner.Add(image.Pt(right, v.textRow())), ']', pen)
	}
}
