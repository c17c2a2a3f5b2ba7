package course

import (
	"lifelesson/engine"
	"lifelesson/engine/parallel"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// jumpKeys make a choose page a bet on a far generation. After the answer the board jumps there, and then the view comes
// back in to where it started.
type jumpKeys struct {
	Jump    int           `toml:"jump"`
	CloseUp phrase.Phrase `toml:"close_up"`

	flight func() flight // works it out once
}

// flight is a page's board on the way to its jump: at the start, at each power of ten, and at the end.
type flight struct {
	worlds []*engine.World // never changed; the last may be vast
	cost   int
	err    error
}

func (f flight) end() *engine.World { return f.worlds[len(f.worlds)-1] }

// prepareJump leaves the jump itself until it is needed, so that the course loads quickly.
func (p *Page) prepareJump() error {
	if p.Jump == 0 {
		return nil
	}
	onePlane := p.Particles == nil && len(p.worlds) == 1 && !p.World().Space().HasSize()
	movesOtherwise := p.Steps > 0 || p.Running || !p.Code.Empty()
	if !onePlane || movesOtherwise || p.Jump <= p.World().Generation() || p.Jump > engine.MaxCoordinate {
		return atKey("jump", text.JumpNeeds.With(phrase.Number(engine.MaxCoordinate)).Err())
	}
	start := p.World()
	p.flight = parallel.Lazy(func() flight { return fly(start, p.Jump) })
	return nil
}

func fly(start *engine.World, goal int) flight {
	const firstStop = 100
	f := flight{worlds: []*engine.World{start}}
	var b budget
	for stop := firstStop; f.end().Generation() < goal && f.err == nil; stop *= 10 {
		if stop > start.Generation() {
			w := f.end().Clone()
			f.err = b.jump(w, min(stop, goal))
			f.worlds = append(f.worlds, w)
		}
	}
	f.cost = b.spent
	return f
}

// checkJump pays for the jump, and reports a limit that it reaches.
func (p *Page) checkJump(report reporter) {
	if p.Jump == 0 {
		if !p.CloseUp.Empty() {
			report("close_up", text.CloseUpNeedsJump.Err())
		}
		return
	}
	p.budget().spend(p.flight().cost)
	report("jump", p.flight().err)
}

// regionAt returns the page's board with its sides doubled some times. It keeps the board inside, and otherwise lies
// over the middle of some cells.
func (p *Page) regionAt(doublings int, cells engine.Rect) engine.Rect {
	board := p.space().Rect()
	size := board.Size().Mul(1 << doublings)
	margin := size.Sub(board.Size()).Div(10)
	corners := engine.Rect{Min: board.Max.Add(margin).Sub(size), Max: board.Min.Sub(margin).Add(engine.Pt(1, 1))}
	corner := engine.Clamp(engine.Middle(cells.Union(board)).Sub(size.Div(2)), corners)
	return engine.Rect{Max: size}.Add(corner)
}

// doublingsFor returns the fewest at which regionAt holds every cell of a world.
func (p *Page) doublingsFor(w *engine.World) int {
	doublings := 0
	for !w.Bounds().In(p.regionAt(doublings, w.Bounds())) {
		doublings++
	}
	return doublings
}
