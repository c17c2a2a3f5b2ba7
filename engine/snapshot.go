package engine

import (
	"math/bits"
	"unsafe"

	"lifelesson/engine/parallel"
)

// CheckpointInterval suits a History of Life, where a step costs less than a snapshot.
const CheckpointInterval = 16

// Snapshot is a compact, unchanging copy of a world. It is safe to share between goroutines.
type Snapshot struct {
	space      Space
	rule       Rule
	generation int
	tiles      []packedTile
	rows       []uint64 // the occupied rows of each tile in turn
}

// packedTile is a tile that has a live cell.
type packedTile struct {
	key      Point
	occupied uint64 // which of its rows are in the snapshot
}

// Snapshot copies the present generation.
func (w *World) Snapshot() Snapshot {
	s := Snapshot{space: w.space, rule: w.rule, generation: w.generation}
	rowCount := 0
	for i, t := range w.tiles {
		parallel.YieldEvery(tilesPerYield, i)
		_, occupied := t.occupied(w.now)
		if occupied != 0 {
			s.tiles = append(s.tiles, packedTile{key: t.key, occupied: occupied})
			rowCount += bits.OnesCount64(occupied)
		}
	}
	s.rows = make([]uint64, 0, rowCount)
	for i, packed := range s.tiles {
		parallel.YieldEvery(tilesPerYield, i)
		cells := &w.byKey[packed.key].cells[w.now]
		for rest := packed.occupied; rest != 0; rest &= rest - 1 {
			s.rows = append(s.rows, cells[bits.TrailingZeros64(rest)])
		}
	}
	return s
}

// Freeze returns a snapshot, for a History.
func (w *World) Freeze() Frozen[*World] { return w.Snapshot() }

// World returns a new world in the state that was copied.
func (s Snapshot) World() *World {
	w := newWorld(s.space, s.rule, s.generation)
	next := 0 // in s.rows
	for i, packed := range s.tiles {
		parallel.YieldEvery(tilesPerYield, i)
		t := w.ensureTile(packed.key)
		for rest := packed.occupied; rest != 0; rest &= rest - 1 {
			t.cells[w.now][bits.TrailingZeros64(rest)] = s.rows[next]
			next++
		}
		// The generation before was not copied, so every cell counts as an edit.
		columns, _ := t.occupied(w.now)
		t.changed[w.now].add(packed.occupied, columns, t.lastX)
		t.edited = packed.occupied
		w.wakeAround(t)
	}
	return w
}

// Bytes returns the memory that the snapshot holds.
func (s Snapshot) Bytes() int {
	const (
		packedTileBytes = int(unsafe.Sizeof(packedTile{}))
		rowBytes        = TileSide / 8
	)
	return len(s.tiles)*packedTileBytes + len(s.rows)*rowBytes
}
