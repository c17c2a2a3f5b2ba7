package engine

import (
	"unsafe"

	"lifelesson/engine/parallel"
	"lifelesson/engine/quadtree"
)

// CheckpointInterval suits a History of Life, where a step costs less than a snapshot.
const CheckpointInterval = 16

// Snapshot is a compact, unchanging copy of a world. It is safe to share between goroutines.
type Snapshot struct {
	space      Space
	rule       Rule
	generation int
	ledger     ledger

	tree  *quadtree.Tree    // nil for a world of tiles
	tiles []quadtree.Placed // one for each of that world's, though it may be empty
	bytes int
}

// Snapshot copies the present generation. It shares the tiles that have not changed since the last Freeze, and all of a tree.
func (w *World) Snapshot() Snapshot {
	s := Snapshot{space: w.space, rule: w.rule, generation: w.generation, ledger: w.ledger, tree: w.tree}
	s.tiles = make([]quadtree.Placed, len(w.tiles))
	s.bytes = w.treeBytes + len(s.tiles)*int(unsafe.Sizeof(quadtree.Placed{}))
	for i, t := range w.tiles {
		if i < len(w.frozen) && t.frozen {
			s.tiles[i] = w.frozen[i]
			continue
		}
		parallel.YieldEvery(tilesPerYield, i)
		s.tiles[i] = quadtree.Placed{At: t.origin(), Node: quadtree.NewTile(&t.cells[w.now])}
		s.bytes += s.tiles[i].Node.Bytes()
	}
	return s
}

// Freeze returns a snapshot, for a History. Unlike Snapshot, it counts as a change to the world.
func (w *World) Freeze() Frozen[*World] {
	s := w.Snapshot()
	w.treeBytes = 0
	w.frozen = s.tiles
	for _, t := range w.tiles {
		t.frozen = true
	}
	return s
}

// World returns a new world in the state that was copied.
func (s Snapshot) World() *World {
	w := newWorld(s.space, s.rule, s.generation)
	w.ledger = s.ledger
	w.tree = s.tree
	w.frozen = make([]quadtree.Placed, 0, len(s.tiles))
	for _, tile := range s.tiles {
		if tile.Node != nil {
			w.addTile(tile).frozen = true
			w.frozen = append(w.frozen, tile)
		}
	}
	return w
}

// Bytes returns the memory that the snapshot holds, apart from what it shares with the one before.
func (s Snapshot) Bytes() int { return s.bytes }

// addTile puts cells in a place that has none. The generation before is not known, so every cell counts as an edit.
func (w *World) addTile(cells quadtree.Placed) *tile {
	parallel.YieldEvery(tilesPerYield, len(w.tiles))
	t := w.ensureTile(tileKey(cells.At))
	t.cells[w.now] = cells.Node.Grid()
	columns, rows := t.occupied(w.now)
	t.changed[w.now].add(rows, columns, t.LastX)
	t.edited = rows
	w.wakeAround(t)
	return t
}
