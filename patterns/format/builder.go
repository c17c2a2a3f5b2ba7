package format

import (
	"lifelesson/engine"
	"lifelesson/engine/parallel"
	"lifelesson/patterns/phrase"
)

// A few bytes of RLE can ask for more memory than the machine has. So the first pass over the cells counts the tiles
// that they need, and builds no more than one part in firstPassShare of the limit. A larger pattern is built by a second
// pass, once it is known to be within the limit.
const firstPassShare = 32

// stripsPerYield matters where one line holds a whole pattern.
const stripsPerYield = 256

var (
	offTheGrid = phrase.New("a cell lies outside the %vx%v grid that the rule names; enlarge the grid, or remove it from the rule",
		"ルールで指定された%vx%vの盤にセルが入りきりません。盤を大きくするか、ルールから盤の指定を消してください")
	tooFar = phrase.New("the pattern reaches past the coordinate limit of 10^12; use smaller numbers",
		"パターンが座標の上限10^12をこえています。数を小さくしてください")
)

// buildWorld returns the world that m describes, with the file's cells in it.
func buildWorld(m *metadata, readCells cellReader) (*engine.World, error) {
	w, err := engine.New(m.space, m.rule)
	if err != nil {
		return nil, err
	}
	w.SetGeneration(m.generation)
	first := &builder{meta: m, world: w, tiles: &tileSet{}}
	if err := first.build(readCells); err != nil {
		return nil, err
	}
	if first.onlyCounting {
		second := &builder{meta: m, world: w} // adding a cell twice does no harm
		if err := second.build(readCells); err != nil {
			return nil, err
		}
	}
	return w, nil
}

// builder gathers cells into strips, and adds them to a world.
type builder struct {
	meta    *metadata
	world   *engine.World
	pending engine.Strip // not yet added to the world
	flushed int          // strips so far

	tiles        *tileSet // those needed so far; nil in the second pass
	onlyCounting bool     // the pattern is too large for the first pass to build
}

func (b *builder) build(readCells cellReader) error {
	if err := readCells(b); err != nil {
		return err
	}
	return b.flush()
}

// addRun adds n live cells, rightward from a place in the file's coordinates.
func (b *builder) addRun(at engine.Point, n int) error {
	at = at.Add(b.meta.origin)
	if !at.In(b.meta.allowed) || n > b.meta.allowed.Max.X-at.X {
		return b.outsideError()
	}
	offset := at.X - b.pending.At.X
	if at.Y == b.pending.At.Y && offset >= 0 && offset+n <= engine.TileSide {
		b.pending.Bits |= lowBits(n) << offset
		return nil
	}
	// Count a long run at once, so that one past the limit is refused before any of it is built.
	if n > engine.TileSide {
		if err := b.countTiles(engine.Rect{Min: at, Max: at.Add(engine.Pt(n, 1))}); err != nil {
			return err
		}
		if b.onlyCounting {
			return nil
		}
	}
	for done := 0; done < n; done += engine.TileSide {
		if err := b.flush(); err != nil {
			return err
		}
		b.pending = engine.Strip{At: at.Add(engine.Pt(done, 0)), Bits: lowBits(min(n-done, engine.TileSide))}
	}
	return nil
}

// lowBits returns a word with its lowest n bits set, for n up to 64.
func lowBits(n int) uint64 { return 1<<n - 1 }

// addStrip adds the cells of a strip in the file's coordinates.
func (b *builder) addStrip(s engine.Strip) error {
	if s.Bits == 0 {
		return nil
	}
	s.At = s.At.Add(b.meta.origin)
	if !s.Rect().In(b.meta.allowed) {
		return b.outsideError()
	}
	// Cut it where a tile ends, so that the world gets as few strips as can be, and each lies in one tile.
	offset := s.At.X & (engine.TileSide - 1)
	s.At.X -= offset
	if err := b.gather(s.At, s.Bits<<offset); err != nil {
		return err
	}
	return b.gather(s.At.Add(engine.Pt(engine.TileSide, 0)), s.Bits>>(engine.TileSide-offset))
}

// gather adds cells to the pending strip, or else starts another.
func (b *builder) gather(at engine.Point, cells uint64) error {
	if cells == 0 || at == b.pending.At {
		b.pending.Bits |= cells
		return nil
	}
	if err := b.flush(); err != nil {
		return err
	}
	b.pending = engine.Strip{At: at, Bits: cells}
	return nil
}

// flush adds the pending strip to the world.
func (b *builder) flush() error {
	if b.pending.Bits == 0 {
		return nil
	}
	parallel.YieldEvery(stripsPerYield, b.flushed)
	b.flushed++
	if err := b.countTiles(b.pending.Rect()); err != nil {
		return err
	}
	if b.onlyCounting {
		return nil
	}
	return b.world.Add(b.pending)
}

// countTiles records the tiles that a block of cells needs, and fails if they pass the limit.
func (b *builder) countTiles(cells engine.Rect) error {
	if b.tiles == nil {
		return nil
	}
	if err := b.tiles.add(cells); err != nil {
		return err
	}
	b.onlyCounting = len(b.tiles.keys) > engine.TileLimit()/firstPassShare
	return nil
}

// outsideError returns the error for a cell that is not on an allowed square.
func (b *builder) outsideError() error {
	if !b.meta.space.HasSize() {
		return tooFar.Err()
	}
	grid := gollyGrid(b.meta.space)
	return offTheGrid.With(grid.Dx(), grid.Dy()).Err()
}
