package particle

import (
	"math"
	"slices"
)

// Particle is the state of one particle.
type Particle struct {
	Color        int // from 0; an index into the forces
	At, Velocity Vector
}

// World is particles in a box, and the forces between their colors.
type World struct {
	size      Vector
	walls     Walls
	colors    int
	forces    [MaxColors][MaxColors]float64
	particles []Particle
	frame     int
}

// New returns a world at frame 0. forces[a][b] is what color a feels from color b: positive repels, negative attracts.
// It copies its arguments, and its error is one of this package's.
func New(size Vector, walls Walls, forces [][]float64, particles []Particle) (*World, error) {
	if err := check(size, forces, particles); err != nil {
		return nil, err
	}
	w := &World{size: size, walls: walls, colors: len(forces), particles: slices.Clone(particles)}
	for a, row := range forces {
		copy(w.forces[a][:], row)
	}
	return w, nil
}

// Clone returns a world that goes on exactly as this one would, and shares nothing with it.
func (w *World) Clone() *World {
	clone := *w
	clone.particles = slices.Clone(w.particles)
	return &clone
}

// Frame returns how many steps the world has taken.
func (w *World) Frame() int { return w.frame }

// Size returns the width and height.
func (w *World) Size() Vector { return w.size }

// Walls returns what happens at the border.
func (w *World) Walls() Walls { return w.walls }

// SetWalls changes what happens at the border.
func (w *World) SetWalls(walls Walls) { w.walls = walls }

// Colors returns how many colors there are.
func (w *World) Colors() int { return w.colors }

// Force returns what color a feels from color b.
func (w *World) Force(a, b int) float64 { return w.forces[a][b] }

// SetForce changes what color a feels from color b. It keeps the force within MaxForce, and ignores NaN.
func (w *World) SetForce(a, b int, force float64) {
	if !math.IsNaN(force) {
		w.forces[a][b] = max(-MaxForce, min(force, MaxForce))
	}
}

// Len returns how many particles there are.
func (w *World) Len() int { return len(w.particles) }

// Particle returns particle i. A particle keeps its index for ever.
func (w *World) Particle(i int) Particle { return w.particles[i] }

// Stir drags the particles within radius of a place along: the whole way at the center, and not at all at the rim.
func (w *World) Stir(at, by Vector, radius float64) {
	if !by.finite() {
		return
	}
	for i := range w.particles {
		p := &w.particles[i]
		distance := w.Between(at, p.At).Length()
		if distance < radius {
			outward := distance / radius
			w.move(p, by.Scale(1-outward*outward))
		}
	}
}
