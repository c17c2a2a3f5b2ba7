package particle

import (
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func uniform(colors int, g float64) (forces [][]float64) {
	for range colors {
		forces = append(forces, slices.Repeat([]float64{g}, colors))
	}
	return forces
}

// scatter returns random forces, and particles whose colors are mixed in order.
func scatter(seed uint64, size Vector, colors, count int) ([][]float64, []Particle) {
	random := rand.New(rand.NewPCG(seed, 0))
	forces := uniform(colors, 0)
	particles := make([]Particle, count)
	for i := range colors * colors {
		forces[i/colors][i%colors] = 2*random.Float64() - 1
	}
	for i := range particles {
		particles[i] = Particle{Color: random.IntN(colors), At: Vector{random.Float64() * size.X, random.Float64() * size.Y}}
	}
	return forces, particles
}

func mustNew(t rapid.TB, size Vector, walls Walls, forces [][]float64, particles []Particle) *World {
	t.Helper()
	w, err := New(size, walls, forces, particles)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func crowd(t *testing.T, size Vector, count int) *World {
	t.Helper()
	forces, particles := scatter(7, size, 3, count)
	return mustNew(t, size, Wrap, forces, particles)
}

func run(w *World, frames int) *World {
	for range frames {
		w.Step()
	}
	return w
}

func TestPushesFollowTheLaw(t *testing.T) {
	w := mustNew(t, Vector{200, 200}, Wrap, [][]float64{{0.5, -1}, {1, 0}}, []Particle{
		{At: Vector{10, 100}}, {At: Vector{13, 104}}, {Color: 1, At: Vector{22, 116}}, {At: Vector{50, 100}}, {At: Vector{190, 100}},
	})
	want := []Push{
		{From: 1, Distance: 5, Vector: Vector{-4.5, -6}},
		{From: 2, Distance: 20, Vector: Vector{0.6, 0.8}},
		{From: 4, Distance: 20, Vector: Vector{0.5, 0}},
	}
	same := func(a, b Push) bool {
		return a.From == b.From && a.Distance == b.Distance && a.Sub(b.Vector).Length() < 1e-12
	}
	if got := w.Pushes(0); !slices.EqualFunc(got, want, same) {
		t.Errorf("under wrap: %v, want %v", got, want)
	}
	w.SetWalls(Bounce)
	if !slices.EqualFunc(w.Pushes(0), want[:2], same) {
		t.Errorf("under bounce: %v, want %v", w.Pushes(0), want[:2])
	}
}

func TestUnequalForcesMakeASteadyChase(t *testing.T) {
	pair := []Particle{{At: Vector{20, 50}}, {Color: 1, At: Vector{40, 50}}}
	w := mustNew(t, Vector{300, 100}, Wrap, [][]float64{{0, -1}, {1, 0}}, pair)
	before := run(w, 20).Clone()
	run(w, 100)
	for i := range 2 {
		if moved := w.Particle(i).At.Sub(before.Particle(i).At); moved.Sub(Vector{25, 0}).Length() > 1e-9 {
			t.Errorf("particle %d moved %v in 100 frames, want 25 to the right", i, moved)
		}
	}
}

func TestClonesAgreeToTheBitOnAnyNumberOfThreads(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	w := run(crowd(t, Vector{500, 400}, 4000), 2)
	start := w.Clone()
	run(w, 8)
	for _, threads := range []int{1, 2, 3, 8} {
		runtime.GOMAXPROCS(threads)
		crowd(t, Vector{70, 900}, 300).Step() // leaves another world's grids in the pool
		if got := run(start.Clone(), 8); got.Frame() != 10 || !slices.Equal(got.particles, w.particles) {
			t.Errorf("%d threads gave another state", threads)
		}
	}
}

func TestParticlesStayInsideAtTheStrongestForces(t *testing.T) {
	strongest := [][][]float64{uniform(2, -MaxForce), uniform(2, MaxForce), {{-MaxForce, -MaxForce}, {MaxForce, -MaxForce}}}
	for _, size := range []Vector{{MinSide, 3}, {120, 90}} {
		for _, walls := range AllWalls {
			for _, forces := range strongest {
				_, particles := scatter(3, size, 2, 10)
				particles = append(particles, Particle{}, Particle{At: size, Velocity: Vector{1e9, -1e9}})
				w := run(mustNew(t, size, walls, forces, slices.Repeat(particles, 2)), 10_000)
				if err := check(size, forces, w.particles); err != nil {
					t.Errorf("%v %v %v: %v", size, walls, forces, err)
				}
			}
		}
	}
}

func TestAFrameAllocatesNothingForEachParticle(t *testing.T) {
	w := crowd(t, Vector{1000, 1000}, 10_000)
	if allocations := testing.AllocsPerRun(5, w.Step); allocations > 200 {
		t.Errorf("%v allocations for %d particles", allocations, w.Len())
	}
}

func TestStirDragsOnlyWhatIsNear(t *testing.T) {
	particles := []Particle{{At: Vector{2, 50}}, {At: Vector{92, 50}}, {At: Vector{22, 50}}}
	w := mustNew(t, Vector{100, 100}, Wrap, uniform(1, 0), particles)
	w.Stir(Vector{2, 50}, Vector{-4, 0}, 20)
	w.Stir(Vector{22, 50}, Vector{math.NaN(), 0}, 20)
	expectState(t, w, []Particle{{At: Vector{98, 50}}, {At: Vector{89, 50}}, {At: Vector{22, 50}}}, 0)
	if err := check(w.size, uniform(1, 0), w.particles); err != nil {
		t.Error(err)
	}
}

func TestSetForceKeepsToTheLimit(t *testing.T) {
	w := crowd(t, Vector{100, 100}, 1)
	for _, c := range [][2]float64{{0.25, 0.25}, {math.NaN(), 0.25}, {7, MaxForce}, {math.Inf(-1), -MaxForce}} {
		w.SetForce(0, 2, c[0])
		if w.Force(0, 2) != c[1] {
			t.Errorf("setting %v gave %v, want %v", c[0], w.Force(0, 2), c[1])
		}
	}
}

// Sizes and forces are refused through scenes, and tested there.
func TestNewRefusesBadParticles(t *testing.T) {
	for _, p := range []Particle{
		{Color: -1},
		{Color: 1},
		{At: Vector{101, 0}},
		{At: Vector{0, math.NaN()}},
		{Velocity: Vector{math.Inf(1), 0}},
	} {
		if _, err := New(Vector{100, 100}, Wrap, uniform(1, 0), []Particle{p}); !errors.Is(err, ErrParticle) {
			t.Errorf("%v: %v", p, err)
		}
	}
	if _, err := New(Vector{MaxSide, MaxSide}, Wrap, uniform(1, 0), make([]Particle, MaxParticles+1)); !errors.Is(err, ErrCount) {
		t.Errorf("past the limit: %v", err)
	}
}
