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

// drawCloseUp draws in layers: everyone's reach, the zones that are too close, the bodies, and the arrows.
func (v *View) drawCloseUp(c *term.Canvas) {
	layers := []func(particle.Particle){
		func(p particle.Particle) { v.drawZone(c, p.At, particle.Reach, palette.Empty) },
		func(p particle.Particle) { v.drawZone(c, p.At, particle.Near, palette.Faint) },
		func(p particle.Particle) { v.drawRing(c, p.At, particle.Reach, palette.Particles[p.Color]) },
		func(p particle.Particle) { v.drawBody(c, p) },
	}
	for _, layer := range layers {
		for i := range v.Field.World.Len() {
			layer(v.Field.World.Particle(i))
		}
	}
	for _, followed := range v.Field.Followed {
		if len(followed.Pushes) > 1 { // a lone push is its own sum
			for _, push := range followed.Pushes {
				v.drawNumberedArrow(c, followed.Particle.At, push.Force, palette.Particles[push.Color])
			}
		}
		v.drawNumberedArrow(c, followed.Particle.At, followed.Sum, palette.Ink)
	}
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
	v.drawRing(c, p.At, particle.Near, color) // in place of the zone that is too close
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
	along := func(distance float64) image.Point { return v.pixelAt(from.Add(push.Scale(distance / push.Length()))) }
	length := max(v.bodyRadius()*arrowLength*min(push.Length(), longestPush), 2*v.unit)
	return along(v.bodyRadius() * 0.9), along(v.bodyRadius() + length)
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
	for x, r := range fmt.Sprintf("%.1f", push.Length()) {
		v.write(c, label.Add(image.Pt(x, 0)), r, term.Pen{Ink: color, Bold: true})
	}
}
