package engine

import (
	"errors"
	"slices"
)

// Limits on a world. No edit or step takes a world past them, so any world can be saved and opened again.
const (
	MaxSide       = 16384                     // of a bounded world
	MaxCoordinate = 1_000_000_000_000         // from 0 either way, on the infinite plane
	MaxGeneration = 1_000_000_000_000_000_000 // the last that a step can reach
	MaxPopulation = 1_000_000_000_000_000_000 // only a tree comes near it
	MaxBytes      = 1 << 30                   // of memory, unless SetMemoryLimit lowers it
)

// MaxTiles is how many tiles fit in MaxBytes.
const MaxTiles = MaxBytes / tileBytes

// Errors for worlds and cells past the limits.
var (
	ErrSize           = errors.New("a side must be from 1 to 16,384")
	ErrOutside        = errors.New("the cell is outside the world")
	ErrFull           = errors.New("the board has reached its memory limit")
	ErrTooManyCells   = errors.New("the population has reached its limit of 10^18")
	ErrLastGeneration = errors.New("the generation has reached its limit of 10^18")
	ErrForecastFull   = errors.New("the board is too large to look for a repeat")
)

var memoryLimit = MaxBytes

// MemoryLimit returns the most bytes that a world may hold.
func MemoryLimit() int { return memoryLimit }

// SetMemoryLimit sets the limit for worlds made from now on, up to MaxBytes. It is for a process that has little
// memory, and must not be called while another goroutine uses this package.
func SetMemoryLimit(bytes int) { memoryLimit = min(bytes, MaxBytes) }

// TileLimit returns how many tiles fit in MemoryLimit.
func TileLimit() int { return memoryLimit / tileBytes }

// ForecastLimit returns the most bytes that a forecast's world may hold. To prove a repeat, a forecast holds three such
// worlds and their checkpoints, beside the world that it was given.
func ForecastLimit() int { return memoryLimit / 8 }

// hasRoomFor reports whether the tiles that a block of squares lies in can all be made.
func (w *World) hasRoomFor(block Rect) bool {
	room := w.maxTiles - len(w.tiles)
	keys := TileKeys(block)
	if room >= keys.Dx()*keys.Dy() {
		return true
	}
	for key := range Squares(keys) {
		if w.byKey[key] == nil {
			room--
		}
	}
	return room >= 0
}

// bearsPastLimit reports whether the next step would give birth to a cell past MaxCoordinate.
func (w *World) bearsPastLimit() bool {
	if !w.nearLimit {
		return false
	}
	plane := w.space.Rect()
	for _, side := range directions {
		outermost := plane.Intersect(plane.Add(side.Mul(plane.Dx() - 1)))
		for strip := range w.Within(outermost) {
			for cell := range strip.Cells() {
				if w.bearsOutside(cell, plane) {
					return true
				}
			}
		}
	}
	return false
}

// bearsOutside reports whether a neighbor of a cell is about to be born outside r.
func (w *World) bearsOutside(cell Point, r Rect) bool {
	return slices.ContainsFunc(w.space.Neighbors(cell), func(p Point) bool { return !p.In(r) && w.Inspect(p).Fate == Born })
}
