// Package compare is the screen that steps one start under several edges, in lockstep.
package compare

import (
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/scene"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// The index of each world.
const (
	leftWorld = iota
	middleWorld
	planeWorld
)

// focus says which worlds the comparison is about. A wide display shows the third beside a pair.
type focus uint8

const (
	leftPair focus = iota
	rightPair
	wholePlane
)

var focuses = [...]struct {
	first int // the world on the left
	pair  int // the world whose parting from the next is of interest
	next  focus
}{
	leftPair:   {first: leftWorld, pair: leftWorld, next: rightPair},
	rightPair:  {first: middleWorld, pair: middleWorld, next: wholePlane},
	wholePlane: {first: planeWorld, pair: middleWorld, next: leftPair},
}

const startSpeed playback.Speed = 5

// Screen is a comparison.
type Screen struct {
	host   screen.Host
	player *playback.Life
	cursor engine.Point
	counts scene.Counts
	focus  focus
	zoomed engine.Rect // the squares that a click has zoomed in to; empty for all
	ahead  lookahead

	closeUp *explain.Parting // what the zoomed squares are a close-up of, or nil
}

// New starts a comparison from the cells of w.
func New(host screen.Host, w *engine.World) (*Screen, error) {
	worlds, err := firstLineup(w).place(w, nil)
	if err != nil {
		return nil, err
	}
	c := &Screen{
		host:   host,
		player: playback.NewLife(startSpeed, worlds...),
		counts: scene.FateCounts,
		ahead:  lookahead{Findings: explain.NothingFound(len(worlds), w.Generation())},
	}
	c.player.Keep = func(design playback.LifeDesign) {
		screen.KeepBoard(host, learner.InCompare, phrase.Phrase{}, design, patterns.Pattern{})
	}
	c.centerCursor()
	return c, nil
}

// space returns the board that every world began on.
func (c *Screen) space() engine.Space { return c.player.World().Space() }

func (c *Screen) centerCursor() {
	c.cursor = engine.Middle(c.space().Rect())
	c.zoomOut()
}

// pointAt puts the cursor on the nearest square of the board.
func (c *Screen) pointAt(square engine.Point) { c.cursor = engine.Clamp(square, c.space().Rect()) }

// Resume says that the board is one of the learner's creations.
func (c *Screen) Resume(id string, _ phrase.Phrase) { c.player.Resume(id) }

// Creation returns the ID of the one that is open.
func (c *Screen) Creation() string { return c.player.DesignID() }

// Update looks further ahead or, after an edit, afresh.
func (c *Screen) Update() {
	c.pointAt(c.cursor) // an undo may have changed the size
	c.updateCloseUp()
	c.scrollToCursor()
	c.ahead.watch(c.player)
	c.ahead.update(c.host, c.player)
}

// Pace returns the time until the worlds next move.
func (c *Screen) Pace() time.Duration { return c.player.Pace() }

// Tick moves the worlds.
func (c *Screen) Tick() { c.player.Tick() }

// HasBoards is always true.
func (c *Screen) HasBoards() bool { return true }
