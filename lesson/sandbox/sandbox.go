// Package sandbox is free play with no terminal in it: one world, and the tools that change it.
package sandbox

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// maxSamples is how many generations a sandbox's graph remembers.
const maxSamples = 256

// Sample is a generation's population, and the births and deaths that led to it.
type Sample struct{ Generation, Population, Births, Deaths int }

// Sandbox is a board in free play.
type Sandbox struct {
	*playback.Player
	About patterns.Pattern // the name, author and comments that the board is saved with

	samples []Sample
	sampled int // the count of edits at the latest sample
}

// New starts from a pattern, at the simulator's 20 generations a second.
func New(p patterns.Pattern) *Sandbox {
	s := &Sandbox{Player: playback.NewPlayer(20, p.World), About: p}
	s.About.World = nil
	return s
}

// Load replaces the board with a pattern.
func (s *Sandbox) Load(p patterns.Pattern) {
	s.Replace(p.World)
	s.About, s.samples = p, nil
	s.About.World = nil
}

// Frozen returns a function that gives the board as it is now. It is safe to call from another goroutine.
func (s *Sandbox) Frozen() func() patterns.Pattern {
	about, snapshot := s.About, s.World().Snapshot()
	return func() patterns.Pattern {
		p := about
		p.World = snapshot.World()
		return p
	}
}

// Samples returns the generations that have been shown, up to the present one, which is last.
func (s *Sandbox) Samples() []Sample {
	now := s.Generation()
	s.samples = slices.DeleteFunc(s.samples, func(sample Sample) bool {
		return sample.Generation > now || sample.Generation == now && s.sampled != s.Edits()
	})
	if n := len(s.samples); n == 0 || s.samples[n-1].Generation < now {
		births, deaths := s.World().Turnover()
		s.samples = append(slices.Delete(s.samples, 0, max(0, n+1-maxSamples)), Sample{now, s.World().Population(), births, deaths})
	}
	s.sampled = s.Edits()
	return s.samples
}

// Rebuild moves the cells to a world with another size, edge or rule. They keep their place if they can.
func (s *Sandbox) Rebuild(to patterns.Placement) error {
	inPlace := to
	inPlace.At = new(s.World().Bounds().Min)
	w, err := inPlace.Apply(s.World())
	if err != nil || !s.World().Space().Bounded() && w.Space().Bounded() {
		w, err = to.Apply(s.World())
	}
	if err == nil {
		s.Replace(w)
	}
	return err
}

// Copy returns the cells in a block, as a shape whose 0,0 is the block's top left.
func (s *Sandbox) Copy(block engine.Rect) *engine.World {
	shape := engine.Plane(s.World().Rule())
	for strip := range s.World().Within(block) {
		_ = shape.Add(engine.Strip{At: strip.At.Sub(block.Min), Bits: strip.Bits}) // they came from a world
	}
	return shape
}

// Stamp erases a block, which may be empty, and adds a shape at a place. If the shape does not fit, nothing changes.
func (s *Sandbox) Stamp(erase engine.Rect, shape *engine.World, at engine.Point) error {
	w := s.World().Clone()
	w.Erase(erase)
	for p := range shape.Cells() {
		if w.Set(w.Space().Locate(p.Add(at)), true) != nil {
			return text.StampOffBoard.Err()
		}
	}
	s.Edit(func(*engine.World) *engine.World { return w })
	return nil
}
