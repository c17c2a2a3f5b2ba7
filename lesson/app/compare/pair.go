package compare

import "lifelesson/engine"

// firstLineup returns the edges that a comparison of w opens with. If w is bounded, that edge takes the place of the dead one.
func firstLineup(w *engine.World) lineup {
	if w.Space().Edge == engine.Bounded {
		return boundedWrapPlane
	}
	return deadWrapPlane
}

// FirstPair returns the two worlds that are in focus when a comparison of w opens.
func FirstPair(w *engine.World) (left, right *engine.World, err error) {
	worlds, err := firstLineup(w).place(w, nil)
	if err != nil {
		return nil, nil, err
	}
	return worlds[leftWorld], worlds[middleWorld], nil
}
