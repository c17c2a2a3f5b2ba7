package field

import (
	"fmt"
	"image"
	"iter"
	"math"

	"lifelesson/engine"
	"lifelesson/engine/particle"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/term"
)

// The size of arrows.
const (
	arrowLength = 2.2 // for a push of 1, in radii of a body
	longestPush = 2.5
)

// drawCloseUp draws in layers: the reaches, the zones that are too close, the bodies, and the arrows.
func (v *View) drawCloseUp(c *term.Canvas) {
	all, feeling, crowded := v.Field.Rings()
	for _, p := range feeling {
		v.drawZone(c, p.At, particle.Reach, palette.Empty)
	}
	for _, p := range crowded {
		v.drawNearZone(c, p)
	}
	for _, p := range feeling {
		v.drawRing(c, p.At, particle.Reach, palette.Particles[p.Color])
	}
	for _, p := range all {
		v.drawBody(c, p)
	}
	for _, followed := range v.Field.Followed {
		v.drawPushes(c, followed)
	}
}

func (v *View) drawNearZone(c *term.Canvas, p particle.Particle) {
	if lettered(c) {
		v.drawRing(c, p.At, particle.Near, palette.Particles[p.Color])
		return
	}
	v.drawZone(c, p.At, particle.Near, palette.Faint)
}

// drawPushes draws the pushes on a particle, and their sum.
func (v *View) drawPushes(c *term.Canvas, pushed scene.Pushed) {
	for _, arrow := range pushed.Arrows() {
		at := pushed.Particle.At
		if arrow.Lane > 0 {
			at = at.Add(v.lane(arrow.Force, arrow.Lane))
		}
		if arrow.Numbered {
			v.drawNumberedArrow(c, at, arrow.Force, arrow.Color)
		} else {
			v.drawArrow(c, at, arrow.Force, arrow.Color)
		}
	}
}

// lane returns how far the nth of some parallel arrows is set from its particle: below it or, if they are steep, to
// its right.
func (v *View) lane(push particle.Vector, n int) particle.Vector {
	away := v.bodyRadius() + 2*v.unit*float64(n)
	if math.Abs(push.Y) > math.Abs(push.X) {
		return particle.Vector{X: away}
	}
	return particle.Vector{Y: away}
}

func (v *View) bodyRadius() float64 { return max(v.Field.Span/24, 1.9*v.unit) }

// disc yields the pixels in view of a disc. It is centered on a whole character, so that arrows leave from its middle.
func (v *View) disc(at particle.Vector, radius float64) iter.Seq[image.Point] {
	center := v.pixelAt(at)
	middleY := float64(center.Y&^1) + 0.5
	radius /= v.unit
	around := engine.Square(center).Inset(-int(radius) - 2).Intersect(image.Rect(0, 0, v.Area.Dx(), 2*v.Area.Dy()))
	return func(yield func(image.Point) bool) {
		for pixel := range engine.Squares(around) {
			if math.Hypot(float64(pixel.X-center.X), float64(pixel.Y)-middleY) <= radius && !yield(pixel) {
				return
			}
		}
	}
}

// drawZone shades a disc, where there are shades.
func (v *View) drawZone(c *term.Canvas, at particle.Vector, radius float64, color palette.Color) {
	if lettered(c) {
		return
	}
	for pixel := range v.disc(at, radius) {
		v.paint(c, pixel, color)
	}
}

func (v *View) drawBody(c *term.Canvas, p particle.Particle) {
	color := palette.Particles[p.Color]
	if !lettered(c) {
		v.drawZone(c, p.At, v.bodyRadius(), color)
		return
	}
	for pixel := range v.disc(p.At, v.bodyRadius()) {
		v.write(c, pixel, text.ColorLetters[p.Color], term.Pen{Ink: color, Bold: true})
	}
}

func (v *View) drawRing(c *term.Canvas, center particle.Vector, radius float64, color palette.Color) {
	dots := max(8, int(3*radius/v.unit))
	for i := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(dots))
		place := center.Add(particle.Vector{X: cos, Y: sin}.Scale(radius))
		v.write(c, v.pixelAt(place), '·', term.Pen{Ink: color, Bold: true})
	}
}

// arrow returns the pixels at both ends of a push's arrow. It leaves the particle's body, and is as long as it is strong.
func (v *View) arrow(from, push particle.Vector) (start, tip image.Point) {
	length := max(v.bodyRadius()*arrowLength*min(push.Length(), longestPush), 2*v.unit)
	start = v.pixelAt(from.Add(push.Scale(0.9 * v.bodyRadius() / push.Length())))
	// The shaft is rounded by itself, so that equal pushes have equal arrows.
	shaft := push.Scale(length / v.unit / push.Length())
	return start, start.Add(image.Pt(int(math.Round(shaft.X)), int(math.Round(shaft.Y))))
}

func (v *View) drawArrow(c *term.Canvas, from, push particle.Vector, color palette.Color) {
	if scene.Negligible(push) {
		return
	}
	for pixel := range engine.Line(v.arrow(from, push)) {
		v.write(c, pixel, scene.Arrow(push), term.Pen{Ink: color, Bold: true})
	}
}

// drawNumberedArrow adds the size of the push. Those of opposite pushes go on opposite sides, so that they never meet.
func (v *View) drawNumberedArrow(c *term.Canvas, from, push particle.Vector, color palette.Color) {
	if scene.Negligible(push) {
		return
	}
	v.drawArrow(c, from, push, color)
	_, tip := v.arrow(from, push)
	label := tip.Add(image.Pt(-1, 4))
	if push.Y < 0 || push.Y == 0 && push.X > 0 {
		label = tip.Add(image.Pt(-1, -4))
	}
	for x, r := range fmt.Sprintf("%.2f", push.Length()) {
		v.write(c, label.Add(image.Pt(x, 0)), r, term.Pen{Ink: color, Bold: true})
	}
}
