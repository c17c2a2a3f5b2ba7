package particle

import (
	"sync"

	"lifelesson/engine/parallel"
)

var particlePool = parallel.Pool{PerWorker: 128, PerBatch: 32}

// pushedPerYield is how many particles take their pushes between calls of parallel.Yield. Each may have thousands.
const pushedPerYield = 32

// stepper is the working memory of a frame. Worlds borrow one, so that a world kept for history is only its state.
type stepper struct {
	world   *World
	byColor [MaxColors][]int32 // the indexes of each color's particles
	grids   [MaxColors]grid
}

var spareSteppers sync.Pool

// Step advances one frame: a pass for every ordered pair of colors, in row order.
func (w *World) Step() {
	s, reused := spareSteppers.Get().(*stepper)
	if !reused {
		s = new(stepper)
	}
	s.begin(w)
	parallel.Yield()
	for color := range w.colors {
		s.stepColor(color)
	}
	w.frame++
	s.world = nil
	spareSteppers.Put(s)
}

// begin sorts the particles by color, and makes a grid of each color.
func (s *stepper) begin(w *World) {
	s.world = w
	for color := range w.colors {
		s.byColor[color] = s.byColor[color][:0]
	}
	for i, p := range w.particles {
		s.byColor[p.Color] = append(s.byColor[p.Color], int32(i))
	}
	for color := range w.colors {
		s.grids[color].resize(w, len(s.byColor[color]))
		s.updateGrid(color)
	}
}

func (s *stepper) updateGrid(color int) { s.grids[color].fill(s.world, s.byColor[color]) }

// stepColor takes one color through its pass with every color. The other colors hold still meanwhile, so this color's
// grid has to be brought up to date only twice: for its pass with itself, and for the colors that move after it.
func (s *stepper) stepColor(color int) {
	if color > 0 {
		s.runPasses(color, 0, color)
		s.updateGrid(color)
	}
	s.runPasses(color, color, s.world.colors)
	if color < s.world.colors-1 {
		s.updateGrid(color)
	}
}

// runPasses takes a color through its passes with the colors from first up to end. A particle reads only the grids and
// writes only itself, so it does not matter which worker takes it.
func (s *stepper) runPasses(color, first, end int) {
	w := s.world
	indexes := s.byColor[color]
	particlePool.For(len(indexes), func(start, stop int) {
		for n, i := range indexes[start:stop] {
			parallel.YieldEvery(pushedPerYield, n)
			p := &w.particles[i]
			for other := first; other < end; other++ {
				pushes := s.grids[other].pushOn(p.At, w.forces[color][other])
				p.Velocity = p.Velocity.Add(pushes).Scale(damping)
				w.move(p, p.Velocity)
			}
		}
	})
}
