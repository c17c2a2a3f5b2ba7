package scene

import (
	"iter"
	"strconv"

	"lifelesson/engine"
	"lifelesson/lesson/scene/palette"
)

// Look is how one square appears, on screen and on paper alike, wherever it has room for a symbol.
type Look struct {
	Fill, Ink palette.Color
	Symbol    Symbol
	Badge     Badge        // what a CountSymbol says
	Share     int          // how full a ShareSymbol is
	Heading   engine.Point // where an ArrowSymbol points

	Alive    bool
	Selected bool
	Boxed    bool // in the box of a label
	Cursor   bool
	Differs  bool // from the board that this one is set against
}

// Symbol is what is written on a square. Each front end draws it in its own way.
type Symbol uint8

// The symbols.
const (
	NoSymbol       Symbol = iota
	CountSymbol           // the look's Badge
	StripesSymbol         // the dead edge
	CheckSymbol           // found by the learner
	OriginalSymbol        // a cell that has lived since the start
	EchoSymbol            // a cell that was here, or is on the opposite side
	PreviewSymbol         // a cell that would be added
	DotSymbol             // an empty square that is selected, or is a ghost
	ArrowSymbol           // an empty square that a glider will cross
	ShareSymbol           // a square that some of a class chose
)

// Solid reports whether the square is a live cell with nothing written on it.
func (l Look) Solid() bool { return l.Alive && l.Symbol == NoSymbol }

// Look returns the look of a square, which may be a ghost outside the board. The caller says whether it is alive,
// because reading whole rows of the world is much faster than asking for each square.
func (b *Board) Look(square engine.Point, alive bool) Look {
	look := Look{Fill: b.GroundColor(), Ink: palette.Dim, Alive: alive, Cursor: b.Cursor != nil && *b.Cursor == square}
	if !square.In(b.World.Space().Rect()) {
		return b.ghostLook(square)
	}
	if alive {
		look.Fill = b.LiveColor()
		look.Ink = palette.OnLive
	}
	look.Boxed = b.boxed(square)
	if look.Boxed && !alive {
		look.Fill = palette.Lit
	}
	b.addSymbol(&look, square)
	if square.In(b.Selection) && look.Symbol != CountSymbol {
		look.Selected = true
		if !alive {
			look.Fill = palette.Lit
		}
		if !alive && look.Symbol != EchoSymbol {
			look.Symbol = DotSymbol
		}
	}
	if b.Preview != nil && b.Preview.Alive(b.World.Space().Locate(square.Sub(b.PreviewAt))) {
		look.set(PreviewSymbol, palette.OnLive, palette.Original)
	}
	look.Differs = b.Against != nil && b.Against.Alive(square) != alive
	return look
}

// Looks yields the squares of a block in reading order, each with its look.
func (b *Board) Looks(block engine.Rect) iter.Seq2[engine.Point, Look] {
	return func(yield func(engine.Point, Look) bool) {
		alive := b.Living(block)
		for square := range engine.Squares(block) {
			if !yield(square, b.Look(square, alive[0])) {
				return
			}
			alive = alive[1:]
		}
	}
}

// Living reports, in reading order, which squares of a block are alive.
func (b *Board) Living(block engine.Rect) []bool {
	alive := make([]bool, block.Dx()*block.Dy())
	for strip := range b.World.Within(block) {
		for cell := range strip.Cells() {
			offset := cell.Sub(block.Min)
			alive[offset.Y*block.Dx()+offset.X] = true
		}
	}
	return alive
}

// addSymbol writes on a square the first thing that the board has to say about it.
func (b *Board) addSymbol(look *Look, square engine.Point) {
	marks := b.Marks[square]
	cell := engine.Cell{At: square, Alive: look.Alive}
	told := false
	// Counting is the slow part, so only squares that may show a count are counted.
	if b.Counts >= LiveCounts || marks.Has(Told) || look.Cursor {
		cell = b.World.Inspect(square)
		told = b.Tells(cell)
	}
	switch {
	case b.Shares[square] > 0:
		look.set(ShareSymbol, palette.Brand, look.Fill)
		look.Share = b.Shares[square]
	case told && (cell.Fate != engine.StaysEmpty || cell.Blocked()):
		ink, fill := palette.OfCell(cell)
		look.set(CountSymbol, ink, fill)
		look.Badge = BadgeOf(cell)
	case marks.Has(Picked):
		look.set(CheckSymbol, palette.Ink, palette.Frame)
	case marks.Has(Original):
		look.set(OriginalSymbol, palette.OnLive, palette.Original)
	case !cell.Alive && b.World.Space().OnRing(square):
		look.set(StripesSymbol, palette.Faint, palette.Ring)
	case told || look.Cursor && b.Counts == CursorCount:
		look.Symbol = CountSymbol
		look.Badge = Badge{Count: cell.Neighbors}
	case !cell.Alive && marks.Has(Shadow):
		look.Symbol = EchoSymbol
	case !cell.Alive && !look.Boxed && b.Arrows[square] != engine.Point{}:
		look.Symbol = ArrowSymbol
		look.Heading = b.Arrows[square]
	}
}

func (l *Look) set(symbol Symbol, ink, fill palette.Color) {
	l.Symbol = symbol
	l.Ink = ink
	l.Fill = fill
}

func (b *Board) ghostLook(square engine.Point) Look {
	if b.World.Alive(b.World.Space().Locate(square)) {
		return Look{Symbol: EchoSymbol, Ink: palette.Ink, Fill: palette.Shadow}
	}
	return Look{Symbol: DotSymbol, Ink: palette.Faint, Fill: palette.Paper}
}

// LiveColor returns the color of a live cell with no count.
func (b *Board) LiveColor() palette.Color {
	if b.Neon {
		return palette.Neon
	}
	return palette.Live
}

// GroundColor returns the color of an empty square. It changes in a run, so that a running board looks different.
func (b *Board) GroundColor() palette.Color {
	if b.Running {
		return palette.EmptyAlt
	}
	return palette.Empty
}

// Badge is a neighbor count, with signs for its fate so that fate never depends on color.
type Badge struct {
	Count   int
	Fate    engine.Fate
	Blocked bool // the dead edge stops a birth
}

// BadgeOf returns the badge of a cell.
func BadgeOf(cell engine.Cell) Badge {
	return Badge{Count: cell.Neighbors, Fate: cell.Fate, Blocked: cell.Blocked()}
}

// Signs returns what stands on each side of the count, or a space.
func (b Badge) Signs() (before, after rune) {
	switch {
	case b.Blocked:
		return '!', ' '
	case b.Fate == engine.Survives:
		return '(', ')'
	case b.Fate == engine.Dies:
		return 'x', 'x'
	case b.Fate == engine.Born:
		return '+', ' '
	}
	return ' ', ' '
}

// String returns the badge as three characters, such as "(2)", "x4x" or "+3 ".
func (b Badge) String() string {
	before, after := b.Signs()
	return string(before) + strconv.Itoa(b.Count) + string(after)
}
