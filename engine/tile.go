package engine

import (
	"cmp"
	"math/bits"
	"sync"
	"unsafe"
)

// TileSide is the width and height of the tiles that worlds are stored in. A row of a tile is one word.
const TileSide = 64

// MaxTiles is how many tiles fit in MaxBytes.
const MaxTiles = MaxBytes / tileBytes

const tileBytes = int(unsafe.Sizeof(tile{}))

// rows holds a tile's cells for one generation. Bit x of rows[y] is the cell at x,y.
type rows [TileSide]uint64

// A tile keeps two generations. A step overwrites the older, and skips each row whose surroundings
// are as they were two generations ago, so still lifes and blinkers cost nothing.
type tile struct {
	changed [2]change // what led to each generation
	edited  uint64    // rows that do not follow from the generation before

	lastX, lastY        uint8 // 63, but less where the world ends inside the tile
	lastLeft, lastAbove uint8 // the same of the tiles to the left and above
	awake               bool  // it is looked at in every step
	asleep              uint8 // the directions in which a tile is asleep or not yet made, one bit each

	beside                      [8]*tile // void where there is none
	key                         Point
	fertileColumns, fertileRows uint64 // where a cell can be alive after a step

	cells [2]rows
}

// change holds the rows that differ from two generations ago, and those that may do so in the outer columns.
type change struct{ rows, west, east uint64 }

func (c *change) note(rows, columns uint64, lastX uint8) {
	c.rows |= rows
	c.west |= rows & -(columns & 1)
	c.east |= rows & -(columns >> (lastX & 63))
}

// with adds rows that must be worked out again, whatever they hold.
func (c change) with(rows uint64) change { return change{c.rows | rows, c.west, c.east} }

// void stands in for every absent tile. It is never written.
var void = &tile{}

// spareTiles saves a glider from leaving garbage behind it.
var spareTiles = sync.Pool{New: func() any { return new(tile) }}

func keyOf(p Point) Point { return Pt(p.X>>6, p.Y>>6) }

func (t *tile) origin() Point { return t.key.Mul(TileSide) }

func (t *tile) rect() Rect {
	return Rect{Max: Pt(TileSide, TileSide)}.Add(t.origin())
}

// occupied returns the columns and the rows that have a live cell.
func (t *tile) occupied(now uint8) (columns, rows uint64) {
	for y, row := range t.cells[now][:int(t.lastY)+1] {
		columns |= row
		rows |= min(row, 1) << (y & 63)
	}
	return columns, rows
}

// bounds returns the smallest block that holds the tile's cells.
func (t *tile) bounds(now uint8) Rect {
	columns, rows := t.occupied(now)
	if rows == 0 {
		return Rect{}
	}
	return Rect{Min: Pt(bits.TrailingZeros64(columns), bits.TrailingZeros64(rows)), Max: Pt(bits.Len64(columns), bits.Len64(rows))}.Add(t.origin())
}

// tileAt returns the tile with this key, making and linking it if need be.
func (w *World) tileAt(key Point) *tile {
	if t := w.byKey[key]; t != nil {
		return t
	}
	t := spareTiles.Get().(*tile)
	t.key = key
	w.space.shapeTile(t)
	w.byKey[key] = t
	w.tiles = append(w.tiles, t)
	for direction := range t.beside {
		t.beside[direction] = void
		if key, ok := w.space.tileToward(key, direction); ok {
			t.beside[direction] = cmp.Or(w.byKey[key], void)
			t.asleep |= uint8(one(!t.beside[direction].awake)) << direction
		}
	}
	for direction, other := range t.beside {
		if other != void {
			other.beside[7-direction] = t
		}
	}
	return t
}

// sweep drops empty tiles once there are twice as many tiles as after the last sweep,
// so that memory follows the live area.
func (w *World) sweep() {
	if len(w.tiles) < min(2*w.swept+8, MaxTiles) {
		return
	}
	kept := w.tiles[:0]
	for _, t := range w.tiles {
		if t.awake || t.cells != [2]rows{} {
			kept = append(kept, t)
			continue
		}
		delete(w.byKey, t.key)
		for direction, other := range t.beside {
			if other != void {
				other.beside[7-direction] = void
			}
		}
		*t = tile{}
		spareTiles.Put(t)
	}
	clear(w.tiles[len(kept):])
	w.tiles, w.swept = kept, len(kept)
}
