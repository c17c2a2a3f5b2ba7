package particle

import "errors"

// Limits on a world.
const (
	MaxColors    = 8
	MaxParticles = 200_000
	MaxForce     = 1
	MinSide      = 1
	MaxSide      = 100_000
	// MaxCrowd bounds the particles in a square of 2*Reach, if they were spread evenly. A frame's work grows with it.
	MaxCrowd = 5_000
)

// The ways that New can refuse a world.
var (
	ErrWidth    = errors.New("the width is out of range")
	ErrHeight   = errors.New("the height is out of range")
	ErrMatrix   = errors.New("the forces are not a square of 1 to MaxColors rows")
	ErrForce    = errors.New("a force is out of range")
	ErrCount    = errors.New("there are more than MaxParticles particles")
	ErrCrowded  = errors.New("there are too many particles for a world of this size")
	ErrParticle = errors.New("a particle is outside the world, or has a bad color or velocity")
)

// Capacity returns the most particles that a world of this size can take.
func Capacity(size Vector) int {
	squares := max(1, size.X/(2*Reach)) * max(1, size.Y/(2*Reach))
	return int(min(MaxCrowd*squares, MaxParticles))
}

// within reports whether x is in a closed range. NaN never is.
func within(x, least, most float64) bool { return least <= x && x <= most }

// check returns the first limit that the arguments of New break.
func check(size Vector, forces [][]float64, particles []Particle) error {
	switch {
	case !within(size.X, MinSide, MaxSide):
		return ErrWidth
	case !within(size.Y, MinSide, MaxSide):
		return ErrHeight
	case len(particles) > MaxParticles:
		return ErrCount
	case len(particles) > Capacity(size):
		return ErrCrowded
	}
	if err := checkForces(forces); err != nil {
		return err
	}
	for _, p := range particles {
		inside := within(p.At.X, 0, size.X) && within(p.At.Y, 0, size.Y)
		if !inside || p.Color < 0 || p.Color >= len(forces) || !p.Velocity.finite() {
			return ErrParticle
		}
	}
	return nil
}

func checkForces(forces [][]float64) error {
	if len(forces) == 0 || len(forces) > MaxColors {
		return ErrMatrix
	}
	for _, row := range forces {
		if len(row) != len(forces) {
			return ErrMatrix
		}
		for _, force := range row {
			if !within(force, -MaxForce, MaxForce) {
				return ErrForce
			}
		}
	}
	return nil
}
