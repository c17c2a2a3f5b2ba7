package engine

import "math/bits"

// A step looks only at the tiles that are awake. A tile wakes when a change in it or beside it touches its cells,
// and goes to sleep when nothing near it has changed for two generations.

// atBorder reports whether a change reaches the tile's outermost cells. Most do not, and then it saves asking sleepersTouched.
func (t *tile) atBorder(c change) bool { return c.west|c.east|c.rows&1|c.rows>>(t.LastY&tileMask) != 0 }

// sleepersTouched returns the directions in which a change touches a tile that is asleep or not yet made, one bit each.
func (t *tile) sleepersTouched(c change) uint8 {
	last := t.LastY & tileMask
	above := (c.west&1)<<northWest | (c.rows&1)<<north | (c.east&1)<<northEast
	level := bit(c.west != 0)<<west | bit(c.east != 0)<<east
	below := (c.west>>last)<<southWest | (c.rows>>last)<<south | (c.east>>last)<<southEast
	return uint8(above|level|below) & t.sleepers
}

// wakeAround wakes t, and has the next step wake the tiles that its changes touch.
func (w *World) wakeAround(t *tile) {
	w.wake(t)
	w.wakers = append(w.wakers, t)
}

// wakeTouchedTiles wakes the tiles that the wakers' last changes touch, making them if need be.
// If it returns ErrFull, it can be called again.
func (w *World) wakeTouchedTiles() error {
	for _, t := range w.wakers {
		touched := t.sleepersTouched(t.changed[w.now])
		for ; touched != 0; touched &= touched - 1 {
			direction := bits.TrailingZeros8(touched)
			if t.neighbors[direction] == noTile {
				if len(w.tiles) >= w.maxTiles {
					return ErrFull
				}
				key, _ := w.space.neighborKey(t.key, direction) // there is no sleeper where the world ends
				w.ensureTile(key)
			}
			w.wake(t.neighbors[direction])
		}
	}
	w.wakers = w.wakers[:0]
	return nil
}

func (w *World) wake(t *tile) {
	if !t.awake {
		t.setAwake(true)
		w.awake = append(w.awake, t)
	}
}

// sleepIdleTiles puts to sleep the tiles in which nothing has changed, and which no change touches.
func (w *World) sleepIdleTiles() {
	awake := w.awake[:0]
	for _, t := range w.awake {
		if t.changed == [2]change{} && t.dirtyRows(w.now) == 0 {
			t.setAwake(false)
		} else {
			awake = append(awake, t)
		}
	}
	clear(w.awake[len(awake):])
	w.awake = awake
}

// setAwake marks t, and tells its neighbors.
func (t *tile) setAwake(awake bool) {
	t.awake = awake
	for direction, neighbor := range t.neighbors {
		if neighbor != noTile {
			neighbor.setSleeper(opposite[direction], !awake)
		}
	}
}

// setSleeper records whether the tile in one direction is asleep.
func (t *tile) setSleeper(direction int, asleep bool) {
	if asleep {
		t.sleepers |= 1 << direction
	} else {
		t.sleepers &^= 1 << direction
	}
}
