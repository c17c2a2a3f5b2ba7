package particle

import (
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	batch     = 32  // particles that a thread takes at a time
	perThread = 256 // with fewer particles than this to move, a thread costs more to wake than it saves
)

// stepper is the working memory of a frame. Worlds borrow one, so that a world kept for history is only its state.
type stepper struct {
	*World
	members [MaxColors][]int32
	grids   [MaxColors]grid
	rounds  atomic.Pointer[round] // the one under way
}

var steppers = sync.Pool{New: func() any { return new(stepper) }}

// Step advances one frame: a pass for every ordered pair of colors, in row order.
func (w *World) Step() {
	s := steppers.Get().(*stepper)
	s.rounds.Store(nil)
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(w.particles)/perThread) - 1 {
		helpers.Go(s.help)
	}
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
	s.rounds.Store(frameOver)
	helpers.Wait()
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

// passes takes color a through its passes with the colors from first up to end.
func (s *stepper) passes(a, first, end int) {
	r := &round{stepper: s, color: a, first: first, end: end}
	s.rounds.Store(r)
	for r.work(); r.done.Load() < int64(len(s.members[a])); {
		runtime.Gosched()
	}
}

// round is some passes of one color. A particle reads only the grids and writes only itself,
// so it does not matter which thread takes it.
type round struct {
	*stepper
	color, first, end int
	taken, done       atomic.Int64
}

func (r *round) work() {
	members, done := r.members[r.color], 0
	for from := 0; ; done += min(batch, len(members)-from) {
		if from = int(r.taken.Add(batch)) - batch; from >= len(members) {
			r.done.Add(int64(done))
			return
		}
		for _, i := range members[from:min(from+batch, len(members))] {
			p := &r.particles[i]
			for b := r.first; b < r.end; b++ {
				p.Velocity = p.Velocity.Add(r.grids[b].pushOn(p.At, r.forces[r.color][b])).Scale(damping)
				r.move(p, p.Velocity)
			}
		}
	}
}

// frameOver follows the last round of a frame.
var frameOver = &round{}

// help joins each round of a frame. It stays awake between them, since they are too short to be woken for.
func (s *stepper) help() {
	for last := (*round)(nil); ; {
		switch r := s.rounds.Load(); r {
		case frameOver:
			return
		case last:
			runtime.Gosched()
		default:
			r.work()
			last = r
		}
	}
}
