package particle

import (
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	batchSize          = 32  // particles that a worker takes at a time
	particlesPerWorker = 256 // with fewer than this to move, a worker costs more to wake than it saves
)

// stepper is the working memory of a frame. Worlds borrow one, so that a world kept for history is only its state.
type stepper struct {
	world   *World
	byColor [MaxColors][]int32 // the indexes of each color's particles
	grids   [MaxColors]grid
	current atomic.Pointer[job] // the job under way: nil before the first, and endOfFrame after the last
}

var spareSteppers sync.Pool

// Step advances one frame: a pass for every ordered pair of colors, in row order.
func (w *World) Step() {
	s, reused := spareSteppers.Get().(*stepper)
	if !reused {
		s = new(stepper)
	}
	s.current.Store(nil)

	// This goroutine is one of the workers. The others start first, so that they are awake for the first job.
	workers := min(runtime.GOMAXPROCS(0), len(w.particles)/particlesPerWorker)
	var others sync.WaitGroup
	for range workers - 1 {
		others.Go(s.runWorker)
	}
	s.begin(w)
	for color := range w.colors {
		s.stepColor(color)
	}
	s.current.Store(endOfFrame)
	others.Wait()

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

// runPasses takes a color through its passes with the colors from first up to end, and waits until they are done.
func (s *stepper) runPasses(color, first, end int) {
	j := &job{color: color, first: first, end: end}
	s.current.Store(j)
	s.work(j)
	for j.done.Load() < int64(len(s.byColor[color])) {
		runtime.Gosched()
	}
}

// job is the passes of one color with the colors from first up to end. A particle reads only the grids and writes only
// itself, so it does not matter which worker takes it.
type job struct {
	color, first, end int
	taken, done       atomic.Int64 // counts of the color's particles; taken can overshoot
}

// endOfFrame is the job that tells the workers to return.
var endOfFrame = &job{}

// runWorker joins each job of a frame. It spins between them, since they are too short to be woken for.
func (s *stepper) runWorker() {
	var finished *job
	for {
		j := s.current.Load()
		switch j {
		case endOfFrame:
			return
		case finished:
			runtime.Gosched()
		default:
			s.work(j)
			finished = j
		}
	}
}

// work moves batches of a job's particles, until all are taken.
func (s *stepper) work(j *job) {
	indexes := s.byColor[j.color]
	done := 0
	for {
		start := int(j.taken.Add(batchSize)) - batchSize
		if start >= len(indexes) {
			break
		}
		batch := indexes[start:min(start+batchSize, len(indexes))]
		s.moveBatch(j, batch)
		done += len(batch)
	}
	j.done.Add(int64(done))
}

// moveBatch takes some particles through a job's passes.
func (s *stepper) moveBatch(j *job, batch []int32) {
	w := s.world
	for _, i := range batch {
		p := &w.particles[i]
		for other := j.first; other < j.end; other++ {
			pushes := s.grids[other].pushOn(p.At, w.forces[j.color][other])
			p.Velocity = p.Velocity.Add(pushes).Scale(damping)
			w.move(p, p.Velocity)
		}
	}
}
