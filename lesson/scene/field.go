package scene

import (
	"math"
	"slices"

	"lifelesson/engine/particle"
	"lifelesson/lesson/scene/palette"
	"lifelesson/patterns/phrase"
)

// Field is one world of particles.
type Field struct {
	Title    phrase.Phrase
	World    *particle.World
	Span     float64  // if not 0, a close-up that shows this much of the middle of the world
	Followed []Pushed // the particles whose pushes are shown
}

// Rings returns the particles of a close-up: all, those whose reach is shown, and those whose near zone is.
// The reach of one that feels nothing would be clutter. The near zone shows only while it acts: the law measures between
// centers, so a zone that always showed would seem to be entered long before it was.
func (f Field) Rings() (all, feeling, crowded []particle.Particle) {
	w := f.World
	for i := range w.Len() {
		p := w.Particle(i)
		all = append(all, p)
		if feelsAny(w, p.Color) {
			feeling = append(feeling, p)
		}
		if slices.ContainsFunc(w.Pushes(i), func(push particle.Push) bool { return push.Distance <= particle.Near }) {
			crowded = append(crowded, p)
		}
	}
	return all, feeling, crowded
}

func feelsAny(w *particle.World, color int) bool {
	for from := range w.Colors() {
		if w.Force(color, from) != 0 {
			return true
		}
	}
	return false
}

// Pushed is one particle, with what pushes it.
type Pushed struct {
	Particle particle.Particle
	Pushes   []Push // one for each color in range
	Sum      particle.Vector
}

// InLine reports whether the pushes all lie along one line. Only then is the size of their sum what a child gets by
// adding and subtracting theirs.
func (p Pushed) InLine() bool {
	const slack = 0.01 // the sine of the widest angle that counts as none
	for _, a := range p.Pushes {
		for _, b := range p.Pushes {
			if math.Abs(a.Force.X*b.Force.Y-a.Force.Y*b.Force.X) > slack*a.Force.Length()*b.Force.Length() {
				return false
			}
		}
	}
	return true
}

// PushArrow is one arrow of a close-up.
type PushArrow struct {
	Force    particle.Vector
	Color    palette.Color
	Lane     int // from 1, for one that is set beside the particle
	Numbered bool
}

// Arrows returns the arrows of the pushes, and last that of their sum.
func (p Pushed) Arrows() []PushArrow {
	inLine := p.InLine()
	sum := PushArrow{Force: p.Sum, Color: palette.Ink, Numbered: inLine} // with a number, 1 and 1 could seem to make 1.4
	if len(p.Pushes) < 2 {                                               // a lone push is its own sum
		return []PushArrow{sum}
	}
	var arrows []PushArrow
	for i, push := range p.Pushes {
		arrow := PushArrow{Force: push.Force, Color: palette.Particles[push.Color], Numbered: !inLine}
		if inLine { // they would hide each other
			arrow.Lane = i + 1
		}
		arrows = append(arrows, arrow)
	}
	return append(arrows, sum)
}

// Push is the pushes on a particle from all those of one color, added up.
type Push struct {
	Force        particle.Vector
	Color, Count int
	TooClose     bool // one of them is inside the near ring
}

// Negligible reports whether a force rounds to 0.00, and so has no direction to show.
func Negligible(force particle.Vector) bool { return force.Length() < 0.005 }

// arrows goes clockwise from the right, as angles do when y points down.
var arrows = []rune("→↘↓↙←↖↑↗")

// Arrow returns the arrow nearest to the direction of a force, or a dot for a negligible one.
func Arrow(force particle.Vector) rune {
	if Negligible(force) {
		return '·'
	}
	eighths := int(math.Round(math.Atan2(force.Y, force.X) / (math.Pi / 4)))
	return arrows[(eighths+len(arrows))%len(arrows)]
}
