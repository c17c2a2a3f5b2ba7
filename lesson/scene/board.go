package scene

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// Board is one world of Life, and what to show of it.
type Board struct {
	Title, Detail phrase.Phrase
	Caption       phrase.Phrase // how the world ends
	Trend         []int         // the population so far; nil for no graph and no caption

	World    *engine.World
	Names    engine.Space // the board whose letters and numbers label the squares
	Region   engine.Rect  // the squares to show
	Core     engine.Rect  // the part of Region that is enough when room is short
	Numbered bool         // where Names has no letters, the columns and rows are labeled with x and y
	Spare    bool         // the board is dropped when room is short

	Counts    Counts
	Marks     map[engine.Point]Mark
	Against   *engine.World // squares that differ from this world are marked
	Selection engine.Rect
	Preview   *engine.World // cells that would be added
	PreviewAt engine.Point
	Cursor    *engine.Point

	Shares map[engine.Point]int // how full to draw each square that some of a class chose; see ShareOf
	Labels []Label
	Arrows map[engine.Point]engine.Point // the diagonal that each of some empty squares points along, such as 1,-1

	LightsNeighbors bool // the eight squares around the cursor stand out
	Ghosts          bool // a ring around the board echoes its opposite sides under wrap, and is a wall under bounded
	Running         bool
	Neon            bool // live cells glow, where the show matters more than the counts
}

// NewBoard shows the whole of a bounded world, or the surroundings of the cells on the plane.
func NewBoard(w *engine.World) Board {
	region := w.Space().Rect()
	if !w.Space().HasSize() {
		cells := w.Bounds()
		region = cells.Union(engine.Square(cells.Min)).Inset(-2)
	}
	return Board{World: w, Names: w.Space(), Region: region, Core: region}
}

// WithGhosts returns the region, with a ghost ring on each side where it reaches the border, if the board has ghosts.
func (b *Board) WithGhosts() engine.Rect {
	space := b.World.Space()
	region := b.Region
	if !b.Ghosts || space.Edge != engine.Wrap && space.Edge != engine.Bounded {
		return region
	}
	if region.Min.X == 0 {
		region.Min.X--
	}
	if region.Min.Y == 0 {
		region.Min.Y--
	}
	if region.Max.X == space.Size.X {
		region.Max.X++
	}
	if region.Max.Y == space.Size.Y {
		region.Max.Y++
	}
	return region
}

// CoreWithCursor returns the core, moved as little as keeps the cursor in view.
func (b *Board) CoreWithCursor() engine.Rect {
	if b.Cursor == nil || !b.Cursor.In(b.Region) {
		return b.Core
	}
	return b.Core.Add(b.Cursor.Sub(engine.Clamp(*b.Cursor, b.Core)))
}

// Label names a block of squares. It stands beside the block, on the side away from the middle of the board.
type Label struct {
	Block  engine.Rect
	Words  phrase.Phrase
	Boxed  bool // the block is tinted
	On     bool // it stands out, as a lamp does
	Option *int // the index of the scene's option that pointing at the label or its block stands for
}

// boxed reports whether a square is in the box of some label.
func (b *Board) boxed(square engine.Point) bool {
	return slices.ContainsFunc(b.Labels, func(l Label) bool { return l.Boxed && square.In(l.Block) })
}

// Mark is a set of ways in which a square is singled out.
type Mark uint8

// The marks.
const (
	Told     Mark = 1 << iota // shows its count and fate, whatever the other squares show
	Picked                    // found by the learner
	Shadow                    // alive a generation ago
	Original                  // alive without a break since the start
)

// Has reports whether the set holds a mark.
func (m Mark) Has(mark Mark) bool { return m&mark != 0 }

// Mark adds a mark to some squares.
func (b *Board) Mark(mark Mark, squares ...engine.Point) {
	if b.Marks == nil {
		b.Marks = map[engine.Point]Mark{}
	}
	for _, square := range squares {
		b.Marks[square] |= mark
	}
}

// Tells reports whether the board shows the count and fate of a cell.
func (b *Board) Tells(cell engine.Cell) bool {
	needs := AllCounts
	if cell.Alive {
		needs = LiveCounts
	} else if cell.Fate == engine.Born || cell.Blocked() {
		needs = FateCounts
	}
	return b.Counts >= needs || b.Marks[cell.At].Has(Told)
}

// LitSquares returns the squares that stand out around the cursor. Across a wrapping edge, both a ghost and the square
// that it echoes do.
func (b *Board) LitSquares() []engine.Point {
	if b.Cursor == nil || !b.LightsNeighbors {
		return nil
	}
	lit := b.World.Space().Neighbors(*b.Cursor)
	for square := range engine.Squares(engine.Square(*b.Cursor).Inset(-1)) {
		if square != *b.Cursor {
			lit = append(lit, square)
		}
	}
	return lit
}
