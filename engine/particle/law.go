// Package particle moves colored particles that attract and repel each other.
package particle

import "math"

// The distances at which the law changes.
const (
	Near  = 5  // this close, particles push apart whatever their colors
	Reach = 40 // this far, they do not feel each other
)

const (
	stiffness = 0.3 // of the push within Near
	damping   = 0.2 // the share of its velocity that a particle keeps in each pass
)

// Vector is a place, a velocity or a push. Y grows downward.
type Vector struct{ X, Y float64 }

// Add returns v + u.
func (v Vector) Add(u Vector) Vector { return Vector{v.X + u.X, v.Y + u.Y} }

// Sub returns v - u.
func (v Vector) Sub(u Vector) Vector { return Vector{v.X - u.X, v.Y - u.Y} }

// Scale returns v times k.
func (v Vector) Scale(k float64) Vector { return Vector{v.X * k, v.Y * k} }

// Length returns the size of v.
func (v Vector) Length() float64 { return math.Sqrt(v.squared()) }

func (v Vector) squared() float64 { return v.X*v.X + v.Y*v.Y }

func (v Vector) finite() bool { return v.squared() <= math.MaxFloat64 }

// inReach reports whether two particles this far apart feel each other.
func inReach(apart Vector) bool { return apart.squared() < Reach*Reach }

// push is the law: what a particle feels from one in reach, where apart leads from that one to it.
func push(apart Vector, g float64) Vector {
	squared := apart.squared()
	if squared <= Near*Near {
		return apart.Scale(stiffness * math.Sqrt(squared))
	}
	return apart.Scale(g / squared * math.Sqrt(squared)) // not g / d, so that the division need not wait for the root
}

// Push is what one particle does to another.
type Push struct {
	From     int
	Distance float64
	Vector
}

// Pushes lists the push on particle i from each other particle in reach, in order of index.
func (w *World) Pushes(i int) []Push {
	var pushes []Push
	p := w.particles[i]
	for j, q := range w.particles {
		if apart := w.Between(q.At, p.At); j != i && inReach(apart) {
			pushes = append(pushes, Push{j, apart.Length(), push(apart, w.forces[p.Color][q.Color])})
		}
	}
	return pushes
}
