package lesson

import (
	"lifelesson/engine"
	"lifelesson/lesson/text"
)

// Diagnosis is what a drawing of the next generation shows about the learner's thinking.
type Diagnosis struct {
	Wrong   []engine.Point // the squares that are off, in reading order
	Mistake *Mistake       // the one mistake that gives this drawing, if there is one
	Moved   bool           // the drawing is the old board, shifted
}

// Diagnose compares a drawing with the generation after now.
func Diagnose(now, drawing *engine.World) Diagnosis {
	d := Diagnosis{Wrong: engine.Differences(After(now, 1), drawing)}
	// One wrong square is more likely a slip than a wrong idea.
	if len(d.Wrong) < 2 {
		return d
	}
	matches := 0
	for i, mistake := range Mistakes {
		if now.Rule() == engine.Life && mistake.Next(now).Equal(drawing) {
			d.Mistake, matches = &Mistakes[i], matches+1
		}
	}
	if matches > 1 {
		d.Mistake = nil
	}
	shift := drawing.Bounds().Min.Sub(now.Bounds().Min)
	d.Moved = matches == 0 && shift != engine.Point{} && now.Matches(drawing, shift)
	return d
}

// Explain words the diagnosis of a wrong drawing of the generation after now: what went wrong, and what is right.
func (d Diagnosis) Explain(now *engine.World) (finding, cure Phrase) {
	switch {
	case d.Mistake != nil:
		return text.WouldGetIf.With(d.Mistake.If), d.Mistake.Cure
	case d.Moved:
		return text.CellsMoved, text.CureMoved
	}
	return text.SquaresDiffer.Of(len(d.Wrong)), Why(now, d.Wrong[0])
}

// smallBoard returns the cells to practice on, or "" after a mere slip.
func (d Diagnosis) smallBoard() string {
	switch {
	case d.Mistake != nil:
		return d.Mistake.SmallBoard
	case d.Moved:
		return "OOO"
	}
	return ""
}
