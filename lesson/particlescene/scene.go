// Package particlescene holds the recipes for worlds of particles, which users call scenes: the presets, random ones,
// and their file format.
package particlescene

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"lifelesson/engine/particle"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Scene is the recipe for a world. Its methods return scenes that share no memory with it.
type Scene struct {
	Format        int
	Name          string
	Width, Height float64
	Walls         particle.Walls
	Seed          uint64
	Counts        []int       // by color
	Forces        [][]float64 // [a][b] is what color a feels from color b
}

// Of returns the scene with the size, walls, counts and forces of a world. It has no name, and seed 0.
func Of(w *particle.World) Scene {
	s := Scene{Format: Format, Width: w.Size().X, Height: w.Size().Y, Walls: w.Walls(), Counts: make([]int, w.Colors())}
	for i := range w.Len() {
		s.Counts[w.Particle(i).Color]++
	}
	for on := range w.Colors() {
		row := make([]float64, w.Colors())
		for from := range row {
			row[from] = w.Force(on, from)
		}
		s.Forces = append(s.Forces, row)
	}
	return s
}

// Title returns the scene's name, in both languages if it is a preset's.
func (s Scene) Title() phrase.Phrase {
	if preset, ok := FindPreset(s.Name); ok {
		return preset.Name
	}
	return phrase.Plain(s.Name)
}

// World returns the scene's particles at rest, at random places that the seed fixes. An error names the field at fault.
func (s Scene) World() (*particle.World, error) {
	world, field, err := s.build()
	return world, phrase.About(phrase.Plain(field), err)
}

func (s Scene) build() (world *particle.World, field string, err error) {
	if err := s.checkCounts(); err != nil {
		return nil, "counts", err
	}
	if len(s.Forces) != len(s.Counts) {
		err = particle.ErrMatrix
	} else {
		world, err = particle.New(s.size(), s.Walls, s.Forces, s.scatter())
	}
	badSide := text.SceneBadSide.With(particle.MinSide, phrase.Number(particle.MaxSide)).Err()
	switch {
	case errors.Is(err, particle.ErrWidth):
		return nil, "width", badSide
	case errors.Is(err, particle.ErrHeight):
		return nil, "height", badSide
	case errors.Is(err, particle.ErrMatrix):
		return nil, "forces", text.SceneBadMatrix.With(len(s.Counts)).Err()
	case errors.Is(err, particle.ErrForce):
		return nil, "forces", text.SceneBadForce.With(particle.MaxForce).Err()
	case errors.Is(err, particle.ErrCrowded):
		return nil, "counts", text.SceneCrowded.With(phrase.Number(particle.Capacity(s.size()))).Err()
	}
	return world, "", err
}

// checkCounts comes before the engine's own checks, since a wild count could not be scattered.
func (s Scene) checkCounts() error {
	switch {
	case len(s.Counts) == 0 || len(s.Counts) > particle.MaxColors:
		return text.SceneBadColors.With(particle.MaxColors).Err()
	case slices.Min(s.Counts) < 0:
		return text.SceneNegative.With(slices.Min(s.Counts)).Err()
	case slices.Max(s.Counts) > particle.MaxParticles || s.Total() > particle.MaxParticles:
		return text.SceneTooMany.With(phrase.Number(particle.MaxParticles)).Err()
	}
	return nil
}

func (s Scene) scatter() []particle.Particle {
	particles := make([]particle.Particle, 0, s.Total())
	for color, count := range s.Counts {
		// Each color has a stream of its own, so that changing one count leaves the other colors where they were.
		random := stream(s.Seed, uint64(color))
		for range count {
			at := particle.Vector{X: random.Float64() * s.Width, Y: random.Float64() * s.Height}
			particles = append(particles, particle.Particle{Color: color, At: at})
		}
	}
	return particles
}

func stream(seed, number uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, number)) }

func (s Scene) size() particle.Vector { return particle.Vector{X: s.Width, Y: s.Height} }

// Total returns how many particles there are.
func (s Scene) Total() (total int) {
	for _, count := range s.Counts {
		total += count
	}
	return total
}

// Clone returns a copy that can be edited without changing s.
func (s Scene) Clone() Scene {
	s.Counts = slices.Clone(s.Counts)
	s.Forces = slices.Clone(s.Forces)
	for a, row := range s.Forces {
		s.Forces[a] = slices.Clone(row)
	}
	return s
}

// Resized returns the scene in a world of another size. The counts follow to keep the density, as far as the limits allow.
func (s Scene) Resized(width, height float64) Scene {
	density := float64(s.Total()) / (s.Width * s.Height)
	s.Width = limitSide(width)
	s.Height = limitSide(height)
	total := int(math.Round(density * s.Width * s.Height))
	return s.withTotal(min(total, particle.Capacity(s.size())))
}

// WithCount returns the scene with exactly n particles, in a world scaled to keep the density.
func (s Scene) WithCount(n int) Scene {
	if total := s.Total(); total > 0 && n > 0 {
		scale := math.Sqrt(float64(n) / float64(total))
		s.Width = limitSide(s.Width * scale)
		s.Height = limitSide(s.Height * scale)
	}
	return s.withTotal(n)
}

func limitSide(side float64) float64 { return max(particle.MinSide, min(side, particle.MaxSide)) }

// withTotal shares n particles among the colors in their present proportions, or equally if there are none.
func (s Scene) withTotal(n int) Scene {
	s = s.Clone()
	if s.Total() == 0 {
		s.Counts = slices.Repeat([]int{1}, len(s.Counts))
	}
	// Each color takes its share of what is left, so the last takes up the rounding.
	left := s.Total()
	for color, count := range s.Counts {
		if count != left {
			s.Counts[color] = int(math.Round(float64(n) * float64(count) / float64(left)))
		} else {
			s.Counts[color] = n
		}
		n -= s.Counts[color]
		left -= count
	}
	return s
}

// WithColors returns the scene with n colors, within the limit, and as many particles as before. The colors that stay
// keep their forces, and new ones get random forces from the seed.
func (s Scene) WithColors(n int) Scene {
	fresh := Random(s.Seed, n)
	total := s.Total()
	for a := range fresh.Counts {
		if a < len(s.Counts) {
			fresh.Counts[a] = s.Counts[a]
			copy(fresh.Forces[a], s.Forces[a])
		} else {
			fresh.Counts[a] = max(1, total/max(1, len(s.Counts)))
		}
	}
	s.Counts = fresh.Counts
	s.Forces = fresh.Forces
	return s.withTotal(total)
}
