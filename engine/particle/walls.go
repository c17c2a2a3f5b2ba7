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

var wallNames = [...]string{Wrap: "wrap", Bounce: "bounce"}

// String returns the walls' name in files and flags.
func (w Walls) String() string { return wallNames[w] }

// Between returns the shortest way from one place in the world to another.
func (w *World) Between(from, to Vector) Vector {
	way := to.Sub(from)
	if w.walls == Wrap {
		return shortWay(way, w.size)
	}
	return way
}

// shortWay takes whole turns round a wrapping world off a way, until it is at most half the size in each direction.
func shortWay(way, size Vector) Vector {
	return Vector{
		X: way.X - size.X*math.RoundToEven(way.X/size.X),
		Y: way.Y - size.Y*math.RoundToEven(way.Y/size.Y),
	}
}

// move shifts a particle, and brings it back inside the walls.
func (w *World) move(p *Particle, by Vector) {
	p.At = p.At.Add(by)
	if p.At.X < 0 || p.At.X >= w.size.X || p.At.Y < 0 || p.At.Y >= w.size.Y {
		p.At.X, p.Velocity.X = w.walls.confine(p.At.X, p.Velocity.X, w.size.X)
		p.At.Y, p.Velocity.Y = w.walls.confine(p.At.Y, p.Velocity.Y, w.size.Y)
	}
}

// confine applies the walls along one axis. A fast particle may cross the world many times in one move.
func (w Walls) confine(at, velocity, side float64) (newAt, newVelocity float64) {
	if w == Wrap {
		at = math.Mod(at, side)
		if at < 0 {
			at = math.Mod(at+side, side) // the sum can round up to side
		}
		return at, velocity
	}
	if at < 0 {
		at = -at
		velocity = -velocity
	}
	// Two bounces bring a particle back as it was, so only the rest of the way matters.
	at = math.Mod(at, 2*side)
	if at > side {
		return 2*side - at, -velocity
	}
	return at, velocity
}
