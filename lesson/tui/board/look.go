package board

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/palette"
)

// look is how one square appears, at any scale that has room for text.
type look struct {
	tile, ink palette.Color
	badge     string // three characters, or none
	counted   bool   // the middle of the badge is a count
	solid     bool   // a live cell with nothing written on it
	lit       bool   // beside the cursor
	cursor    bool
	differs   bool
}

// lookOf decides the look of a square, which may be a ghost outside the board.
func (v *View) lookOf(square engine.Point, alive bool, lit []engine.Point) look {
	space := v.World.Space()
	marks, cell := v.Marks[square], engine.Cell{At: square, Alive: alive}
	l := look{tile: palette.Empty, ink: palette.Dim, lit: slices.Contains(lit, square), cursor: v.Cursor != nil && *v.Cursor == square}
	// Without gaps, a faint checkerboard sets squares apart. A running board drops it, and so looks different.
	alternate := v.Scale < Spaced && (square.X+square.Y)&1 == 1
	if v.Running || alternate {
		l.tile = palette.EmptyAlt
	}
	if !square.In(space.Rect()) {
		return v.ghost(l, square)
	}
	if v.Counts >= lesson.LiveCounts || marks&lesson.Told != 0 || l.cursor {
		cell = v.World.Inspect(square)
	}
	if cell.Alive {
		if l.tile, l.ink, l.solid = v.live(), palette.OnLive, true; alternate && !v.Neon && !v.Running {
			l.tile = palette.LiveAlt
		}
	}
	switch onRing, tells := space.OnRing(square), (v.Counts != lesson.NoCounts || marks != 0) && v.Tells(cell); {
	case tells && (cell.Fate != engine.StaysEmpty || cell.Blocked()):
		l.ink, l.tile = palette.OfCell(cell)
		l.badge, l.counted = lesson.Badge(cell), true
	case marks&lesson.Picked != 0:
		l.ink, l.tile, l.badge = palette.Ink, palette.Frame, " ✓ "
	case marks&lesson.Original != 0:
		l.ink, l.tile, l.badge = palette.OnLive, palette.Original, " @ "
	case onRing && !cell.Alive:
		l.ink, l.tile, l.badge = palette.Faint, palette.Ring, "///"
	case tells || l.cursor && v.Counts == lesson.CursorCount:
		l.badge, l.counted = lesson.Badge(engine.Cell{Neighbors: cell.Neighbors}), true
	case marks&lesson.Shadow != 0 && !cell.Alive:
		l.badge = " ○ "
	}
	if square.In(v.Selection) && !l.counted {
		if l.lit = true; !alive {
			l.tile, l.badge = palette.Lit, " · "
		}
	}
	if v.Preview != nil && v.previews(square) {
		l.ink, l.tile, l.badge, l.counted = palette.OnLive, palette.Original, " ● ", false
	}
	l.differs = v.Against != nil && v.Against.Alive(square) != alive
	l.solid = l.solid && l.badge == ""
	return l
}

// previews reports whether the preview would put a cell on a square.
func (v *View) previews(square engine.Point) bool {
	return v.Preview.Alive(v.World.Space().Locate(square.Sub(v.PreviewAt)))
}

func (v *View) ghost(l look, square engine.Point) look {
	l.tile, l.ink, l.badge = palette.Paper, palette.Faint, " · "
	if v.World.Alive(v.World.Space().Locate(square)) {
		l.tile, l.ink, l.badge = palette.Shadow, palette.Ink, " ○ "
	}
	return l
}

// litSquares returns the squares around the cursor. Across a wrapping edge, both the ghost and its original light up.
func (v *View) litSquares() (lit []engine.Point) {
	if v.Cursor == nil || !v.Frame {
		return nil
	}
	lit = v.World.Space().Neighbors(*v.Cursor)
	for square := range engine.Squares(engine.Square(*v.Cursor).Inset(-1)) {
		if square != *v.Cursor {
			lit = append(lit, square)
		}
	}
	return lit
}
