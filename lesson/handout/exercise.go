package handout

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

const (
	maxPaperSide   = 40  // squares that fit across a page and can still be written in
	wholeBoardSide = 12  // a larger board is shown only around its cells
	maxMistakeSide = 256 // some mistakes are worked out square by square, over the whole board
)

// exercise is a board to work out by hand, seen through one fixed frame.
type exercise struct{ lesson.Pane }

func newExercise(w *engine.World) (exercise, error) {
	if w.Empty() {
		return exercise{}, text.SheetEmpty.Err()
	}
	if err := fitsPaper(w.Bounds()); err != nil {
		return exercise{}, err
	}
	e := exercise{lesson.NewPane(w)}
	if !w.Space().Bounded() {
		e.World = patterns.Shape(w)
		e.World.SetGeneration(w.Generation())
	}
	if size := w.Space().Size; !w.Space().Bounded() || max(size.X, size.Y) > wholeBoardSide {
		e = e.around(e.later(1), e.later(2))
		if w.Space().Edge == engine.Wrap && (e.Region.Dx() == size.X || e.Region.Dy() == size.Y) {
			e.Region = w.Space().Rect() // the cells reach across the edge, so it must be seen
		}
	}
	if !w.Space().Bounded() {
		// The plane has no letters of its own, so the frame lends it some, from A1.
		moved := e.World.Blank()
		if err := moved.Paste(e.World, e.Region.Min.Mul(-1)); err != nil {
			return e, err
		}
		e.World, e.Region, e.Names = moved, e.Region.Sub(e.Region.Min), engine.Space{Edge: engine.Dead, Size: e.Region.Size()}
	}
	return e, fitsPaper(e.Region)
}

func fitsPaper(region engine.Rect) error {
	if max(region.Dx(), region.Dy()) > maxPaperSide {
		return text.SheetTooLarge.With(phrase.Number(region.Dx()), phrase.Number(region.Dy()), maxPaperSide).Err()
	}
	return nil
}

// around frames every square that has a count, and the cells of some other worlds.
func (e exercise) around(others ...*engine.World) exercise {
	e.Region = e.World.Bounds().Inset(-1)
	for _, other := range others {
		e.Region = e.Region.Union(other.Bounds())
	}
	e.Region = e.Region.Intersect(e.World.Space().Rect())
	return e
}

func (e exercise) later(steps int) *engine.World { return lesson.After(e.World, steps) }

func (e exercise) caption(steps int) lesson.Phrase {
	return text.Generation.With(e.World.Generation() + steps)
}

// solved shows the board some steps on.
func (e exercise) solved(steps int, counts lesson.Counts) figure {
	caption := text.KeyCaption.With(e.caption(steps), text.Cells.Of(e.later(steps).Population()))
	e.World, e.Counts = e.later(steps), counts
	return newFigure(caption, e.Pane, &Mono)
}

func (e exercise) given() figure { return newFigure(e.caption(0), e.Pane, &Mono) }

func (e exercise) toCount() figure { return newFigure(text.SheetCounts, e.Pane, &pencil) }

func (e exercise) toDraw(steps int) figure {
	e.World = e.World.Blank()
	return newFigure(e.caption(steps), e.Pane, &Mono)
}

// parts returns the two tasks that fill a page under the rule card, and their key.
func (e exercise) parts() (counting, drawing, key part) {
	const height, keyHeight = 85, 66
	counting = part{Number: 1, Heading: text.CountHeading, Says: text.CountTask, Figures: row(height, narrowSquare, e.given(), e.toCount())}
	drawing = part{Number: 2, Heading: text.DrawHeading, Says: text.DrawTask, Figures: row(height, narrowSquare, e.toDraw(1), e.toDraw(2))}
	return counting, drawing, part{
		Heading: text.KeyHeading, Says: e.fates(), Mistakes: e.mistakes(),
		Figures: row(keyHeight, narrowSquare, e.solved(0, lesson.AllCounts), e.solved(1, lesson.AllCounts), e.solved(2, lesson.NoCounts)),
	}
}

// fates lists the squares that fall under each case of the rule.
func (e exercise) fates() lesson.Phrase {
	var lines []lesson.Phrase
	cells := slices.Collect(e.World.Fates())
	for _, c := range lesson.Legend(e.World.Rule()) {
		var names []lesson.Phrase
		for _, cell := range cells {
			if c.Covers(cell) {
				names = append(names, phrase.Plain(lesson.Name(e.Names, cell.At)))
			}
		}
		if len(names) > 0 && lesson.Lettered(e.Names) {
			lines = append(lines, text.KeyFates.With(c.Name, phrase.List(names...)))
		}
	}
	return phrase.Join(text.SheetSeparator, lines...)
}

// mistakes shows each wrong next generation that a common mistake gives, once, with every mistake that gives it.
func (e exercise) mistakes() (figures []figure) {
	if size := e.World.Space().Size; e.World.Rule() != engine.Life || max(size.X, size.Y) > maxMistakeSide {
		return nil
	}
	var drawings []*engine.World
	var causes [][]lesson.Mistake
	right := e.later(1)
	for _, mistake := range lesson.Mistakes {
		drawing := mistake.Next(e.World)
		if i := slices.IndexFunc(drawings, drawing.Equal); i >= 0 {
			causes[i] = append(causes[i], mistake)
		} else if !drawing.Equal(right) {
			drawings, causes = append(drawings, drawing), append(causes, []lesson.Mistake{mistake})
		}
	}
	pane := e.around(append(drawings, right)...).Pane
	for i, drawing := range drawings {
		var ifs, cures []lesson.Phrase
		for _, mistake := range causes[i] {
			if ifs = append(ifs, mistake.If); !slices.Contains(cures, mistake.Cure) {
				cures = append(cures, mistake.Cure)
			}
		}
		pane.World, pane.Against = drawing, right
		f := newFigure(text.KeyIf.With(phrase.Join(text.KeyOrIf, ifs...)), pane, &Mono)
		f.Note = phrase.Sentences(cures...)
		figures = append(figures, row(27, 2.6, f)...)
	}
	return figures
}

// edgeParts puts one row of three against the top of a board, under each edge.
func edgeParts() (task, key part) {
	task = part{Number: 3, Heading: text.EdgeHeading, Says: text.EdgeTask, Questions: []lesson.Phrase{text.EdgeGuess, text.EdgeWhy}}
	key = part{Number: 3, Heading: text.EdgeHeading}
	for _, edge := range []engine.Edge{engine.Dead, engine.Wrap} {
		place := patterns.Placement{Edge: &edge, Size: new(engine.Pt(5, 5)), At: new(engine.Pt(1, 0))}
		w, _ := place.Apply(patterns.MustSketch("OOO")) // three cells fit five squares
		e := exercise{lesson.NewPane(w)}
		given, counted := e.given(), e.solved(0, lesson.AllCounts)
		given.Caption, counted.Caption = text.EdgeNames[edge], text.EdgeNames[edge]
		task.Figures = append(task.Figures, row(53, narrowSquare, given, e.toCount(), e.toDraw(1))...)
		key.Figures = append(key.Figures, counted, e.solved(1, lesson.NoCounts))
		// Straight above the middle of the row, by way of the edge, is the square that tells the two boards apart.
		if edge == engine.Wrap {
			key.Says = text.EdgeKey.With(lesson.Why(w, w.Space().Locate(engine.Pt(2, -1))))
		}
	}
	key.Figures = row(40, narrowSquare, key.Figures...)
	return task, key
}

func exitParts(w *engine.World) (task, key part) {
	e := exercise{lesson.NewPane(w)}.around()
	task = part{Number: 4, Heading: text.ExitHeading, Says: text.ExitTask, Figures: row(54, narrowSquare, e.given(), e.toDraw(1))}
	return task, part{
		Number: 4, Heading: text.ExitHeading, Says: e.fates(), Mistakes: e.mistakes(),
		Figures: row(36, narrowSquare, e.solved(0, lesson.AllCounts), e.solved(1, lesson.NoCounts)),
	}
}
