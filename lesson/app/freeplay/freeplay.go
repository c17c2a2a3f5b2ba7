// Package freeplay is the screen of free play: a complete Life sandbox that also says what you made.
package freeplay

import (
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

const startSpeed playback.Speed = 20

// Screen is one board, and the tools that change it.
type Screen struct {
	host screen.Host

	player *playback.Life
	labels map[int]label // of each of the player's boards, since undo can go back to one

	camera camera
	cursor engine.Point
	counts scene.Counts
	anchor *engine.Point // the far corner of the selection, or nil
	stamp  *stamp        // the shape to put down, or nil
	idea   int           // which of text.Ideas is showing

	trend    trend
	analysis analysis
}

// label is what is known about a board, apart from its cells.
type label struct {
	about patterns.Pattern // the name, author and comments that the board is saved with; it has no World
	title phrase.Phrase    // that name, in both languages where it is known
	own   bool             // the title is that of the learner's own work
}

// New starts free play from a pattern.
func New(host screen.Host, pattern patterns.Pattern) *Screen {
	player := playback.NewLeaping(startSpeed, pattern.World)
	f := &Screen{host: host, player: player, labels: map[int]label{}, counts: scene.FateCounts}
	f.player.Keep = f.keep
	f.player.Background = screen.InBackground(host)
	f.setAbout(pattern)
	f.showOpened()
	return f
}

// Open replaces the board with a pattern, paused and in full view. Undo brings the old one back.
func (f *Screen) Open(pattern patterns.Pattern) {
	f.player.Open(pattern.World)
	f.setAbout(pattern)
	f.anchor = nil
	f.stamp = nil
	f.showOpened()
}

// Resume says that the board, which has just been opened, is one of the learner's creations.
func (f *Screen) Resume(id string, name phrase.Phrase) {
	f.player.Resume(id)
	f.setOwnTitle(name)
}

// Creation returns the ID of the one that is open.
func (f *Screen) Creation() string { return f.player.DesignID() }

// Board returns a number that tells the open board from the others that undo can reach.
func (f *Screen) Board() int { return f.player.Board() }

func (f *Screen) label() label { return f.labels[f.player.Board()] }

func (f *Screen) setAbout(pattern patterns.Pattern) {
	pattern.World = nil
	title := phrase.Plain(pattern.Name)
	if entry, ok := patterns.Lookup(pattern.Name); ok {
		title = entry.Name
	}
	f.labels[f.player.Board()] = label{about: pattern, title: title}
}

func (f *Screen) setOwnTitle(title phrase.Phrase) {
	about := f.label().about
	about.Name = title.EN
	f.labels[f.player.Board()] = label{about: about, title: title, own: true}
}

// keep saves a design as a creation, under a name that says where it came from.
func (f *Screen) keep(design playback.LifeDesign) {
	label := f.label()
	name := label.title
	switch {
	case name.Empty():
	case f.player.Generation() > f.player.Start():
		name = text.LaterOn.With(name)
	case !label.own:
		name = text.Changed.With(name)
	}
	screen.KeepBoard(f.host, learner.InFreePlay, name, design, label.about)
}

func (f *Screen) world() *engine.World { return f.player.World() }

// Update notes the generation that is about to be shown, and looks at the board again if it has changed.
func (f *Screen) Update() {
	f.followLeap()
	f.trend.record(f.player, f.host.Now())
	f.followCells()
	f.analyze()
	f.analysis.watch(f.player)
}

// Pace returns the time until the board next moves.
func (f *Screen) Pace() time.Duration { return f.player.Pace() }

// Tick moves the board.
func (f *Screen) Tick() { f.player.Tick() }

// HasBoards is always true.
func (f *Screen) HasBoards() bool { return true }
