package particle

import "math"

// Walls is what happens to a particle at the border.
type Walls uint8

// The kinds of wall.
const (
	Wrap   Walls = iota // opposite sides join, and distances go the short way round
	Bounce              // position and velocity are mirrored
)

// AllWalls lists every kind of wall.
var AllWalls = []Walls{Wrap, Bounce}

func (w Walls) String() string { return [...]string{"wrap", "bounce"}[w] }

// Between returns the shortest way from one place in the world to another.
func (w *World) Between(from, to Vector) Vector {
	way := to.Sub(from)
	if w.walls == Wrap {
		return shortWay(way, w.size)
	}
	return way
}

func shortWay(way, size Vector) Vector {
	return Vector{way.X - size.X*math.RoundToEven(way.X/size.X), way.Y - size.Y*math.RoundToEven(way.Y/size.Y)}
}

// move shifts a particle, and brings it back inside the walls.
func (w *World) move(p *Particle, by Vector) {
	if p.At = p.At.Add(by); p.At.X < 0 || p.At.X >= w.size.X || p.At.Y < 0 || p.At.Y >= w.size.Y {
		p.At.X, p.Velocity.X = w.walls.confine(p.At.X, p.Velocity.X, w.size.X)
		p.At.Y, p.Velocity.Y = w.walls.confine(p.At.Y, p.Velocity.Y, w.size.Y)
	}
}

// confine applies the walls along one axis. A fast particle may cross the world many times in one move.
func (w Walls) confine(at, velocity, side float64) (float64, float64) {
	if w == Wrap {
		if at = math.Mod(at, side); at < 0 {
			at = math.Mod(at+side, side) // the sum can round up to side
		}
		return at, velocity
	}
	if at < 0 {
		at, velocity = -at, -velocity
	}
	if at = math.Mod(at, 2*side); at > side {
		return 2*side - at, -velocity
	}
	return at, velocity
}
