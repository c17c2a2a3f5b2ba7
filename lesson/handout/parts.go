package handout

import (
	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// The numbers of the tasks.
const (
	countingTask = iota + 1
	drawingTask
	edgeTask
	exitTask
)

// The most height that a row of figures may take, in millimeters, so that each sheet and key fits one page.
const (
	taskHeight     = 85
	keyHeight      = 66
	edgeTaskHeight = 53
	edgeKeyHeight  = 40
	exitTaskHeight = 54
	exitKeyHeight  = 36
	mistakeHeight  = 27
)

// part is one task, or its answer.
type part struct {
	Number    int // 0 for none
	Heading   phrase.Phrase
	Says      phrase.Words
	Figures   []figure
	Questions []phrase.Phrase // each gets a line to write on
	Mistakes  []figure
}

// taskParts returns the two tasks that fill a page under the rule card.
func (e exercise) taskParts() []part {
	counting := part{
		Number:  countingTask,
		Heading: text.CountHeading,
		Says:    text.CountTask,
		Figures: fitRow(taskHeight, minSquare, e.givenFigure(), e.countingFigure()),
	}
	drawing := part{
		Number:  drawingTask,
		Heading: text.DrawHeading,
		Says:    text.DrawTask,
		Figures: fitRow(taskHeight, minSquare, e.blankFigure(1), e.blankFigure(2)),
	}
	return []part{counting, drawing}
}

// keyPart returns the key to taskParts.
func (e exercise) keyPart() part {
	solved := []figure{
		e.solvedFigure(0, scene.AllCounts),
		e.solvedFigure(1, scene.AllCounts),
		e.solvedFigure(2, scene.NoCounts),
	}
	return part{
		Heading:  text.KeyHeading,
		Says:     e.fates(),
		Figures:  fitRow(keyHeight, minSquare, solved...),
		Mistakes: e.mistakeFigures(),
	}
}

// edgeParts returns the task of working out one row of three under each edge, and its key.
func edgeParts() (task, key part) {
	task = part{
		Number:    edgeTask,
		Heading:   text.EdgeHeading,
		Says:      text.EdgeTask,
		Questions: []phrase.Phrase{text.EdgeGuess, text.EdgeWhy},
	}
	var solved []figure
	for _, edge := range []engine.Edge{engine.Dead, engine.Wrap} {
		e := exercise{board: scene.NewBoard(rowAtTop(edge))}
		given := e.givenFigure()
		given.Caption = text.EdgeNames[edge]
		task.Figures = append(task.Figures, fitRow(edgeTaskHeight, minSquare, given, e.countingFigure(), e.blankFigure(1))...)

		counted := e.solvedFigure(0, scene.AllCounts)
		counted.Caption = text.EdgeNames[edge]
		solved = append(solved, counted, e.solvedFigure(1, scene.NoCounts))
	}
	// Straight above the middle of the row, by way of the edge, is the square that tells the two boards apart.
	wrapping := rowAtTop(engine.Wrap)
	above := wrapping.Space().Locate(engine.Pt(2, -1))
	key = part{
		Number:  edgeTask,
		Heading: text.EdgeHeading,
		Says:    text.EdgeKey.With(explain.Why(wrapping, above)),
		Figures: fitRow(edgeKeyHeight, minSquare, solved...),
	}
	return task, key
}

// rowAtTop returns a 5x5 board with three cells in the middle of its top row.
func rowAtTop(edge engine.Edge) *engine.World {
	placement := patterns.Placement{Edge: &edge, Size: new(engine.Pt(5, 5)), At: new(engine.Pt(1, 0))}
	w, _ := placement.Apply(patterns.MustSketch("OOO")) // three cells fit five squares
	return w
}

// exitParts returns the last task of a lesson, one step of w with no help, and its key.
func exitParts(w *engine.World) (task, key part) {
	e := exercise{board: scene.NewBoard(w)}
	e.board.Region = regionAround(w)
	task = part{
		Number:  exitTask,
		Heading: text.ExitHeading,
		Says:    text.ExitTask,
		Figures: fitRow(exitTaskHeight, minSquare, e.givenFigure(), e.blankFigure(1)),
	}
	key = part{
		Number:   exitTask,
		Heading:  text.ExitHeading,
		Says:     e.fates(),
		Figures:  fitRow(exitKeyHeight, minSquare, e.solvedFigure(0, scene.AllCounts), e.solvedFigure(1, scene.NoCounts)),
		Mistakes: e.mistakeFigures(),
	}
	return task, key
}
