package lesson

import (
	"cmp"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// Focus says which worlds a comparison is about. A wide window shows the third beside them.
type Focus uint8

// The choices of focus. The first two are also the index of the left world.
const (
	DeadAndWrap Focus = iota
	WrapAndPlane
	WholePlane
)

// Comparison is one start under the dead, wrap and infinite edges, in lockstep.
type Comparison struct {
	*playback.Player
	Cursor engine.Point
	Counts Counts
	Focus  Focus

	outlook *outlook
	edits   int // the player's count of edits when the outlook began
}

// NewComparison starts from the cells of w.
func NewComparison(w *engine.World) (*Comparison, error) {
	worlds, err := underEachEdge(w, nil)
	if err != nil {
		return nil, err
	}
	return &Comparison{Player: playback.NewPlayer(5, worlds...), Counts: FateCounts, Cursor: Middle(worlds[0].Space().Rect()), outlook: newOutlook(worlds)}, nil
}

// Restart begins again from the cells of w, on a board of some size if one is given.
func (c *Comparison) Restart(w *engine.World, size *engine.Point) error {
	worlds, err := underEachEdge(w, size)
	if err == nil {
		c.Replace(worlds...)
		c.Cursor = Middle(c.board().Rect())
	}
	return err
}

// underEachEdge puts cells on their own board or, if they have none, on one that suits them.
func underEachEdge(w *engine.World, size *engine.Point) ([]*engine.World, error) {
	dead, err := patterns.Placement{Edge: new(engine.Dead), Size: size}.Apply(w)
	if err != nil {
		return nil, err
	}
	return []*engine.World{dead, withEdge(dead, engine.Wrap), withEdge(dead, engine.Infinite)}, nil
}

func (c *Comparison) board() engine.Space { return c.World().Space() }

// look returns the outlook, begun again if the worlds have been edited.
func (c *Comparison) look() *outlook {
	if c.edits != c.Edits() {
		earlier := c.outlook.partings
		c.outlook, c.edits = newOutlook(c.Worlds()), c.Edits()
		for i, parted := range earlier {
			if worlds := c.Worlds(); parted != nil && parted.generation <= c.Generation() && !worlds[i].Equal(worlds[i+1]) {
				c.outlook.partings[i] = parted
			}
		}
	}
	return c.outlook
}

// Pace returns the time until the next tick: the player's, or at once while the outlook is unfinished.
func (c *Comparison) Pace() time.Duration {
	if !c.Running() && !c.look().done {
		return time.Nanosecond
	}
	return c.Player.Pace()
}

// Tick moves the worlds, and the outlook.
func (c *Comparison) Tick() {
	c.Player.Tick()
	c.look().work()
}

func (c *Comparison) parting() *parting { return c.look().partings[min(c.Focus, WrapAndPlane)] }

// Parts reports whether the worlds in focus are known to part.
func (c *Comparison) Parts() bool { return c.parting() != nil }

// JumpToParting goes to the first generation and square at which the worlds in focus differ.
func (c *Comparison) JumpToParting() {
	if p := c.parting(); p != nil {
		c.GoTo(p.generation)
		c.PointAt(p.square)
	}
}

// PointAt puts the cursor on the nearest square of the board.
func (c *Comparison) PointAt(square engine.Point) { c.Cursor = Clamp(square, c.board().Rect()) }

// Scene returns what to show now.
func (c *Comparison) Scene() *Scene {
	c.PointAt(c.Cursor) // an undo may have changed the size
	panes, outlook := panesOf(c.Worlds(), c.board()), c.look()
	for i := range panes {
		pane := &panes[i]
		pane.Counts, pane.Frame, pane.Running, pane.Spare = c.Counts, true, c.Running(), i != int(c.Focus) && i != int(c.Focus)+1
		pane.Caption = outlook.ending(i)
		pane.Trend = outlook.trend(i, c.Generation())
		if !c.Running() {
			pane.Cursor = &c.Cursor
		}
	}
	if c.Focus == WrapAndPlane {
		panes[0].Against, panes[1].Against = nil, panes[2].World
	}
	scene := &Scene{Panes: panes}
	if c.Focus == WholePlane {
		plane := panes[2]
		plane.Against, plane.Region = nil, Surround(c.board().Rect(), plane.World.Bounds())
		plane.Core = plane.Region
		scene.Panes = []Pane{plane}
	}
	scene.Say(Asking, c.Stopped)
	explainEach(scene, Telling)
	if c.Focus != WholePlane {
		scene.Say(Inspected, c.partingWords())
	}
	return scene
}

func (c *Comparison) partingWords() Phrase {
	switch p, outlook := c.parting(), c.look(); {
	case p != nil && p.why.Empty():
		return text.AlreadyDiffer.With(phrase.Number(p.generation))
	case p != nil && c.Generation() < p.generation:
		return text.WillPart.With(phrase.Number(p.generation))
	case p != nil:
		return text.PartedBecause.With(phrase.Number(p.generation), p.why)
	case outlook.done && outlook.reached() < outlook.start+horizon:
		return text.NeverPart
	default:
		return text.SameSoFar.With(phrase.Number(outlook.reached()))
	}
}

// Surround doubles a region about its middle until it holds some cells, so that the view seldom changes as they spread.
func Surround(region, cells engine.Rect) engine.Rect {
	for !cells.In(region) {
		half := region.Size().Add(engine.Pt(1, 1)).Div(2)
		region = engine.Rect{Min: region.Min.Sub(half), Max: region.Max.Add(half)}
	}
	return region
}

// panesOf shows worlds that began on the same board. With several, each is titled and set against the one before it.
func panesOf(worlds []*engine.World, board engine.Space) (panes []Pane) {
	for i, w := range worlds {
		pane := NewPane(w)
		pane.Names, pane.Region, pane.Ghosts = board, board.Rect(), true
		if len(worlds) > 1 {
			pane.Title = text.EdgeNames[w.Space().Edge]
			pane.Detail = text.Alive.With(phrase.Number(w.Population()))
			pane.Against = worlds[cmp.Or(i, 2)-1]
			if !w.Space().Bounded() {
				pane.Region = pane.Region.Inset(-1)
			}
		}
		pane.Core = pane.Region
		panes = append(panes, pane)
	}
	return panes
}

// explainEach says what happens to the square under the cursor in each world in focus, once if they agree.
func explainEach(scene *Scene, tone Tone) {
	var said []Paragraph
	var names []Phrase
	for _, pane := range scene.Panes {
		if pane.Cursor != nil && !pane.Spare {
			said = append(said, Paragraph{Words: pane.Sentence(), Brief: pane.brief(), Tone: tone})
			names = append(names, pane.Title)
		}
	}
	if len(said) == 2 && said[0] == said[1] {
		said, names = said[:1], []Phrase{text.InBoth}
	}
	for i, p := range said {
		if len(scene.Panes) > 1 {
			p.Words, p.Brief, p.Joined = text.Labelled.With(names[i], p.Words), text.Labelled.With(names[i], p.Brief), i > 0
		}
		scene.Prose = append(scene.Prose, p)
	}
}
