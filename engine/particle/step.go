package particle

import (
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	batch     = 32  // particles that a thread takes at a time
	perThread = 128 // with fewer particles than this to move, a thread costs more to wake than it saves
)

// stepper is the working memory of a frame. Worlds borrow one, so that a world kept for history is only its state.
type stepper struct {
	*World
	members [MaxColors][]int32
	grids   [MaxColors]grid
}

var steppers = sync.Pool{New: func() any { return new(stepper) }}

// Step advances one frame: a pass for every ordered pair of colors, in row order.
func (w *World) Step() {
	s := steppers.Get().(*stepper)
	s.begin(w)
	for a := range w.colors {
		// Other colors hold still for the whole of a's row, so a's particles wait for each other only around their own pass.
		if a > 0 {
			s.passes(a, 0, a)
			s.record(a)
		}
		s.passes(a, a, w.colors)
		if a < w.colors-1 {
			s.record(a)
		}
	}
	w.frame++
	s.World = nil
	steppers.Put(s)
}

func (s *stepper) begin(w *World) {
	s.World = w
	for color := range w.colors {
		s.members[color] = s.members[color][:0]
	}
	for i, p := range w.particles {
		s.members[p.Color] = append(s.members[p.Color], int32(i))
	}
	for color := range w.colors {
		s.grids[color].lay(w, len(s.members[color]))
		s.record(color)
	}
}

func (s *stepper) record(color int) { s.grids[color].fill(s.World, s.members[color]) }

// passes takes color a through its passes with the colors from first up to end. A particle reads only the grids and
// writes only itself, so it does not matter which thread takes it.
func (s *stepper) passes(a, first, end int) {
	members := s.members[a]
	var taken atomic.Int64
	work := func() {
		for {
			from := int(taken.Add(batch)) - batch
			if from >= len(members) {
				return
			}
			for _, i := range members[from:min(from+batch, len(members))] {
				p := &s.particles[i]
				for b := first; b < end; b++ {
					p.Velocity = p.Velocity.Add(s.grids[b].pushOn(p.At, s.forces[a][b])).Scale(damping)
					s.move(p, p.Velocity)
				}
			}
		}
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(members)/perThread) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
}
