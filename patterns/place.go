package patterns

import (
	"errors"
	"regexp"
	"strconv"

	"golang.org/x/text/width"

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
	doesNotFit = phrase.New("the pattern is %vx%v, and at %v,%v it does not fit a %vx%v board; choose a larger size or another place",
		"パターンの大きさは%vx%vで、位置%v,%vでは%vx%vの盤に入りません。盤を大きくするか位置を変えてください")
	planeHasNoSize = phrase.New("the infinite plane has no size; drop the size, or choose the dead or wrap edge",
		"無限の平面に大きさは指定できません。大きさをやめるか、端をdeadかwrapにしてください")
	badSize  = phrase.New("%q is not a size; write it like 10x10", "%qは大きさではありません。10x10のように書いてください")
	badPoint = phrase.New("%q is not a place; write it like 3,3", "%qは位置ではありません。3,3のように書いてください")
)

// Apply returns the cells of w in the world that the placement describes. It never drops a cell.
// With nothing to change it returns w itself.
func (p Placement) Apply(w *engine.World) (*engine.World, error) {
	if p == (Placement{}) {
		return w, nil
	}
	bounds, rule := w.Bounds(), w.Rule()
	space, err := p.space(w.Space(), bounds.Size())
	if err != nil {
		return nil, err
	}
	if p.Rule != nil {
		rule = *p.Rule
	}
	placed, err := engine.New(space, rule)
	if err != nil {
		return nil, err
	}
	at := bounds.Min
	if p.At != nil {
		at = *p.At
	} else if space.Bounded() && space.Size != w.Space().Size {
		at = space.Size.Sub(bounds.Size()).Div(2)
		at = engine.Pt(max(at.X, 0), max(at.Y, 0))
	}
	placed.SetGeneration(w.Generation())
	err = placed.Paste(w, at.Sub(bounds.Min))
	if errors.Is(err, engine.ErrOutside) && space.Bounded() {
		err = doesNotFit.With(bounds.Dx(), bounds.Dy(), at.X, at.Y, space.Size.X, space.Size.Y).Err()
	}
	return placed, err
}

func (p Placement) space(space engine.Space, pattern engine.Point) (engine.Space, error) {
	if !space.Bounded() {
		space.Size = engine.Pt(roomFor(pattern.X), roomFor(pattern.Y))
		if p.Size != nil {
			space.Edge = engine.Dead
		}
	}
	if p.Edge != nil {
		space.Edge = *p.Edge
	}
	if p.Size != nil {
		if !space.Bounded() {
			return space, planeHasNoSize.Err()
		}
		space.Size = *p.Size
	}
	return space, nil
}

// roomFor returns a side that leaves a pattern some room: 10, like the tutorial's board, for a small one.
func roomFor(length int) int { return min(max(10, length+2*max(2, length/4)), engine.MaxSide) }

var (
	sizeSyntax  = regexp.MustCompile(`^\s*(-?\d+)\s*[xX×*]\s*(-?\d+)\s*$`)
	pointSyntax = regexp.MustCompile(`^\s*(-?\d+)\s*[,、]\s*(-?\d+)\s*$`)
)

// ParseSize reads "WxH".
func ParseSize(s string) (engine.Point, error) { return parsePair(s, sizeSyntax, badSize) }

// ParsePoint reads "X,Y".
func ParsePoint(s string) (engine.Point, error) { return parsePair(s, pointSyntax, badPoint) }

func parsePair(s string, syntax *regexp.Regexp, complaint phrase.Phrase) (engine.Point, error) {
	match := syntax.FindStringSubmatch(width.Fold.String(s))
	if match == nil {
		return engine.Point{}, complaint.With(s).Err()
	}
	// A number too large for 62 bits comes back clamped, and the engine then names the limit.
	x, _ := strconv.ParseInt(match[1], 10, 62)
	y, _ := strconv.ParseInt(match[2], 10, 62)
	return engine.Pt(int(x), int(y)), nil
}

// ParseEdge reads "dead", "wrap" or "infinite".
func ParseEdge(s string) (engine.Edge, error) {
	return phrase.Pick(s, engine.Dead, engine.Wrap, engine.Infinite)
}

// Shape returns the cells of w on the infinite plane, with their top left at 0,0.
func Shape(w *engine.World) *engine.World {
	shape := engine.Plane(w.Rule())
	_ = shape.Paste(w, w.Bounds().Min.Mul(-1)) // it fails only for cells more than 10^12 apart, which nothing can show
	return shape
}
