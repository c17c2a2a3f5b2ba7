package picture

import (
	"fmt"
	"image"
	"math"

	"lifelesson/engine/particle"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
)

// Sizes in a field, in the world's units or in radii of a body.
const (
	crowdRadius = 1.7
	arrowLength = 2.4 // for a push of 1
	longestPush = 2.5
)

// mostCrowdPixels bounds the work of a frame, since each pixel of a crowd is painted every time.
const mostCrowdPixels = 640_000

// Field is a field of particles at one size.
type Field struct {
	scene.Field

	Size   image.Point
	scale  float64         // pixels to a unit of the world
	origin particle.Vector // the place at the top left
}

// FittedField returns a field as large as fits in some pixels. A close-up fills them.
func FittedField(field scene.Field, room image.Point) *Field {
	f := &Field{Field: field, Size: room}
	world := field.World.Size()
	pixels := particle.Vector{X: float64(room.X), Y: float64(room.Y)}
	if field.Span > 0 {
		f.scale = min(pixels.X/1.35, pixels.Y) / field.Span // the particles stand in a row
		f.origin = world.Sub(pixels.Scale(1 / f.scale)).Scale(0.5)
		return f
	}
	f.scale = min(pixels.X/world.X, pixels.Y/world.Y)
	f.Size = image.Pt(max(int(world.X*f.scale), 1), max(int(world.Y*f.scale), 1))
	return f
}

// PlaceAt returns the place in the world at a pixel.
func (f *Field) PlaceAt(pixel image.Point) particle.Vector {
	return f.origin.Add(particle.Vector{X: float64(pixel.X), Y: float64(pixel.Y)}.Scale(1 / f.scale))
}

func (f *Field) pixelAt(place particle.Vector) particle.Vector {
	return place.Sub(f.origin).Scale(f.scale)
}

func (f *Field) circle(at particle.Vector, radius float64) Path {
	center := f.pixelAt(at)
	return circle(center.X, center.Y, radius*f.scale)
}

// Draw returns the field's picture.
// A large crowd's has fewer pixels than the field, and is to be stretched.
func (f *Field) Draw() *Picture {
	if pixels := f.Size.X * f.Size.Y; f.Span == 0 && pixels > mostCrowdPixels {
		shrunk := f.Size.Mul(int(1000 * math.Sqrt(mostCrowdPixels/float64(pixels)))).Div(1000)
		return FittedField(f.Field, shrunk).Draw()
	}
	p := &Picture{Width: f.Size.X, Height: f.Size.Y}
	if f.Span > 0 {
		f.drawCloseUp(p)
		return p
	}
	f.drawCrowd(p)
	for _, followed := range f.Followed {
		at := followed.Particle.At
		p.Shapes = append(p.Shapes, f.ring(palette.Ink, at), outlined(palette.Accent, f.scale, f.circle(at, 2*crowdRadius)))
		f.drawArrow(p, at, scene.PushArrow{Force: followed.Sum, Color: palette.Ink}, 3*crowdRadius)
	}
	return p
}

func (f *Field) drawCrowd(p *Picture) {
	p.Crowd = &Crowd{Ground: palette.EmptyAlt, Radius: max(crowdRadius*f.scale, 1)}
	p.Stamps = make([]byte, 0, 6*f.World.Len())
	for i := range f.World.Len() {
		one := f.World.Particle(i)
		at := f.pixelAt(one.At)
		p.stamp(image.Pt(int(at.X), int(at.Y)), int(palette.Particles[one.Color]))
	}
}

// ring returns the dotted line around a particle's reach.
func (f *Field) ring(color palette.Color, at particle.Vector) Shape {
	ring := outlined(color, 0.45*f.scale, f.circle(at, particle.Reach))
	ring.Dash = 1.5 * f.scale
	return ring
}

// drawCloseUp draws in layers: the reaches, the zones that are too close, the bodies, and the arrows.
func (f *Field) drawCloseUp(p *Picture) {
	all, feeling, crowded := f.Rings()
	radius := f.Span / 24
	p.Shapes = []Shape{filled(palette.EmptyAlt, rectangle(image.Rectangle{Max: f.Size}))}
	for _, one := range feeling {
		p.Shapes = append(p.Shapes, filled(palette.Empty, f.circle(one.At, particle.Reach)))
	}
	for _, one := range crowded {
		p.Shapes = append(p.Shapes, filled(palette.Faint, f.circle(one.At, particle.Near)))
	}
	for _, one := range feeling {
		p.Shapes = append(p.Shapes, f.ring(palette.Particles[one.Color], one.At))
	}
	for _, one := range all {
		at := f.pixelAt(one.At)
		letter := written(palette.Paper, string(text.ColorLetters[one.Color]), at.X, at.Y, 1.2*radius*f.scale)
		p.Shapes = append(p.Shapes, filled(palette.Particles[one.Color], f.circle(one.At, radius)), letter)
	}
	for _, followed := range f.Followed {
		for _, arrow := range followed.Arrows() {
			f.drawArrow(p, followed.Particle.At, arrow, radius)
		}
	}
}

// drawArrow draws a push that leaves a body of some radius, as long as it is strong.
func (f *Field) drawArrow(p *Picture, body particle.Vector, arrow scene.PushArrow, radius float64) {
	if scene.Negligible(arrow.Force) {
		return
	}
	strength := arrow.Force.Length()
	along := arrow.Force.Scale(radius * f.scale / strength) // one radius long, in pixels
	across := particle.Vector{X: along.Y, Y: -along.X}
	start := f.pixelAt(body).Add(along.Scale(1.15))
	if arrow.Lane > 0 {
		side := math.Copysign(1, across.X+across.Y) // the same for opposite pushes
		start = start.Add(across.Scale(side * (0.6 + 0.9*float64(arrow.Lane))))
	}
	tip := start.Add(along.Scale(max(arrowLength*min(strength, longestPush), 0.5)))
	left := tip.Add(across.Sub(along).Scale(0.38))
	right := tip.Sub(across.Add(along).Scale(0.38))
	path := Polyline(start.X, start.Y, tip.X, tip.Y) + Polyline(left.X, left.Y, tip.X, tip.Y, right.X, right.Y)
	p.Shapes = append(p.Shapes, outlined(arrow.Color, along.Length()/5, path))
	if arrow.Numbered { // opposite pushes have theirs on opposite sides, so that they never meet
		at := tip.Add(across.Scale(1.6))
		p.Shapes = append(p.Shapes, written(arrow.Color, fmt.Sprintf("%.2f", strength), at.X, at.Y, along.Length()))
	}
}
