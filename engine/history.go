package engine

import "slices"

// A history keeps at most historyBytes of checkpoints, and recomputes what lies between them.
// It keeps as much again of edits, which cannot be recomputed; past that, its oldest generations are forgotten.
const (
	historyBytes   = 64 << 20
	maxCheckpoints = 256
)

// Evolving is a world of any kind whose every step follows from the one before.
type Evolving[W any] interface {
	Step() error
	Generation() int
	Freeze() Frozen[W]
}

// Frozen is an unchanging copy of a world.
type Frozen[W any] interface {
	World() W
	Bytes() int
}

// History lets a world move to any generation since its start, exactly.
// An edit is part of the history: going back before it and forward again brings it back.
type History[W Evolving[W]] struct {
	world       W
	first       checkpoint[W]
	checkpoints []checkpoint[W] // in order of generation; the first is an edit
	interval    int             // generations between checkpoints
}

type checkpoint[W any] struct {
	Frozen[W]
	generation int
	edit       bool
}

// NewHistory starts a history at w, and takes it over. At first it keeps one generation in every interval.
func NewHistory[W Evolving[W]](w W, interval int) *History[W] {
	first := checkpoint[W]{w.Freeze(), w.Generation(), true}
	return &History[W]{w, first, []checkpoint[W]{first}, interval}
}

// World returns the present generation. Change it only through Edit.
func (h *History[W]) World() W { return h.world }

// Generation returns the number of the present generation.
func (h *History[W]) Generation() int { return h.world.Generation() }

// Start returns the number of the earliest generation that can be reached.
func (h *History[W]) Start() int { return h.checkpoints[0].generation }

// Step moves on one generation.
func (h *History[W]) Step() error {
	if err := h.world.Step(); err != nil {
		return err
	}
	generation := h.Generation()
	switch i, known := h.find(generation); {
	case known && h.checkpoints[i].edit:
		h.world = h.checkpoints[i].World()
	case !known && generation%h.interval == 0:
		h.checkpoints = slices.Insert(h.checkpoints, i, checkpoint[W]{h.world.Freeze(), generation, false})
		if count, bytes := h.size(false); count > maxCheckpoints || bytes > historyBytes {
			h.interval *= 2
			h.checkpoints = slices.DeleteFunc(h.checkpoints, func(c checkpoint[W]) bool { return !c.edit && c.generation%h.interval != 0 })
		}
	}
	return nil
}

// Seek moves to a generation, or to the start if it asks for an earlier one.
func (h *History[W]) Seek(generation int) error {
	for h.Approach(generation); h.Generation() < generation; {
		if err := h.Step(); err != nil {
			return err
		}
	}
	return nil
}

// Approach jumps as near to a generation as it can without stepping, and never past it.
func (h *History[W]) Approach(generation int) {
	i, known := h.find(generation)
	if !known {
		i = max(i-1, 0)
	}
	if nearest := h.checkpoints[i]; generation < h.Generation() || nearest.generation > h.Generation() {
		h.world = nearest.World()
	}
}

// Edit replaces the present generation with w, which may be the changed World itself, and forgets all later ones.
func (h *History[W]) Edit(w W) {
	edit := checkpoint[W]{w.Freeze(), w.Generation(), true}
	i, _ := h.find(edit.generation)
	if h.world, h.checkpoints = w, append(h.checkpoints[:i:i], edit); edit.generation == h.first.generation {
		h.first = edit
	}
	for count, bytes := h.size(true); count > 2 && bytes > historyBytes; count, bytes = h.size(true) {
		h.checkpoints = slices.Delete(h.checkpoints, 0, 1+slices.IndexFunc(h.checkpoints[1:], func(c checkpoint[W]) bool { return c.edit }))
	}
}

// Fork returns an independent copy. The two share their checkpoints' memory.
func (h *History[W]) Fork() *History[W] {
	return &History[W]{h.world.Freeze().World(), h.first, slices.Clone(h.checkpoints), h.interval}
}

// First returns a copy of the world as it started.
func (h *History[W]) First() W { return h.first.World() }

func (h *History[W]) find(generation int) (int, bool) {
	return slices.BinarySearchFunc(h.checkpoints, generation, func(c checkpoint[W], g int) int { return c.generation - g })
}

// size adds up the edits, or the other checkpoints.
func (h *History[W]) size(edits bool) (count, bytes int) {
	for _, c := range h.checkpoints {
		if c.edit == edits {
			count, bytes = count+1, bytes+c.Bytes()
		}
	}
	return count, bytes
}
