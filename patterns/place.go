package patterns

import (
	"cmp"
	"errors"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// Placement puts a pattern in another world. A nil field keeps what the pattern has.
type Placement struct {
	Edge *engine.Edge
	Size *engine.Point // with no edge named anywhere, it means a dead edge
	At   *engine.Point // the top left of the live cells; on a new board they are centered
	Rule *engine.Rule
}

var (
	doesNotFit = phrase.New(
		"the pattern is %vx%v, and at %v,%v it does not fit a %vx%v board; choose a larger size or another place",
		"パターンの大きさは%vx%vで、位置%v,%vでは%vx%vの盤に入りません。盤を大きくするか位置を変えてください")
	tooLarge = phrase.New("the pattern is %vx%v, and does not fit a board of %vx%v; choose a larger size",
		"パターンの大きさは%vx%vで、%vx%vの盤に入りません。盤を大きくしてください")
	planeHasNoSize = phrase.New("the infinite plane has no size; drop the size, or choose the dead, bounded or wrap edge",
		"無限の平面に大きさは指定できません。大きさをやめるか、端をdead、bounded、wrapのどれかにしてください")
)

// Apply returns the cells of w in the world that the placement describes. It never drops a cell.
// With nothing to change it returns w itself.
func (p Placement) Apply(w *engine.World) (*engine.World, error) {
	if p == (Placement{}) {
		return w, nil
	}
	bounds := w.Bounds()
	space, err := p.space(w.Space(), bounds.Size())
	if err != nil {
		return nil, err
	}
	rule := w.Rule()
	if p.Rule != nil {
		rule = *p.Rule
	}
	placed, err := engine.New(space, rule)
	if err != nil {
		return nil, err
	}
	placed.SetGeneration(w.Generation())

	at := bounds.Min
	if p.At != nil {
		at = *p.At
	} else if space.HasSize() && space.Size != w.Space().Size {
		margin := space.Size.Sub(bounds.Size()).Div(2)
		at = engine.Pt(max(margin.X, 0), max(margin.Y, 0))
	}
	placed, err = fill(placed, w, at.Sub(bounds.Min))
	switch {
	case !errors.Is(err, engine.ErrOutside) || !space.HasSize():
	case p.At == nil:
		err = tooLarge.With(bounds.Dx(), bounds.Dy(), space.Size.X, space.Size.Y).Err()
	default:
		err = doesNotFit.With(bounds.Dx(), bounds.Dy(), at.X, at.Y, space.Size.X, space.Size.Y).Err()
	}
	return placed, err
}

// fill returns a blank world with the cells of w in it, moved by shift. A tree stays one on the plane.
func fill(blank, w *engine.World, shift engine.Point) (*engine.World, error) {
	switch {
	case w.IsTree() && !w.Bounds().Add(shift).In(blank.Space().Rect()):
		return blank, engine.ErrOutside
	case !w.IsTree() || blank.Space().HasSize():
		return blank, blank.Paste(w, shift)
	}
	moved, err := w.WithRule(blank.Rule()).Moved(shift)
	return cmp.Or(moved, blank), err
}

// For returns the placement that keeps a pattern's grid as its board, where the grid is one. A grid of 0 and 1 is a board
// under any edge, and so is any grid under the bounded edge, unless another size is given.
func (p Placement) For(pattern Pattern) Placement {
	if p.Edge == nil || *p.Edge == engine.Infinite || pattern.Grid == (engine.Point{}) {
		return p
	}
	isBoard := pattern.WholeBoard || *p.Edge == engine.Bounded
	if isBoard && (p.Size == nil || *p.Size == pattern.Grid) {
		p.Size = &pattern.Grid
		p.At = cmp.Or(p.At, new(pattern.World.Bounds().Min))
	}
	return p
}

// space returns the space that a pattern moves to from an old one.
func (p Placement) space(old engine.Space, patternSize engine.Point) (engine.Space, error) {
	space := old
	if !old.HasSize() {
		// The plane has no size to keep. This one counts only if the pattern is given an edge and no size.
		space.Size = engine.Pt(roomFor(patternSize.X), roomFor(patternSize.Y))
		if p.Size != nil {
			space.Edge = engine.Dead
		}
	}
	if p.Edge != nil {
		space.Edge = *p.Edge
	}
	if p.Size != nil {
		if !space.HasSize() {
			return engine.Space{}, planeHasNoSize.Err()
		}
		space.Size = *p.Size
	}
	return space, nil
}

// roomFor returns a side for a board that leaves a quarter of a pattern's length free at each end.
func roomFor(length int) int {
	const (
		minMargin = 2
		minSide   = 10 // like the tutorial's board
	)
	margin := max(length/4, minMargin)
	side := max(length+2*margin, minSide)
	return min(side, engine.MaxSide)
}

// WithEdge returns the cells of w under another edge. They keep their places, unless they come from the plane.
func WithEdge(w *engine.World, edge engine.Edge) *engine.World {
	other, _ := Placement{Edge: &edge}.Apply(w) // the size stays or is made to suit, so the cells fit
	return other
}
