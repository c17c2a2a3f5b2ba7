package engine

import (
	"math"
	"math/bits"

	"lifelesson/engine/parallel"
)

// fingerprint hashes the cells as they lie from the anchor, so that it is the same wherever they have traveled.
// It is a weighted sum of the cells, so it does not matter how tiles divide them. The world must not be vast.
func (w *World) fingerprint() uint64 {
	anchor := w.anchor()
	size := w.space.Size
	var sum uint64
	for i, t := range w.tiles {
		parallel.YieldEvery(tilesPerYield, i)
		origin := t.origin().Sub(anchor)
		// Under wrap, a column left of the anchor is really right of it, the long way round.
		var wrapped uint64
		if w.space.Edge == Wrap && origin.X < 0 {
			wrapped = bitRange(0, min(-origin.X, TileSide))
			sum += weightedSum(t.usedRows(w.now), wrapped, origin.Add(Pt(size.X, 0)), size.Y)
		}
		if rest := ^wrapped; rest != 0 {
			sum += weightedSum(t.usedRows(w.now), rest, origin, size.Y)
		}
	}
	if w.tree == nil {
		return sum
	}
	grids := 0
	for origin, cells := range w.gridsIn(w.Bounds()) {
		parallel.YieldEvery(tilesPerYield, grids)
		grids++
		sum += weightedSum(cells[:], math.MaxUint64, origin.Sub(anchor), 0)
	}
	return sum
}

// anchor returns a square that keeps its place among the cells when they all move together.
func (w *World) anchor() Point {
	switch w.space.Edge {
	case Infinite:
		return w.Bounds().Min
	case Wrap:
		// A torus has no top left, so take the square that follows the widest empty band each way.
		size := w.space.Size
		columns := make([]uint64, size.X/TileSide+1)
		rows := make([]uint64, size.Y/TileSide+1)
		for i, t := range w.tiles {
			parallel.YieldEvery(tilesPerYield, i)
			tileColumns, tileRows := t.occupied(w.now)
			columns[t.key.X] |= tileColumns
			rows[t.key.Y] |= tileRows
		}
		return Pt(afterWidestGap(columns, size.X), afterWidestGap(rows, size.Y))
	default:
		return Point{} // a world that ends lets nothing travel for ever
	}
}

// afterWidestGap returns the first set bit after the longest run of clear ones, in a circle of length bits.
func afterWidestGap(circle []uint64, length int) int {
	first := -1
	var previous, widest, after int
	for i, word := range circle {
		for ; word != 0; word &= word - 1 {
			at := i*TileSide + bits.TrailingZeros64(word)
			if first < 0 {
				first = at
			} else if at-previous > widest {
				widest = at - previous
				after = at
			}
			previous = at
		}
	}
	if gapAtSeam := first + length - previous; gapAtSeam >= widest {
		return first
	}
	return after
}

// A fingerprint cuts each row into chunks, counted from the anchor. A chunk is half a word, which leaves room to
// multiply it by a weight without losing its high cells.
const (
	chunkShift = 5
	chunkWidth = 1 << chunkShift
)

// weightedSum hashes the cells in some columns of a tile's rows. Its top left lies at origin from the anchor.
// A row above the anchor counts as being height further down.
func weightedSum(rows []uint64, columns uint64, origin Point, height int) uint64 {
	// A tile's row starts part of the way into one chunk, and so reaches into three.
	chunk := origin.X >> chunkShift
	offset := origin.X & (chunkWidth - 1)
	leftWeight := chunkWeight(chunk)
	middleWeight := chunkWeight(chunk + 1)
	rightWeight := chunkWeight(chunk + 2)

	var sum uint64
	for i, row := range rows {
		row &= columns
		if row == 0 {
			continue
		}
		y := origin.Y + i
		if y < 0 {
			y += height
		}
		left := (row << offset) & math.MaxUint32
		middle := (row << offset) >> chunkWidth
		right := (row >> chunkWidth) >> (chunkWidth - offset)
		sum += (left*leftWeight + middle*middleWeight + right*rightWeight) * rowWeight(y)
	}
	return sum
}

// chunkWeight and rowWeight never hash the same number, so a chunk and a row cannot trade places.
func chunkWeight(chunk int) uint64 { return oddHash(3 * chunk) }

func rowWeight(y int) uint64 { return oddHash(3*y + 1) }

// oddHash scrambles n, by the mixing step of wyhash. The result is odd, so that multiplying by it loses no bits.
func oddHash(n int) uint64 {
	const (
		secret0 = 0xa0761d6478bd642f
		secret1 = 0xe7037ed1a0b428db
	)
	high, low := bits.Mul64(uint64(n)^secret0, uint64(n)^secret1)
	return (high ^ low) | 1
}
