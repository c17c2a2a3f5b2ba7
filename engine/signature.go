package engine

import (
	"math/bits"

	"lifelesson/engine/parallel"
)

// signature hashes the cells so that it is always the same wherever they have traveled.
//
// Under wrap a fingerprint is not, since equally wide gaps can move the anchor. There it hashes what each row and each
// column holds, as two circles with no start. That tells fewer worlds apart, but it needs no anchor.
func (w *World) signature() uint64 {
	if w.space.Edge != Wrap {
		return w.fingerprint()
	}
	size := w.space.Size
	keys := TileKeys(w.space.Rect())
	bands := make([]*[TileSide]int32, keys.Dy()) // the population of each row
	occupied := make([]uint64, keys.Dx())        // the columns that have a cell
	odd := make([]uint64, keys.Dx())             // those that have an odd number, which is far quicker to find than how many
	for i, t := range w.tiles {
		parallel.YieldEvery(tilesPerYield, i)
		if bands[t.key.Y] == nil {
			bands[t.key.Y] = new([TileSide]int32)
		}
		band := bands[t.key.Y]
		var tileOccupied, tileOdd uint64
		for y, row := range t.usedRows(w.now) {
			band[y&tileMask] += int32(bits.OnesCount64(row))
			tileOccupied |= row
			tileOdd ^= row
		}
		occupied[t.key.X] |= tileOccupied
		odd[t.key.X] ^= tileOdd
	}
	marks := make([]mark, 0, min(len(w.tiles)*TileSide, max(size.X, size.Y)))
	rows := circleHash(appendRows(marks, bands), size.Y)
	columns := circleHash(appendColumns(marks, occupied, odd), size.X)
	return rows + 3*columns
}

// mark is a row or a column that has cells, and a number that says something of them.
type mark struct{ at, value int32 }

func appendRows(marks []mark, bands []*[TileSide]int32) []mark {
	for i, band := range bands {
		if band == nil {
			continue
		}
		for y, population := range band {
			if population > 0 {
				marks = append(marks, mark{at: int32(i*TileSide + y), value: population})
			}
		}
	}
	return marks
}

func appendColumns(marks []mark, occupied, odd []uint64) []mark {
	for i, columns := range occupied {
		for ; columns != 0; columns &= columns - 1 {
			x := bits.TrailingZeros64(columns)
			marks = append(marks, mark{at: int32(i*TileSide + x), value: int32(odd[i] >> x & 1)})
		}
	}
	return marks
}

// circleHash hashes marks that lie in order round a circle, so that turning the circle changes nothing.
// It adds up a rolling hash of the whole circle as it is read from each mark.
func circleHash(marks []mark, length int) uint64 {
	const base = 0x9e3779b97f4a7c15
	// A term holds a mark's value and the distance to the next.
	term := func(i int) uint64 {
		next := int(marks[0].at) + length
		if i+1 < len(marks) {
			next = int(marks[i+1].at)
		}
		return oddHash(int(marks[i].value)<<32 + next - int(marks[i].at))
	}
	var hash, sum uint64
	power := uint64(1)
	for i := range marks {
		hash = hash*base + term(i)
		power *= base
	}
	for i := range marks {
		sum += oddHash(int(hash))
		hash = hash*base - term(i)*(power-1) // the first term becomes the last
	}
	return sum
}
