package handout

import (
	"lifelesson/engine"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

const (
	maxPaperSide      = course.MaxPaperSide
	maxWholeBoardSide = 12 // a larger board is shown only around its cells
)

// exercise is a board to work out by hand. All its figures show the same region.
type exercise struct {
	board scene.Board
}

// newExercise returns the exercise of working out two generations after w. It fails if they do not fit on paper.
func newExercise(w *engine.World) (exercise, error) {
	if w.Empty() {
		return exercise{}, text.SheetEmpty.Err()
	}
	if err := checkFitsPaper(w.Bounds()); err != nil {
		return exercise{}, err
	}
	if !w.Space().HasSize() {
		return newPlaneExercise(w)
	}
	e := exercise{board: scene.NewBoard(w)}
	size := w.Space().Size
	if max(size.X, size.Y) > maxWholeBoardSide {
		region := regionAround(w, w.After(1), w.After(2))
		// Where the cells reach across a wrapping edge, the whole board must be seen.
		crossesEdge := w.Space().Edge == engine.Wrap && (region.Dx() == size.X || region.Dy() == size.Y)
		if !crossesEdge {
			e.board.Region = region
		}
	}
	return e, checkFitsPaper(e.board.Region)
}

// newPlaneExercise is newExercise on the plane. The plane has no letters of its own, so the cells are moved until the
// region starts at A1.
func newPlaneExercise(w *engine.World) (exercise, error) {
	shape := patterns.Shape(w)
	region := regionAround(shape, shape.After(1), shape.After(2))
	moved := w.Blank()
	if err := moved.Paste(shape, region.Min.Mul(-1)); err != nil {
		return exercise{}, err
	}
	board := scene.Board{
		World:  moved,
		Names:  engine.Space{Edge: engine.Dead, Size: region.Size()},
		Region: region.Sub(region.Min),
	}
	return exercise{board: board}, checkFitsPaper(region)
}

func checkFitsPaper(region engine.Rect) error {
	if max(region.Dx(), region.Dy()) > maxPaperSide {
		return text.SheetTooLarge.With(phrase.Number(region.Dx()), phrase.Number(region.Dy()), maxPaperSide).Err()
	}
	return nil
}

// regionAround returns the region that holds every square of w that has a count, and the cells of some other worlds.
func regionAround(w *engine.World, others ...*engine.World) engine.Rect {
	region := w.Bounds().Inset(-1)
	for _, other := range others {
		region = region.Union(other.Bounds())
	}
	return region.Intersect(w.Space().Rect())
}

// caption names the generation some steps on.
func (e exercise) caption(steps int) phrase.Phrase {
	return text.Generation.With(e.board.World.Generation() + steps)
}

// givenFigure shows the starting board.
func (e exercise) givenFigure() figure { return newFigure(e.caption(0), e.board, &palette.Mono) }

// countingFigure shows the starting board, to write counts on.
func (e exercise) countingFigure() figure {
	return newFigure(text.SheetCounts, e.board, &writablePalette)
}

// blankFigure shows an empty board, on which to draw the generation some steps on.
func (e exercise) blankFigure(steps int) figure {
	board := e.board
	board.World = board.World.Blank()
	return newFigure(e.caption(steps), board, &palette.Mono)
}

// solvedFigure shows the board some steps on.
func (e exercise) solvedFigure(steps int, counts scene.Counts) figure {
	board := e.board
	board.World = board.World.After(steps)
	board.Counts = counts
	caption := text.KeyCaption.With(e.caption(steps), text.Cells.Of(board.World.Population()))
	return newFigure(caption, board, &palette.Mono)
}
