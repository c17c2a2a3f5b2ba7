package engine

// Step moves the world on one generation. At the board limit it returns ErrFull and changes nothing.
func (w *World) Step() error {
	w.sweep()
	if len(w.tiles) >= MaxTiles {
		return ErrFull
	}
	stepped := w.awake
	for _, t := range stepped {
		t.step(w.rule, w.now)
	}
	w.awake, w.spare = w.spare[:0], stepped
	for _, t := range stepped {
		w.wakeAround(t, t.changed)
		w.wake(t, t.edited)
		t.edited = 0
	}
	w.now ^= 1
	w.generation++
	return nil
}

// Advance moves the world on n generations.
func (w *World) Advance(n int) error {
	for ; n > 0; n-- {
		// With no tile awake, the world only alternates between its last two generations.
		if len(w.awake) == 0 && n > 2 {
			skipped := (n - 1) &^ 1
			w.generation, n = w.generation+skipped, n-skipped
		}
		if err := w.Step(); err != nil {
			return err
		}
	}
	return nil
}

// wakeAround makes due every row that touches a changed cell of t.
func (w *World) wakeAround(t *tile, c change) {
	if c.rows == 0 {
		return
	}
	w.wake(t, c.rows<<1|c.rows|c.rows>>1)
	w.wakeEnds(t, c.rows, north, south)
	if c.west != 0 {
		w.wake(w.beside(t, west), c.west<<1|c.west|c.west>>1)
		w.wakeEnds(t, c.west, northWest, southWest)
	}
	if c.east != 0 {
		w.wake(w.beside(t, east), c.east<<1|c.east|c.east>>1)
		w.wakeEnds(t, c.east, northEast, southEast)
	}
}

// wakeEnds carries a change in the first or last row of t to the tile above or below.
func (w *World) wakeEnds(t *tile, changed uint64, above, below int) {
	if changed&1 != 0 {
		other := w.beside(t, above)
		w.wake(other, 1<<other.lastY)
	}
	if changed>>t.lastY != 0 {
		w.wake(w.beside(t, below), 1)
	}
}

func (w *World) wake(t *tile, due uint64) {
	if due == 0 || t == void {
		return
	}
	if t.due == 0 {
		w.awake = append(w.awake, t)
	}
	t.due |= due
}

// beside returns the tile in a direction from t, making it unless the world ends there.
func (w *World) beside(t *tile, direction int) *tile {
	if t.beside[direction] == void {
		if key, ok := w.space.tileToward(t.key, direction); ok {
			w.tileAt(key)
		}
	}
	return t.beside[direction]
}
