// Package particle moves colored particles that attract and repel each other.
//
// A frame is one pass for each ordered pair of colors. In the pass for a and b, each particle of color a adds up the
// pushes of the particles of color b, adds that to its velocity, slows down, and moves. The result is the same,
// to the bit, on any number of cores.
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

// inReach reports whether two particles this far apart feel each other.
func inReach(apart Vector) bool { return apart.squared() < Reach*Reach }

// push is the law: what a particle feels from one in reach, where apart leads from that one to it.
// Within Near the push grows with the square of the distance. Beyond, its size is force, at any distance.
func push(apart Vector, force float64) Vector {
	squared := apart.squared()
	if squared <= Near*Near {
		return apart.Scale(stiffness * math.Sqrt(squared))
	}
	// This is force / distance, written so that the division need not wait for the square root.
	return apart.Scale(force / squared * math.Sqrt(squared))
}

// Push is what one particle does to another.
type Push struct {
	From     int // the index of the particle that pushes
	Distance float64
	Vector
}

// Pushes lists the push on particle i from each other particle in reach, in order of index.
func (w *World) Pushes(i int) []Push {
	var pushes []Push
	p := w.particles[i]
	for j, q := range w.particles {
		apart := w.Between(q.At, p.At)
		if j != i && inReach(apart) {
			force := w.forces[p.Color][q.Color]
			pushes = append(pushes, Push{From: j, Distance: apart.Length(), Vector: push(apart, force)})
		}
	}
	return pushes
}
