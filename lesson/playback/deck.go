package playback

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// Undo keeps at most this much, and always the latest step.
const (
	undoSteps = 500
	undoBytes = 128 << 20
)

// playable is a world that a deck can hold.
type playable[W any] interface {
	engine.Evolving[W]
	Bytes() int
	Empty() bool
}

// Deck is a transport with worlds of one kind on it. They can be edited, and edits can be undone.
type Deck[W playable[W]] struct {
	Transport
	interval     int // between checkpoints
	done, undone [][]timeline
	edits        int
}

// track is a history on a transport.
type track[W playable[W]] struct{ *engine.History[W] }

func (t track[W]) Empty() bool { return t.World().Empty() }

func newDeck[W playable[W]](speed Speed, interval int, worlds []W) *Deck[W] {
	d := &Deck[W]{Transport: Transport{Speed: speed}, interval: interval}
	d.load(worlds)
	return d
}

func (d *Deck[W]) load(worlds []W) {
	d.timelines = nil
	for _, w := range worlds {
		d.timelines = append(d.timelines, track[W]{engine.NewHistory(w, d.interval)})
	}
}

func (d *Deck[W]) each(get func(track[W]) W) (worlds []W) {
	for _, t := range d.timelines {
		worlds = append(worlds, get(t.(track[W])))
	}
	return worlds
}

// World returns the first world.
func (d *Deck[W]) World() W { return d.timelines[0].(track[W]).World() }

// Worlds returns every world.
func (d *Deck[W]) Worlds() []W { return d.each(track[W].World) }

// First returns a copy of the first world as it started.
func (d *Deck[W]) First() W { return d.timelines[0].(track[W]).First() }

// Edits counts the times that the future has been changed, so that others can tell when it has.
func (d *Deck[W]) Edits() int { return d.edits }

// Edit changes the present generation of every world.
func (d *Deck[W]) Edit(change func(W) W) {
	d.remember()
	d.Amend(change)
}

// Amend is Edit as part of the change before it, so that one undo takes back both.
func (d *Deck[W]) Amend(change func(W) W) {
	d.journey, d.Stopped = noJourney, phrase.Phrase{}
	d.edits++
	for _, t := range d.timelines {
		t.(track[W]).Edit(change(t.(track[W]).World()))
	}
}

// Replace stops, and starts again from other worlds.
func (d *Deck[W]) Replace(worlds ...W) {
	d.Pause()
	d.remember()
	d.edits++
	d.load(worlds)
}

// Reset stops, and goes back to the start.
func (d *Deck[W]) Reset() { d.Replace(d.each(track[W].First)...) }

// TickAside returns the next Tick as work on copies, which another goroutine can do.
// Afterward adopt takes the result, unless the deck has been touched meanwhile.
func (d *Deck[W]) TickAside() (work, adopt func()) {
	state := func() [4]int { return [4]int{d.edits, d.Generation(), d.Target(), int(d.Pace())} }
	before, aside := state(), d.Transport
	aside.timelines = d.fork()
	return aside.Tick, func() {
		if state() == before {
			d.Transport = aside
		}
	}
}

func (d *Deck[W]) fork() (copies []timeline) {
	for _, t := range d.timelines {
		copies = append(copies, track[W]{t.(track[W]).Fork()})
	}
	return copies
}

// remember makes the next change one that can be undone.
func (d *Deck[W]) remember() {
	now := d.fork()
	d.undone, d.done = nil, append(d.done, now)
	bytes := 0
	for i := len(d.done) - 1; i > 0; i-- {
		if bytes += d.done[i][0].(track[W]).World().Bytes() * len(now); bytes > undoBytes || len(d.done)-i >= undoSteps {
			d.done = slices.Delete(d.done, 0, i)
			break
		}
	}
}

// Undo takes back the last change.
func (d *Deck[W]) Undo() { d.travel(&d.done, &d.undone) }

// Redo makes again the last change that was undone.
func (d *Deck[W]) Redo() { d.travel(&d.undone, &d.done) }

func (d *Deck[W]) travel(from, to *[][]timeline) {
	if last := len(*from) - 1; last >= 0 {
		d.Pause()
		d.edits++
		*to, d.timelines, *from = append(*to, d.timelines), (*from)[last], (*from)[:last]
	}
}
