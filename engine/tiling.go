package engine

import (
	"cmp"
	"slices"
	"sync"
)

// This file makes, links and drops a world's tiles. It is the only part of stepping that knows about edges:
// an edge decides which tile lies beside which, and which bits are masked.

// spareTiles holds zeroed tiles. It saves a glider from leaving garbage behind it.
var spareTiles sync.Pool

// ensureTile returns the tile with this key, making and linking it if need be. The caller minds the board limit.
func (w *World) ensureTile(key Point) *tile {
	if t := w.byKey[key]; t != nil {
		return t
	}
	t, reused := spareTiles.Get().(*tile)
	if !reused {
		t = new(tile)
	}
	t.key = key
	t.fitTo(w.space)
	if !w.space.HasSize() && !t.rect().In(w.space.Rect().Inset(1)) {
		w.nearLimit = true
	}
	w.byKey[key] = t
	w.tiles = append(w.tiles, t)
	w.link(t)
	return t
}

// fitTo cuts a tile that hangs over the border, and masks out the dead ring.
func (t *tile) fitTo(space Space) {
	onBoard := t.rect()
	if space.HasSize() {
		onBoard = onBoard.Intersect(space.Rect())
	}
	t.LastX = uint8(onBoard.Dx() - 1)
	t.LastY = uint8(onBoard.Dy() - 1)

	// Under wrap, the tiles to the west and north may be the cut ones at the far side.
	before := space.Locate(onBoard.Min.Add(directions[northWest]))
	t.WestLastX = uint8(before.X & tileMask)
	t.NorthLastY = uint8(before.Y & tileMask)

	livable := onBoard
	if space.Edge == Dead {
		livable = onBoard.Intersect(space.Rect().Inset(1))
	}
	t.ColumnMask = bitRange(livable.Min.X-onBoard.Min.X, livable.Dx())
	t.RowMask = bitRange(livable.Min.Y-onBoard.Min.Y, livable.Dy())
}

// link joins a new tile and its neighbors, both ways. In a small wrapping world, a tile is its own neighbor.
func (w *World) link(t *tile) {
	t.Around[1][1] = &t.cells
	for direction := range t.neighbors {
		t.setNeighbor(direction, noTile)
		if key, ok := w.space.neighborKey(t.key, direction); ok {
			neighbor := cmp.Or(w.byKey[key], noTile)
			t.setNeighbor(direction, neighbor)
			t.setSleeper(direction, !neighbor.awake)
		}
	}
	t.setBackLinks(t)
}

func (t *tile) setNeighbor(direction int, neighbor *tile) {
	t.neighbors[direction] = neighbor
	shift := directions[direction]
	t.Around[1+shift.Y][1+shift.X] = &neighbor.cells
}

// setBackLinks points the link that each of t's neighbors has to t's place.
func (t *tile) setBackLinks(to *tile) {
	for direction, neighbor := range t.neighbors {
		if neighbor != noTile {
			neighbor.setNeighbor(opposite[direction], to)
		}
	}
}

// neighborKey returns the key of the tile beside key, or false where the world ends.
func (s Space) neighborKey(key Point, direction int) (Point, bool) {
	key = key.Add(directions[direction])
	if !s.HasSize() {
		return key, true
	}
	keys := TileKeys(s.Rect())
	if s.Edge == Wrap {
		return key.Mod(keys), true
	}
	return key, key.In(keys)
}

// tilesIn returns the tiles that overlap r. It goes through r's keys or the world's tiles, whichever are fewer.
func (w *World) tilesIn(r Rect) []*tile {
	keys := Rect{Min: tileKey(r.Min), Max: tileKey(r.Max).Add(Pt(1, 1))}
	keyCount := float64(keys.Dx()) * float64(keys.Dy()) // it can overflow an int
	if keyCount > float64(len(w.tiles)) {
		return slices.DeleteFunc(slices.Clone(w.tiles), func(t *tile) bool { return !t.rect().Overlaps(r) })
	}
	var tiles []*tile
	for key := range Squares(keys) {
		if t := w.byKey[key]; t != nil && t.rect().Overlaps(r) {
			tiles = append(tiles, t)
		}
	}
	return tiles
}

// cleanUp puts idle tiles to sleep. To spread the cost, it drops the empty ones only once the tiles have doubled in number.
func (w *World) cleanUp() {
	const slack = 8 // tiles; without it a small world would drop and remake the same few
	w.sleepIdleTiles()
	if len(w.tiles) >= 2*w.tilesAfterDrop+slack {
		w.dropEmptyTiles()
	}
}

// dropEmptyTiles frees the tiles that are asleep and empty, so that memory follows the live area.
func (w *World) dropEmptyTiles() {
	kept := w.tiles[:0]
	for _, t := range w.tiles {
		if t.awake || t.cells != [2]grid{} {
			kept = append(kept, t)
			continue
		}
		delete(w.byKey, t.key)
		t.setBackLinks(noTile)
		*t = tile{}
		spareTiles.Put(t)
	}
	clear(w.tiles[len(kept):])
	w.tiles = kept
	w.frozen = nil
	w.tilesAfterDrop = len(kept)
}
