package lesson

import (
	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Counts says which neighbor counts a board shows.
type Counts uint8

// The choices of counts, from fewest to most.
const (
	NoCounts    Counts = iota
	CursorCount        // the count under the cursor, with no fate
	LiveCounts         // live cells with their fates
	FateCounts         // births as well
	AllCounts          // every other square as well
)

func (c Counts) String() string { return [...]string{"none", "cursor", "live", "fates", "all"}[c] }

// UnmarshalText reads the name of a choice of counts.
func (c *Counts) UnmarshalText(name []byte) (err error) {
	*c, err = phrase.Pick(string(name), NoCounts, CursorCount, LiveCounts, FateCounts, AllCounts)
	return err
}

// Next returns the choice after c when a learner cycles through them.
func (c Counts) Next() Counts {
	if c == AllCounts {
		return NoCounts
	}
	return max(c+1, FateCounts)
}

// Mark singles out a square.
type Mark uint8

// The marks.
const (
	Told     Mark = 1 << iota // shows its count and fate, whatever the other squares show
	Picked                    // found by the learner
	Shadow                    // alive a generation ago
	Original                  // alive without a break since the start
)

// Pane is one board.
type Pane struct {
	Title, Detail Phrase
	World         *engine.World
	Names         engine.Space // the board whose letters and numbers label the squares
	Region        engine.Rect  // the squares to show
	Core          engine.Rect  // the part of Region that is enough when room is short
	Counts        Counts
	Marks         map[engine.Point]Mark
	Against       *engine.World // squares that differ from this world are marked
	Trend         []int         // the population so far
	Caption       Phrase
	Selection     engine.Rect
	Preview       *engine.World // cells that would be added
	PreviewAt     engine.Point
	Cursor        *engine.Point
	Frame         bool // light up the eight squares around the cursor
	Ghosts        bool // echo the opposite sides around a wrapping board
	Running       bool
	Neon          bool // live cells glow, where the show matters more than the counts
	Spare         bool // the pane is dropped when room is short
}

// NewPane shows the whole of a bounded world, or the surroundings of the cells on the plane.
func NewPane(w *engine.World) Pane {
	region := w.Space().Rect()
	if !w.Space().Bounded() {
		region = w.Bounds().Union(engine.Square(w.Bounds().Min)).Inset(-2)
	}
	return Pane{World: w, Names: w.Space(), Region: region, Core: region, Marks: map[engine.Point]Mark{}}
}

// Mark adds a mark to some squares.
func (p *Pane) Mark(mark Mark, squares ...engine.Point) {
	for _, square := range squares {
		p.Marks[square] |= mark
	}
}

// Tells reports whether the pane shows the count and fate of a cell.
func (p *Pane) Tells(cell engine.Cell) bool {
	needs := AllCounts
	if cell.Alive {
		needs = LiveCounts
	} else if cell.Fate == engine.Born || cell.Blocked() {
		needs = FateCounts
	}
	return p.Counts >= needs || p.Marks[cell.At]&Told != 0
}

// Sentence tells about the square under the cursor, giving away no more than the pane shows.
func (p *Pane) Sentence() Phrase {
	switch {
	case p.Cursor == nil:
		return Phrase{}
	case p.Counts >= FateCounts || p.Tells(p.World.Inspect(*p.Cursor)):
		return p.Why(*p.Cursor)
	}
	return text.JustCounted.With(countOf(p.World, *p.Cursor, p.Names))
}

// Why says what will happen to a square of the pane, and why.
func (p *Pane) Why(square engine.Point) Phrase { return why(p.World, square, p.Names) }

// brief is Sentence in the fewest words.
func (p *Pane) brief() Phrase {
	cell := p.World.Inspect(*p.Cursor)
	if p.Counts < FateCounts {
		return p.Sentence()
	}
	fate := [...]Phrase{text.BriefEmpty, text.LegendSurvives, text.LegendDies, text.LegendBorn}[cell.Fate]
	if cell.Blocked() {
		fate = text.BriefBlocked
	}
	return text.BriefFate.With(Name(p.Names, cell.At), text.Neighbors.Of(cell.Neighbors), fate)
}
