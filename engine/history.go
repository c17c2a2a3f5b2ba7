package engine

import (
	"cmp"
	"math/bits"
	"slices"
)

// A history keeps at most historyBytes of checkpoints, and recomputes what lies between them.
// It keeps as much again of edits, which cannot be recomputed; past that, its oldest generations are forgotten.
const (
	historyBytes   = 64 << 20
	maxCheckpoints = 256
	minEdits       = 2 // kept however large they are, so that the last edit can be rewound
)

// Evolving is a world of any kind whose every step follows from the one before.
type Evolving[W any] interface {
	Step() error
	Generation() int
	Freeze() Frozen[W]
}

// jumping is an Evolving that has a faster way than a step at a time. See World.AdvanceUntil.
type jumping interface {
	AdvanceUntil(n int, stop func() bool) error
}

// Frozen is an unchanging copy of a world.
type Frozen[W any] interface {
	World() W   // a new world in the state that was copied
	Bytes() int // the memory that the copy holds
}

// History lets a world move to any generation since its start, exactly.
// An edit is part of the history: going back before it and forward again brings it back.
type History[W Evolving[W]] struct {
	world       W
	first       *Checkpoint[W]   // kept even after its generation is forgotten
	checkpoints []*Checkpoint[W] // in order of generation; the first is an edit
	interval    int              // generations between checkpoints
}

// Checkpoint is one generation, frozen. Histories share them, so equal pointers are the same memory.
type Checkpoint[W any] struct {
	state      Frozen[W]
	generation int
	edit       bool // it does not follow from the generation before
}

func newCheckpoint[W Evolving[W]](w W, edit bool) *Checkpoint[W] {
	return &Checkpoint[W]{state: w.Freeze(), generation: w.Generation(), edit: edit}
}

// World returns a new world at the checkpoint. Any goroutine may call it.
func (c *Checkpoint[W]) World() W { return c.state.World() }

// Generation returns the number of the generation.
func (c *Checkpoint[W]) Generation() int { return c.generation }

// Bytes returns the memory that the checkpoint holds.
func (c *Checkpoint[W]) Bytes() int {
	const overhead = 256 // the structs around the state, which outweigh a few cells
	return c.state.Bytes() + overhead
}

// NewHistory starts a history at w, and takes it over. At first it keeps one generation in every interval.
func NewHistory[W Evolving[W]](w W, interval int) *History[W] {
	first := newCheckpoint(w, true)
	return &History[W]{world: w, first: first, checkpoints: []*Checkpoint[W]{first}, interval: interval}
}

// World returns the present generation. Change it only through Edit.
func (h *History[W]) World() W { return h.world }

// Generation returns the number of the present generation.
func (h *History[W]) Generation() int { return h.world.Generation() }

// Start returns the number of the earliest generation that can be reached.
func (h *History[W]) Start() int { return h.checkpoints[0].generation }

// First returns a copy of the world as it started.
func (h *History[W]) First() W { return h.first.World() }

// Step moves on one generation.
func (h *History[W]) Step() error {
	if err := h.world.Step(); err != nil {
		return err
	}
	if i, found := h.find(h.Generation()); found && h.checkpoints[i].edit {
		h.world = h.checkpoints[i].World()
	}
	h.checkpointAfter(h.interval)
	return nil
}

// checkpointAfter keeps the present generation, if the last that was kept is at least some generations before it.
func (h *History[W]) checkpointAfter(gap int) {
	i, found := h.find(h.Generation())
	if !found && h.Generation()-h.checkpoints[i-1].generation >= gap {
		h.checkpoints = slices.Insert(h.checkpoints, i, newCheckpoint(h.world, false))
		h.thinCheckpoints()
	}
}

// Seek moves to a generation, or to the start if it asks for an earlier one.
func (h *History[W]) Seek(generation int) error {
	return h.SeekUntil(generation, func() bool { return false })
}

// SeekUntil is Seek, but returns early once stop reports true. Another call goes on from there.
func (h *History[W]) SeekUntil(generation int, stop func() bool) error {
	h.Approach(generation) // which leaves no edit on the way
	for h.Generation() < generation {
		if err := h.advanceToward(generation, stop); err != nil {
			return err
		}
		if stop() {
			break
		}
	}
	return nil
}

// advanceToward goes to the roundest generation, in binary, on the way to a goal. That leaves checkpoints ever closer
// together up to the goal, so a step back from a far one is quick.
func (h *History[W]) advanceToward(goal int, stop func() bool) error {
	world, jumps := Evolving[W](h.world).(jumping)
	if !jumps {
		return h.Step()
	}
	lowBits := bits.Len(uint(goal^h.Generation())) - 1
	waypoint := goal >> lowBits << lowBits
	err := world.AdvanceUntil(waypoint-h.Generation(), stop)
	gap := h.interval
	if left := goal - waypoint; h.Generation() == waypoint && left > 0 {
		gap = min(gap, max(left, minJump))
	}
	h.checkpointAfter(gap)
	return err
}

// Approach jumps as near to a generation as it can without stepping, and never past it.
func (h *History[W]) Approach(generation int) {
	i, found := h.find(generation)
	if !found {
		i = max(i-1, 0)
	}
	nearest := h.checkpoints[i]
	if generation < h.Generation() || nearest.generation > h.Generation() {
		h.world = nearest.World()
	}
}

// Edit replaces the present generation with w, which may be the changed World itself, and forgets all later ones.
func (h *History[W]) Edit(w W) {
	edit := newCheckpoint(w, true)
	i, _ := h.find(edit.generation)
	h.checkpoints = slices.Replace(h.checkpoints, i, len(h.checkpoints), edit)
	h.world = w
	if edit.generation == h.first.generation {
		h.first = edit
	}
	h.forgetOldEdits()
}

// Present returns a checkpoint of the present generation. Just after an edit it costs nothing.
func (h *History[W]) Present() *Checkpoint[W] {
	if i, found := h.find(h.Generation()); found {
		return h.checkpoints[i]
	}
	return newCheckpoint(h.world, false)
}

// Fork returns an independent copy. The two share their checkpoints.
func (h *History[W]) Fork() *History[W] {
	fork := *h
	fork.checkpoints = slices.Clone(h.checkpoints)
	if world, ok := Evolving[W](h.world).(forking[W]); ok {
		fork.world = world.fork()
	} else {
		fork.world = h.Present().World()
	}
	return &fork
}

// forking is an Evolving that knows more than its checkpoint does, such as how far it is through a jump.
type forking[W any] interface{ fork() W }

// FrozenHistory is an unchanging copy of a history.
type FrozenHistory[W Evolving[W]] struct {
	present, first *Checkpoint[W]
	checkpoints    []*Checkpoint[W]
	interval       int
}

// Freeze returns a copy that shares the history's checkpoints.
func (h *History[W]) Freeze() FrozenHistory[W] {
	return FrozenHistory[W]{present: h.Present(), first: h.first, checkpoints: slices.Clone(h.checkpoints), interval: h.interval}
}

// History returns a new history in the state that was copied.
func (f FrozenHistory[W]) History() *History[W] {
	return &History[W]{world: f.present.World(), first: f.first, checkpoints: slices.Clone(f.checkpoints), interval: f.interval}
}

// Checkpoints returns all that the copy holds on to. One may come more than once.
func (f FrozenHistory[W]) Checkpoints() []*Checkpoint[W] {
	return append([]*Checkpoint[W]{f.present, f.first}, f.checkpoints...)
}

// find returns the index of a generation's checkpoint, or where one would go.
func (h *History[W]) find(generation int) (i int, found bool) {
	return slices.BinarySearchFunc(h.checkpoints, generation, func(c *Checkpoint[W], generation int) int {
		return cmp.Compare(c.generation, generation)
	})
}

// thinCheckpoints drops every other checkpoint that can be recomputed, if they are over their budget.
func (h *History[W]) thinCheckpoints() {
	_, periodic := h.usage()
	if periodic.count <= maxCheckpoints && periodic.bytes <= historyBytes {
		return
	}
	drop := false
	h.checkpoints = slices.DeleteFunc(h.checkpoints, func(c *Checkpoint[W]) bool {
		drop = !drop && !c.edit
		return drop
	})
	span := h.checkpoints[len(h.checkpoints)-1].generation - h.Start()
	h.interval = max(h.interval, span/max(periodic.count/2, 1))
}

// forgetOldEdits moves the start on from edit to edit, until the edits are within their budget.
func (h *History[W]) forgetOldEdits() {
	for {
		edits, _ := h.usage()
		if edits.count <= minEdits || edits.bytes <= historyBytes {
			return
		}
		second := 1 + slices.IndexFunc(h.checkpoints[1:], func(c *Checkpoint[W]) bool { return c.edit })
		h.checkpoints = slices.Delete(h.checkpoints, 0, second)
	}
}

type usage struct{ count, bytes int }

// usage adds up the edits, and the other checkpoints.
func (h *History[W]) usage() (edits, periodic usage) {
	for _, c := range h.checkpoints {
		total := &periodic
		if c.edit {
			total = &edits
		}
		total.count++
		total.bytes += c.Bytes()
	}
	return edits, periodic
}
