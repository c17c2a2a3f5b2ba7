package engine

import "slices"

// napInterval is how many steps pass between looks for tiles that can go to sleep.
const napInterval = 16

// Step moves the world on one generation. At the board limit it returns ErrFull and changes nothing.
func (w *World) Step() error { return w.Advance(1) }

// Advance moves the world on n generations, or until it reaches the board limit.
func (w *World) Advance(n int) error {
	var helpers *crew
	var counted lines
	defer func() { helpers.dismiss() }()
	for ; n > 0; n-- {
		if w.steps%napInterval == 0 {
			w.nap()
			w.sweep()
		}
		if len(w.tiles) >= MaxTiles {
			if w.sweep(); len(w.tiles) >= MaxTiles {
				return ErrFull
			}
		}
		// With no tile awake, the world only alternates between its last two generations.
		if len(w.awake) == 0 && n > 2 {
			skipped := (n - 1) &^ 1
			w.generation, n = w.generation+skipped, n-skipped
		}
		if worthACrew(len(w.awake), n) && helpers == nil {
			helpers = newCrew(w)
		}
		if helpers != nil && len(w.awake) >= leastShared {
			w.restless = helpers.step(w.restless[:0], &counted)
		} else {
			w.restless = w.stepTiles(w.awake, w.restless[:0], &counted)
		}
		w.now ^= 1
		w.generation, w.steps = w.generation+1, w.steps+1
		for _, t := range w.restless {
			w.wakeAround(t)
		}
	}
	return nil
}

// stepTiles works out the next generation of some tiles. It writes to those tiles alone, so that others can be
// stepped meanwhile, and adds to restless those whose change reaches a tile that is asleep.
func (w *World) stepTiles(tiles, restless []*tile, counted *lines) []*tile {
	for _, t := range tiles {
		next := &t.changed[w.now^1]
		*next, t.edited = t.step(w.polynomial, w.now, t.due(w.now), counted).with(t.edited), 0
		if t.reach(*next)&t.asleep != 0 {
			restless = append(restless, t)
		}
	}
	return restless
}

// due returns the rows that touch a cell which has changed.
func (t *tile) due(now uint8) uint64 {
	beside := func(direction int) *change { return &t.beside[direction].changed[now&1] }
	level := t.changed[now&1].rows | beside(west).east | beside(east).west
	above := (beside(northWest).east | beside(north).rows | beside(northEast).west) >> (t.lastAbove & 63)
	below := (beside(southWest).east | beside(south).rows | beside(southEast).west) & 1
	return (level<<1 | level | level>>1 | above | below<<(t.lastY&63)) & (2<<(t.lastY&63) - 1)
}

// reach returns the directions in which a change touches other tiles, one bit each.
func (t *tile) reach(c change) uint8 {
	last := t.lastY & 63
	return uint8(c.west&1<<northWest | c.rows&1<<north | c.east&1<<northEast |
		one(c.west != 0)<<west | one(c.east != 0)<<east |
		c.west>>last<<southWest | c.rows>>last<<south | c.east>>last<<southEast)
}

func one(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// wakeAround wakes t, and the tiles that its last change touches, making them if need be.
func (w *World) wakeAround(t *tile) {
	w.wake(t)
	for direction := range around {
		if t.reach(t.changed[w.now])&t.asleep>>direction&1 != 0 {
			key, _ := w.space.tileToward(t.key, direction)
			w.wake(w.tileAt(key))
		}
	}
}

func (w *World) wake(t *tile) {
	if !t.awake {
		t.setAwake(true)
		w.awake = append(w.awake, t)
	}
}

// nap puts to sleep the tiles in which nothing has changed and nothing is due.
func (w *World) nap() {
	w.awake = slices.DeleteFunc(w.awake, func(t *tile) bool {
		if t.changed == [2]change{} && t.due(w.now) == 0 {
			t.setAwake(false)
		}
		return !t.awake
	})
}

func (t *tile) setAwake(awake bool) {
	t.awake = awake
	for direction, other := range t.beside {
		if bit := uint8(1) << (7 - direction); other != void {
			other.asleep = other.asleep&^bit | bit*uint8(one(!awake))
		}
	}
}
