package particle

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// allPairs is one frame of the law with no grid, sharing no code with the engine.
func allPairs(size Vector, walls Walls, forces [][]float64, particles []Particle) {
	for a := range forces {
		for b, g := range forces[a] {
			before := slices.Clone(particles)
			for i, p := range before {
				if p.Color != a {
					continue
				}
				fx, fy := slowPush(size, walls, g, p, b, before)
				p.At.X, p.Velocity.X = slowMove(walls, p.At.X, (p.Velocity.X+fx)*0.2, size.X)
				p.At.Y, p.Velocity.Y = slowMove(walls, p.At.Y, (p.Velocity.Y+fy)*0.2, size.Y)
				particles[i] = p
			}
		}
	}
}

// slowPush sums the pushes on p from every particle of one color.
func slowPush(size Vector, walls Walls, g float64, p Particle, color int, particles []Particle) (fx, fy float64) {
	for _, q := range particles {
		if q.Color != color {
			continue
		}
		dx := p.At.X - q.At.X
		dy := p.At.Y - q.At.Y
		if walls == Wrap {
			dx = math.Remainder(dx, size.X)
			dy = math.Remainder(dy, size.Y)
		}
		switch d := math.Hypot(dx, dy); {
		case d <= 5:
			fx += 0.3 * d * dx
			fy += 0.3 * d * dy
		case d < 40:
			fx += g * dx / d
			fy += g * dy / d
		}
	}
	return fx, fy
}

func slowMove(walls Walls, at, velocity, side float64) (float64, float64) {
	at += velocity
	if walls == Wrap {
		return at - side*math.Floor(at/side), velocity
	}
	for at < 0 || at > side {
		at = -at
		velocity = -velocity
		if at < 0 {
			at += 2 * side
		}
	}
	return at, velocity
}

func expectState(t rapid.TB, w *World, want []Particle, tolerance float64) {
	t.Helper()
	for i, p := range want {
		got := w.Particle(i)
		off := w.Between(got.At, p.At).Length() + got.Velocity.Sub(p.Velocity).Length()
		if !(off <= tolerance) || got.Color != p.Color {
			t.Fatalf("particle %d is %v, want %v", i, got, p)
		}
	}
}

func TestStepMatchesAllPairs(t *testing.T) {
	side := rapid.OneOf(rapid.Float64Range(10, 3*Reach), rapid.Float64Range(3*Reach, 600),
		rapid.SampledFrom([]float64{Reach, 2 * Reach, 2*Reach + 1e-9, 3 * Reach, MaxSide}))
	rapid.Check(t, func(t *rapid.T) {
		size := Vector{side.Draw(t, "width"), side.Draw(t, "height")}
		walls := rapid.SampledFrom(AllWalls).Draw(t, "walls")
		colors := rapid.IntRange(1, 4).Draw(t, "colors")
		count := rapid.IntRange(0, 150).Draw(t, "count")
		// Places come from a seed: drawn ones would favor round numbers, where rounding decides which case of the law holds.
		forces, particles := scatter(rapid.Uint64().Draw(t, "seed"), size, colors, count)
		w := mustNew(t, size, walls, forces, particles)
		for range 3 {
			w.Step()
			allPairs(size, walls, forces, particles)
			expectState(t, w, particles, 1e-6)
			particles = slices.Clone(w.particles) // a crowd magnifies rounding too fast to let it add up
		}
	})
}

func TestStepMatchesAllPairsInACrowdAndAcrossAVastWorld(t *testing.T) {
	for _, size := range []Vector{{90, 90}, {MaxSide, MaxSide}} {
		for _, walls := range AllWalls {
			forces, particles := scatter(1, Vector{90, 90}, 1, 1500)
			for i, p := range particles {
				particles[i].At = Vector{math.Mod(p.At.X+size.X-45, size.X), math.Mod(p.At.Y+size.Y-45, size.Y)} // around a corner
			}
			w := mustNew(t, size, walls, forces, particles)
			w.Step()
			allPairs(size, walls, forces, particles)
			expectState(t, w, particles, 1e-8)
		}
	}
}

// byColor is a state as reference.json gives it.
type byColor [][]struct{ X, Y, VX, VY float64 }

func (groups byColor) particles() (particles []Particle) {
	for color, group := range groups {
		for _, p := range group {
			particles = append(particles, Particle{Color: color, At: Vector{p.X, p.Y}, Velocity: Vector{p.VX, p.VY}})
		}
	}
	return particles
}

func TestPassesMatchTheArticle(t *testing.T) {
	shared := os.Getenv("LIFELESSON_SHARED")
	if shared == "" {
		t.Skip("set LIFELESSON_SHARED to the folder that holds particles/reference.json")
	}
	data, err := os.ReadFile(filepath.Join(shared, "particles", "reference.json"))
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Name   string
		Passes [][3]float64
		Start  byColor
		Frames []byColor
	}
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatalf("read %d cases: %v", len(cases), err)
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			w := mustNew(t, Vector{500, 500}, Bounce, uniform(len(c.Start), 0), c.Start.particles())
			for _, want := range c.Frames {
				for _, pass := range c.Passes {
					a, b := int(pass[0]), int(pass[1])
					s := new(stepper)
					w.SetForce(a, b, pass[2])
					s.begin(w)
					s.runPasses(a, b, b+1)
				}
				expectState(t, w, want.particles(), 1e-9)
			}
		})
	}
}
