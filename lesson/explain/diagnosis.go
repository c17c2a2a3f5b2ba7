package explain

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Diagnosis is what a drawing of the next generation shows about the learner's thinking.
type Diagnosis struct {
	Wrong    []engine.Point // the squares that are off, in reading order
	Mistakes []Mistake      // the one mistake, or the one pair, that gives this drawing, if there is one
	Moved    bool           // the drawing is the old board, shifted
}

// Mistakes go square by square, so they are tried only on boards up to these sides.
const (
	widestDiagnosed = 256
	widestForPairs  = 32
)

// leastDiagnosed is the fewest wrong squares that get a name. One is more likely a slip than a wrong idea.
const leastDiagnosed = 2

// Diagnose compares a drawing with the generation after now.
func Diagnose(now, drawing *engine.World) Diagnosis {
	d := Diagnosis{Wrong: engine.Differences(now.After(1), drawing)}
	if len(d.Wrong) < leastDiagnosed {
		return d
	}
	switch matches := mistakesBehind(now, drawing); len(matches) {
	case 0:
		shift := drawing.Bounds().Min.Sub(now.Bounds().Min)
		d.Moved = shift != engine.Point{} && now.Matches(drawing, shift)
	case 1:
		d.Mistakes = matches[0]
	}
	return d
}

// mistakesBehind returns the simplest explanations of a drawing: each is one mistake or a pair.
func mistakesBehind(now, drawing *engine.World) [][]Mistake {
	if now.Rule() != engine.Life || engine.Distance(now.Bounds().Size()) > widestDiagnosed {
		return nil
	}
	board := gridOf(now)
	side := engine.Distance(board.region.Size())
	if !drawing.Bounds().In(board.region) || side > widestDiagnosed {
		return nil
	}
	drawn := board.with(drawing)
	givesAnother := func(mistakes []Mistake) bool { return !methodOf(engine.Life, mistakes...).next(board).equal(drawn) }
	edge := now.Space().Edge
	for _, singles := range [][]Mistake{ruleMistakesUnder(edge), cellsStay} {
		if matches := slices.DeleteFunc(slices.Collect(slices.Chunk(singles, 1)), givesAnother); len(matches) > 0 {
			return matches
		}
	}
	if side > widestForPairs {
		return nil
	}
	return slices.DeleteFunc(PairsUnder(edge), givesAnother)
}

// Words says what went wrong in a drawing of the generation after now, and what is right. The drawing must be wrong.
func (d Diagnosis) Words(now *engine.World) (finding, cure phrase.Words) {
	switch {
	case len(d.Mistakes) == 1:
		return text.WouldGetIf.With(d.Mistakes[0].If), Cures(d.Mistakes)
	case len(d.Mistakes) == 2:
		return text.WouldGetIfBoth.With(d.Mistakes[0].If, d.Mistakes[1].If), Cures(d.Mistakes)
	case d.Moved:
		return text.CellsMoved, text.CureMoved
	}
	return text.CountOne, Why(now, d.Wrong[0])
}

// MistakeIDs names the mistakes that were found, for a learner's record.
func (d Diagnosis) MistakeIDs() []string {
	if d.Moved {
		return []string{cellsMove.ID}
	}
	var ids []string
	for _, mistake := range d.Mistakes {
		ids = append(ids, mistake.ID)
	}
	return ids
}

// SmallBoard returns the cells to practice on. A mere slip has none.
func (d Diagnosis) SmallBoard() (cells string, ok bool) {
	if d.Moved {
		return cellsMove.SmallBoard, true
	}
	for _, mistake := range d.Mistakes {
		if mistake.SmallBoard != "" {
			return mistake.SmallBoard, true
		}
	}
	return "", false
}
