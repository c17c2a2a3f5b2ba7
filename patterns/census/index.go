package census

import "lifelesson/engine"

// A squareIndex keeps its numbers in blocks of 4x4 squares.
const (
	blockShift = 2
	blockSide  = 1 << blockShift
)

// squareIndex gives some squares a number each. Neighbors share an entry, so the map can grow as it goes: making room
// for every square at once would be one long stall.
type squareIndex map[engine.Point]*[blockSide * blockSide]int32 // each number plus 1, or 0 for none

func blockOf(square engine.Point) (key engine.Point, slot int) {
	key = engine.Pt(square.X>>blockShift, square.Y>>blockShift)
	return key, square.Y&(blockSide-1)*blockSide + square.X&(blockSide-1)
}

func (s squareIndex) get(square engine.Point) (number int, ok bool) {
	key, slot := blockOf(square)
	block := s[key]
	if block == nil || block[slot] == 0 {
		return 0, false
	}
	return int(block[slot]) - 1, true
}

func (s squareIndex) set(square engine.Point, number int) {
	key, slot := blockOf(square)
	block := s[key]
	if block == nil {
		block = new([blockSide * blockSide]int32)
		s[key] = block
	}
	block[slot] = int32(number + 1)
}
