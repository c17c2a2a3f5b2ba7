package handout

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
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
type exercise struct{ scene.Board }

func newExercise(w *engine.World) (exercise, error) {
	if w.Empty() {
		return exercise{}, text.SheetEmpty.Err()
	}
	if err := fitsPaper(w.Bounds()); err != nil {
		return exercise{}, err
	}
	e := exercise{scene.NewBoard(w)}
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

func (e exercise) later(steps int) *engine.World { return e.World.After(steps) }

func (e exercise) caption(steps int) phrase.Phrase {
	return text.Generation.With(e.World.Generation() + steps)
}

// solved shows the board some steps on.
func (e exercise) solved(steps int, counts scene.Counts) figure {
	caption := text.KeyCaption.With(e.caption(steps), text.Cells.Of(e.later(steps).Population()))
	e.World, e.Counts = e.later(steps), counts
	return newFigure(caption, e.Board, &palette.Mono)
}

func (e exercise) given() figure { return newFigure(e.caption(0), e.Board, &palette.Mono) }

func (e exercise) toCount() figure { return newFigure(text.SheetCounts, e.Board, &pencil) }

func (e exercise) toDraw(steps int) figure {
	e.World = e.World.Blank()
	return newFigure(e.caption(steps), e.Board, &palette.Mono)
}

// parts returns the two tasks that fill a page under the rule card, and their key.
func (e exercise) parts() (counting, drawing, key part) {
	const height, keyHeight = 85, 66
	counting = part{Number: 1, Heading: text.CountHeading, Says: text.CountTask, Figures: row(height, narrowSquare, e.given(), e.toCount())}
	drawing = part{Number: 2, Heading: text.DrawHeading, Says: text.DrawTask, Figures: row(height, narrowSquare, e.toDraw(1), e.toDraw(2))}
	return counting, drawing, part{
		Heading: text.KeyHeading, Says: e.fates(), Mistakes: e.mistakes(),
		Figures: row(keyHeight, narrowSquare, e.solved(0, scene.AllCounts), e.solved(1, scene.AllCounts), e.solved(2, scene.NoCounts)),
	}
}

// fates lists the squares that fall under each case of the rule.
func (e exercise) fates() phrase.Rich {
	var lines []phrase.Words
	cells := slices.Collect(e.World.Fates())
	for _, c := range explain.Legend(e.World.Rule()) {
		var names []phrase.Phrase
		for _, cell := range cells {
			if c.Covers(cell) {
				names = append(names, phrase.Plain(scene.SquareName(e.Names, cell.At)))
			}
		}
		if len(names) > 0 && scene.Lettered(e.Names) {
			lines = append(lines, text.KeyFates.With(c.Name, phrase.List(names...)))
		}
	}
	return phrase.JoinRich(text.SheetSeparator, lines...)
}

// mistakes shows each wrong next generation that a common mistake gives, once, with every mistake that gives it.
func (e exercise) mistakes() (figures []figure) {
	if size := e.World.Space().Size; e.World.Rule() != engine.Life || max(size.X, size.Y) > maxMistakeSide {
		return nil
	}
	var drawings []*engine.World
	var causes [][]explain.Mistake
	right := e.later(1)
	for _, mistake := range explain.Mistakes {
		drawing := mistake.Next(e.World)
		if i := slices.IndexFunc(drawings, drawing.Equal); i >= 0 {
			causes[i] = append(causes[i], mistake)
		} else if !drawing.Equal(right) {
			drawings, causes = append(drawings, drawing), append(causes, []explain.Mistake{mistake})
		}
	}
	pane := e.around(append(drawings, right)...).Board
	for i, drawing := range drawings {
		var ifs, cures []phrase.Phrase
		for _, mistake := range causes[i] {
			if ifs = append(ifs, mistake.If); !slices.Contains(cures, mistake.Cure.Words()) {
				cures = append(cures, mistake.Cure.Words())
			}
		}
		pane.World, pane.Against = drawing, right
		f := newFigure(text.KeyIf.With(phrase.Join(text.KeyOrIf, ifs...)), pane, &palette.Mono)
		f.Note = phrase.Sentences(cures...)
		figures = append(figures, row(27, 2.6, f)...)
	}
	return figures
}

// edgeParts puts one row of three against the top of a board, under each edge.
func edgeParts() (task, key part) {
	task = part{Number: 3, Heading: text.EdgeHeading, Says: text.EdgeTask, Questions: []phrase.Phrase{text.EdgeGuess, text.EdgeWhy}}
	key = part{Number: 3, Heading: text.EdgeHeading}
	for _, edge := range []engine.Edge{engine.Dead, engine.Wrap} {
		place := patterns.Placement{Edge: &edge, Size: new(engine.Pt(5, 5)), At: new(engine.Pt(1, 0))}
		w, _ := place.Apply(patterns.MustSketch("OOO")) // three cells fit five squares
		e := exercise{scene.NewBoard(w)}
		given, counted := e.given(), e.solved(0, scene.AllCounts)
		given.Caption, counted.Caption = text.EdgeNames[edge], text.EdgeNames[edge]
		task.Figures = append(task.Figures, row(53, narrowSquare, given, e.toCount(), e.toDraw(1))...)
		key.Figures = append(key.Figures, counted, e.solved(1, scene.NoCounts))
		// Straight above the middle of the row, by way of the edge, is the square that tells the two boards apart.
		if edge == engine.Wrap {
			key.Says = text.EdgeKey.With(explain.Why(w, w.Space().Locate(engine.Pt(2, -1))))
		}
	}
	key.Figures = row(40, narrowSquare, key.Figures...)
	return task, key
}

func exitParts(w *engine.World) (task, key part) {
	e := exercise{scene.NewBoard(w)}.around()
	task = part{Number: 4, Heading: text.ExitHeading, Says: text.ExitTask, Figures: row(54, narrowSquare, e.given(), e.toDraw(1))}
	return task, part{
		Number: 4, Heading: text.ExitHeading, Says: e.fates(), Mistakes: e.mistakes(),
		Figures: row(36, narrowSquare, e.solved(0, scene.AllCounts), e.solved(1, scene.NoCounts)),
	}
}
