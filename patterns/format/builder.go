package format

import (
	"math/bits"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// A drawing puts down a file's cells, in the file's coordinates. It can be run more than once.
type drawing func(*pen) error

// pen gathers cells into strips and adds them to a world. Given a set of tiles, it also counts those that
// the cells need, and past trialTiles it lets go of the world and only counts.
type pen struct {
	draft *draft
	strip engine.Strip // not yet put down
	world *engine.World
	tiles map[engine.Point]struct{}
	last  engine.Rect // the tiles counted last, which the next cells are likely to share
}

// trialTiles is how much board may be built for a pattern that could yet prove too large.
const trialTiles = engine.MaxTiles / 32

var (
	offTheGrid = phrase.New("a cell lies outside the %vx%v grid that the rule names; enlarge the grid, or remove it from the rule",
		"ルールで指定された%vx%vの盤にセルが入りきりません。盤を大きくするか、ルールから盤の指定を消してください")
	tooFar = phrase.New("the pattern reaches past the coordinate limit of 10^12; use smaller numbers",
		"パターンが座標の上限10^12をこえています。数を小さくしてください")
	tooManyTiles = phrase.New("the pattern needs more than the limit of 1 GiB of board; use a smaller pattern",
		"このパターンには上限の1 GiBをこえる盤が必要です。もっと小さいパターンを使ってください")
)

func (p *pen) trace(draw drawing) error {
	if err := draw(p); err != nil {
		return err
	}
	return p.lift()
}

// run puts down n live cells, rightward from at.
func (p *pen) run(at engine.Point, n int) error {
	at = at.Add(p.draft.origin)
	if room := p.draft.room; !at.In(room) || n > room.Max.X-at.X {
		return p.outside()
	}
	if x := at.X - p.strip.At.X; at.Y == p.strip.At.Y && x >= 0 && x+n <= engine.TileSide {
		p.strip.Bits |= (1<<n - 1) << x
		return nil
	}
	if n > engine.TileSide {
		if err := p.count(engine.Rect{Min: at, Max: at.Add(engine.Pt(n, 1))}); err != nil || p.world == nil {
			return err
		}
	}
	for ; n > 0; n, at.X = n-engine.TileSide, at.X+engine.TileSide {
		if err := p.lift(); err != nil {
			return err
		}
		p.strip = engine.Strip{At: at, Bits: 1<<min(n, engine.TileSide) - 1}
	}
	return nil
}

// add puts down the cells of a strip.
func (p *pen) add(s engine.Strip) error {
	if s.Bits == 0 {
		return nil
	}
	if s.At = s.At.Add(p.draft.origin); !s.Rect().In(p.draft.room) {
		return p.outside()
	}
	// Fill the strip in hand first, so that the world gets as few as can be.
	if x := s.At.X - p.strip.At.X; s.At.Y == p.strip.At.Y && x >= 0 && x < engine.TileSide {
		p.strip.Bits |= s.Bits << x
		if s = (engine.Strip{At: p.strip.At.Add(engine.Pt(engine.TileSide, 0)), Bits: s.Bits >> (engine.TileSide - x)}); s.Bits == 0 {
			return nil
		}
	}
	err := p.lift()
	p.strip = s
	return err
}

// lift puts down the strip in hand.
func (p *pen) lift() error {
	if p.strip.Bits == 0 {
		return nil
	}
	if err := p.count(p.strip.Rect()); err != nil || p.world == nil {
		return err
	}
	return p.world.Add(p.strip)
}

func (p *pen) count(cells engine.Rect) error {
	cells = cells.Inset(-1) // a world also makes the tiles that a cell touches
	keys := engine.Square(tileOf(cells.Min)).Union(engine.Square(tileOf(cells.Max.Sub(engine.Pt(1, 1)))))
	if p.tiles == nil || keys.In(p.last) {
		return nil
	}
	p.last = keys
	for key := range engine.Squares(keys) {
		if p.tiles[key] = struct{}{}; len(p.tiles) >= engine.MaxTiles {
			return tooManyTiles.Err()
		}
	}
	if len(p.tiles) > trialTiles {
		p.world = nil
	}
	return nil
}

// tileOf shifts, because division would round negative coordinates up.
func tileOf(p engine.Point) engine.Point {
	shift := bits.TrailingZeros(engine.TileSide)
	return engine.Pt(p.X>>shift, p.Y>>shift)
}

func (p *pen) outside() error {
	if space := p.draft.space; space.Bounded() {
		grid := gollyGrid(space)
		return offTheGrid.With(grid.Dx(), grid.Dy()).Err()
	}
	return tooFar.Err()
}
