package course

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/learner"
)

// Form says what an answer is made of.
type Form uint8

// The forms.
const (
	ChoiceForm  Form = iota // one of the first few options
	LineForm                // a line of the listing
	SquareForm              // one square
	SquaresForm             // any number of them
	DrawingForm             // the cells of the next generation
)

// Gradual reports whether an answer of this form takes several touches, so that it may be only begun.
func (f Form) Gradual() bool { return f == SquaresForm || f == DrawingForm }

// Question is something that a whole class can answer at once, and that nobody has had help with yet.
type Question struct {
	Form    Form
	Row     int // of a circuit's table, since each is a question
	Choices int // how many of the options are answers
}

// Question returns the question that the attempt is waiting at, if it is.
func (a *Attempt) Question() (q Question, open bool) {
	switch t := a.task.(type) {
	case *chooseTask:
		return Question{Choices: len(t.options)}, !t.revealed && !a.page.setsLanguage()
	case *jumpTask:
		return Question{Choices: len(t.options)}, !t.revealed
	case *circuitTask:
		return Question{Row: t.beat().row, Choices: len(t.predictions())}, t.asking()
	case *ruleTask:
		return Question{Choices: len(soupEnds)}, t.guided() && t.beat.stage == betting
	case *debugTask:
		return Question{Form: LineForm}, t.beat == debugBeat{}
	case *locateTask:
		return Question{Form: SquareForm}, !t.revealed && t.missed == nil
	case *pickTask:
		return Question{Form: SquaresForm}, !t.revealed && len(t.tried) == 0
	case *predictTask:
		return Question{Form: DrawingForm}, t.small == nil && t.main.diagnosis == nil && !t.main.done()
	}
	return q, false
}

// setsLanguage reports whether the page's choices are a setting, which each learner makes alone.
func (p *Page) setsLanguage() bool {
	return slices.ContainsFunc(p.Choices, func(c Choice) bool { return c.Language != "" })
}

// Ask starts the page again at its question or, in a circuit, at that of a row.
func (a *Attempt) Ask(row int) {
	a.Reset()
	switch t := a.task.(type) {
	case *circuitTask:
		if row > 0 && row < len(a.page.Rows) {
			t.begin(circuitBeat{row: row})
		}
	case *ruleTask:
		if t.guided() {
			t.next()
		}
	}
}

// Give answers the open question, and goes past any hints to the right answer, beside the verdict on this one.
func (a *Attempt) Give(answer learner.Answer) {
	defer a.Update()
	switch t := a.task.(type) {
	case *debugTask:
		a.PointAtLine(answer.Choice)
		t.pick()
		t.beat.revealed = true
	case *predictTask:
		t.main.drawn = a.page.DrawingOf(answer)
		t.main.mustTry = true
		t.next()
		if !t.main.solved() {
			t.main.help = compared
		}
	case *pickTask:
		t.tried = a.page.SquaresOf(answer)
		t.atOnce = true
		t.next()
	case *locateTask:
		for _, square := range a.page.SquaresOf(answer) {
			t.touch(square)
		}
		t.corrected = !t.found && t.missed != nil
		t.revealed = true
	default:
		a.Choose(answer.Choice - 1)
	}
}

// Reveal goes past any hints to the answer of the open question.
func (a *Attempt) Reveal() {
	for more := a.Next(); more && a.Controls().Asking; {
		more = a.Next()
	}
}

// SquaresOf returns the squares of an answer that are on the page's board, each once.
func (p *Page) SquaresOf(answer learner.Answer) []engine.Point {
	var squares []engine.Point
	for _, xy := range answer.Squares {
		if square := engine.Pt(xy[0], xy[1]); square.In(p.World().Space().Rect()) {
			squares = append(squares, square)
		}
	}
	slices.SortFunc(squares, engine.ReadingOrder)
	return slices.Compact(squares)
}

// DrawingOf returns a board like the page's, whose cells are the squares of an answer.
func (p *Page) DrawingOf(answer learner.Answer) *engine.World {
	drawing := p.World().Blank()
	for _, square := range p.SquaresOf(answer) {
		toggle(drawing, square)
	}
	return drawing
}

// AnswerOf returns an answer that is made of some squares, with no verdict.
func AnswerOf(squares []engine.Point) learner.Answer {
	return learner.Answer{Squares: answerOf(squares, false).Squares}
}
