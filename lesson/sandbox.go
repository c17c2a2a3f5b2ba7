package lesson

import (
	"context"
	"math/rand/v2"
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// maxSamples is how many generations a sandbox's graph remembers.
const maxSamples = 256

// Sample is a generation's population, and the births and deaths that led to it.
type Sample struct{ Generation, Population, Births, Deaths int }

// Sandbox is free play: one world, and the tools that change it.
type Sandbox struct {
	*Player
	About patterns.Pattern // the name, author and comments that the board is saved with

	samples []Sample
	sampled int // the count of edits at the latest sample
}

// NewSandbox starts from a pattern, at the simulator's 20 generations a second.
func NewSandbox(p patterns.Pattern) *Sandbox {
	s := &Sandbox{Player: NewPlayer(20, p.World), About: p}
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
		births, deaths, _ := s.World().Turnover()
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

// Scatter refills a block of w at random. The same seed always gives the same cells.
func Scatter(ctx context.Context, w *engine.World, block engine.Rect, percent int, seed uint64) error {
	if float64(block.Dx())*float64(block.Dy()) > engine.MaxSide*engine.MaxSide {
		return text.FillTooLarge.Err()
	}
	random := rand.New(rand.NewPCG(seed, 0))
	w.Erase(block)
	for y := block.Min.Y; y < block.Max.Y && ctx.Err() == nil; y++ {
		for x := block.Min.X; x < block.Max.X; x += 64 {
			strip := engine.Strip{At: engine.Pt(x, y)}
			for i := range min(64, block.Max.X-x) {
				strip.Bits |= (random.Uint64N(100) - uint64(percent)) >> 63 << i
			}
			if err := w.Add(strip); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// NamedRule is a Life-like rule that is known by a name.
type NamedRule struct {
	Name, Notation string
	About          Phrase
}

// NamedRules lists some rules that are worth a try.
var NamedRules = []NamedRule{
	{"Life", "B3/S23", text.AboutLife},
	{"HighLife", "B36/S23", text.AboutHighLife},
	{"Seeds", "B2/S", text.AboutSeeds},
	{"Day & Night", "B3678/S34678", text.AboutDayNight},
	{"Maze", "B3/S12345", text.AboutMaze},
	{"Life without Death", "B3/S012345678", text.AboutNoDeath},
	{"Replicator", "B1357/S1357", text.AboutReplicator},
}
