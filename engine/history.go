package engine

import "slices"

// History keeps at most this much beyond the start and the edits, and recomputes the rest.
const (
	historyBytes   = 64 << 20
	maxCheckpoints = 256
)

// History lets a world move to any generation since its start, exactly.
// An edit is part of the history: going back before it and forward again brings it back.
type History struct {
	world       *World
	checkpoints []checkpoint // in order of generation; the first is the start
	interval    int          // generations between checkpoints
}

type checkpoint struct {
	Snapshot
	edit bool // it cannot be recomputed
}

// NewHistory starts a history at w, and takes it over.
func NewHistory(w *World) *History {
	return &History{world: w, checkpoints: []checkpoint{{w.Snapshot(), true}}, interval: 16}
}

// World returns the present generation. Change it only through Edit.
func (h *History) World() *World { return h.world }

// Start returns the number of the first generation.
func (h *History) Start() int { return h.checkpoints[0].generation }

// Step moves on one generation.
func (h *History) Step() error {
	if err := h.world.Step(); err != nil {
		return err
	}
	i, known := h.find(h.world.generation)
	switch {
	case known && h.checkpoints[i].edit:
		h.world = h.checkpoints[i].World()
	case !known && h.world.generation%h.interval == 0:
		h.checkpoints = slices.Insert(h.checkpoints, i, checkpoint{Snapshot: h.world.Snapshot()})
		h.thin()
	}
	return nil
}

// Seek moves to a generation, or to the start if it asks for an earlier one.
func (h *History) Seek(generation int) error {
	h.Approach(generation)
	for h.world.generation < generation {
		if err := h.Step(); err != nil {
			return err
		}
	}
	return nil
}

// Approach jumps as near to a generation as it can without stepping, and never past it.
func (h *History) Approach(generation int) {
	i, known := h.find(generation)
	if !known {
		i = max(i-1, 0)
	}
	if nearest := h.checkpoints[i]; generation < h.world.generation || nearest.generation > h.world.generation {
		h.world = nearest.World()
	}
}

// Edit replaces the present generation with w, which may be the changed World itself, and forgets all later ones.
func (h *History) Edit(w *World) {
	i, _ := h.find(w.generation)
	h.world = w
	h.checkpoints = append(h.checkpoints[:i:i], checkpoint{w.Snapshot(), true})
}

// Fork returns an independent copy. The two share their checkpoints' memory.
func (h *History) Fork() *History {
	return &History{h.world.Clone(), slices.Clone(h.checkpoints), h.interval}
}

// Restart goes back to the start, and forgets the edits made to later generations.
func (h *History) Restart() { *h = *NewHistory(h.checkpoints[0].World()) }

func (h *History) find(generation int) (int, bool) {
	return slices.BinarySearchFunc(h.checkpoints, generation, func(c checkpoint, g int) int { return c.generation - g })
}

// thin drops every other checkpoint when they pass the budget.
func (h *History) thin() {
	count, bytes := 0, 0
	for _, c := range h.checkpoints {
		if !c.edit {
			count, bytes = count+1, bytes+c.Bytes()
		}
	}
	if count > maxCheckpoints || bytes > historyBytes {
		h.interval *= 2
		h.checkpoints = slices.DeleteFunc(h.checkpoints, func(c checkpoint) bool {
			return !c.edit && c.generation%h.interval != 0
		})
	}
}
