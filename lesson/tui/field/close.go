package field

import (
	"fmt"
	"image"
	"math"

	"lifelesson/engine"
	"lifelesson/engine/particle"
	"lifelesson/lesson"
	"lifelesson/lesson/palette"
	"lifelesson/lesson/tui/canvas"
)

// The size of arrows.
const (
	arrowLength = 2.2 // for a push of 1, in radii of a body
	longestPush = 2.5
)

func (v View) drawClose(c *canvas.Canvas) {
	// Each layer goes over the one before: everyone's reach, the zones that are too close, the bodies, the arrows.
	for _, layer := range []func(particle.Particle){
		func(p particle.Particle) { v.drawDisc(c, p.At, particle.Reach, palette.Empty) },
		func(p particle.Particle) { v.drawDisc(c, p.At, particle.Near, palette.Faint) },
		func(p particle.Particle) { v.drawRing(c, p.At, particle.Reach, palette.Particle(p.Color)) },
		func(p particle.Particle) {
			if lettered(c) {
				v.drawRing(c, p.At, particle.Near, palette.Particle(p.Color))
			}
			v.drawDisc(c, p.At, v.bodyRadius(), palette.Particle(p.Color))
		},
	} {
		for i := range v.World.Len() {
			layer(v.World.Particle(i))
		}
	}
	for _, i := range v.Followed {
		at := v.World.Particle(i).At
		pulls, sum := lesson.Pulls(v.World, i)
		for _, pull := range pulls {
			if len(pulls) > 1 {
				v.drawArrow(c, at, pull.Vector, palette.Particle(pull.Color), true)
			}
		}
		v.drawArrow(c, at, sum, palette.Ink, true)
	}
}

func (v View) bodyRadius() float64 { return max(v.Span/24, 1.9*v.unit) }

// drawDisc paints a disc. Where particles are letters, it draws only their bodies.
func (v View) drawDisc(c *canvas.Canvas, at particle.Vector, radius float64, color palette.Color) {
	center, pixels := v.pixelAt(at), image.Rect(0, 0, v.Area.Dx(), 2*v.Area.Dy())
	for pixel := range engine.Squares(engine.Square(center).Inset(-int(radius/v.unit) - 2).Intersect(pixels)) {
		// Centered on a whole character, so that arrows leave from its middle.
		switch {
		case math.Hypot(float64(pixel.X-center.X), float64(pixel.Y-center.Y&^1)-0.5) > radius/v.unit:
		case !lettered(c):
			c.Paint(engine.Square(pixel.Add(image.Pt(v.Area.Min.X, 2*v.Area.Min.Y))), color)
		case color >= palette.Particle0:
			v.write(c, pixel, Letter(int(color-palette.Particle0)), canvas.Pen{Ink: color, Bold: true})
		}
	}
}

func (v View) drawRing(c *canvas.Canvas, center particle.Vector, radius float64, color palette.Color) {
	dots := max(8, int(3*radius/v.unit))
	for i := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(dots))
		v.write(c, v.pixelAt(particle.Vector{X: center.X + radius*cos, Y: center.Y + radius*sin}), '·', canvas.Pen{Ink: color, Bold: true})
	}
}

// drawArrow draws a push outward from a particle, as long as it is strong.
func (v View) drawArrow(c *canvas.Canvas, from, push particle.Vector, color palette.Color, numbered bool) {
	size := push.Length()
	if lesson.Arrow(push) == '·' {
		return
	}
	along := func(distance float64) image.Point {
		return v.pixelAt(from.Add(push.Scale(distance / size)))
	}
	start, tip := along(v.bodyRadius()*0.9), along(v.bodyRadius()+max(v.bodyRadius()*arrowLength*min(size, longestPush), 2*v.unit))
	pen := canvas.Pen{Ink: color, Bold: true}
	for pixel := range engine.Line(start, tip) {
		v.write(c, pixel, lesson.Arrow(push), pen)
	}
	if numbered {
		label := tip.Add(image.Pt(-1, 4))
		if push.Y < 0 || push.Y == 0 && push.X > 0 {
			label.Y -= 8
		}
		for x, r := range fmt.Sprintf("%.1f", size) {
			v.write(c, label.Add(image.Pt(x, 0)), r, pen)
		}
	}
}
