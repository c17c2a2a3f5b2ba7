package scene

import (
	"math"

	"lifelesson/lesson/action"
	"lifelesson/patterns/phrase"
)

// Summary is the panel of free play: what its one board is doing.
type Summary struct {
	Zoom     Zoom // of the board, whose Region is what the display holds at that zoom
	Alive    phrase.Phrase
	Trend    []int         // the populations that have been shown, up to the present one
	Turnover phrase.Phrase // or, after a leap, how far or how fast that went
	Progress *float64      // of a jump that is taking a while, from 0 to 1
	Ending   phrase.Phrase // a question, until the run has got there
	Census   []Tally       // commonest first
}

// BarHeight returns the height of a value in a graph whose peak is full. It rounds up, so that one cell shows.
func BarHeight(value, peak, full int) int {
	return min(int(math.Ceil(float64(value)*float64(full)/float64(peak))), full)
}

// Tally is one line of a census.
type Tally struct {
	Name  phrase.Phrase
	Count int
}

// ForceTable is the panel of the particle sandbox: the forces of its one field.
type ForceTable struct {
	Selected  action.Force
	Slider    action.Slider // where the selected force stands
	Adjusting bool          // Move changes the selected force, and not the selection
}

// Catalog is the panel of the gallery. The scene's board is the preview of the selected item; with no items it has none.
type Catalog struct {
	Filter              TextField
	List                Column
	Name, Notice, Facts phrase.Phrase // of the selected item; with no items, Notice says so
}
