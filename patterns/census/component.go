package census

import (
	"encoding/binary"
	"slices"

	"lifelesson/engine"
)

// piece is cells that touch, in reading order. Under wrap, one that crosses the edge runs on beyond it.
type piece []engine.Point

// piecesOf splits a world into pieces, and says which piece each cell is in.
func piecesOf(w *engine.World) (pieces []piece, owner map[engine.Point]int) {
	owner = make(map[engine.Point]int, w.Population())
	for first := range w.Cells() {
		if _, taken := owner[first]; taken {
			continue
		}
		found := piece{first}
		owner[first] = len(pieces)
		for i := 0; i < len(found); i++ {
			for near := range w.Near(found[i], 1) {
				home := w.Space().Locate(near)
				if _, taken := owner[home]; !taken {
					found, owner[home] = append(found, near), len(pieces)
				}
			}
		}
		slices.SortFunc(found, engine.ReadingOrder)
		pieces = append(pieces, found)
	}
	return pieces, owner
}

// key is the same for two pieces of the same shape, wherever they are.
func (p piece) key() string {
	var key []byte
	for _, cell := range p {
		offset := cell.Sub(p[0])
		key = binary.AppendVarint(binary.AppendVarint(key, int64(offset.X)), int64(offset.Y))
	}
	return string(key)
}

func (p piece) moved(by engine.Point) piece {
	moved := make(piece, len(p))
	for i, cell := range p {
		moved[i] = cell.Add(by)
	}
	return moved
}

// alone returns the cells by themselves on the infinite plane.
func (p piece) alone(rule engine.Rule) *engine.World {
	w := engine.Plane(rule)
	for _, cell := range p {
		_ = w.Set(cell, true) // they came from a world
	}
	return w
}
