// Package field draws particles: a crowd as pixels, or a few close up with their rings and pushes.
package field

import (
	"image"
	"math"
	"slices"
	"unicode"

	"lifelesson/engine"
	"lifelesson/engine/particle"
	"lifelesson/lesson"
	"lifelesson/lesson/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/canvas"
)

// CrowdUnit is the world's units to a pixel at which a crowd reads best.
const CrowdUnit = 4

// View is a field on some characters.
type View struct {
	lesson.Field
	Area image.Rectangle

	unit   float64         // world units to a pixel
	origin particle.Vector // the place at the top left
}

// In shows a field as large as fits an area, in its middle.
func In(field lesson.Field, area image.Rectangle) View {
	v, size, pixels := View{Field: field, Area: area}, field.World.Size(), image.Pt(max(area.Dx(), 1), 2*max(area.Dy(), 1))
	if field.Span > 0 {
		v.unit = field.Span / float64(min(pixels.X, pixels.Y))
		v.origin = particle.Vector{X: (size.X - v.unit*float64(pixels.X)) / 2, Y: (size.Y - v.unit*float64(pixels.Y)) / 2}
		return v
	}
	v.unit = max(size.X/float64(pixels.X), size.Y/float64(pixels.Y))
	used := image.Pt(int(math.Round(size.X/v.unit)), int(math.Round(size.Y/v.unit/2)))
	v.Area = image.Rectangle{Max: used}.Add(area.Min).Add(area.Size().Sub(used).Div(2))
	return v
}

// PlaceAt returns the place in the world under the middle of a character.
func (v View) PlaceAt(p image.Point) particle.Vector {
	p = p.Sub(v.Area.Min)
	return particle.Vector{X: v.origin.X + (float64(p.X)+0.5)*v.unit, Y: v.origin.Y + float64(2*p.Y+1)*v.unit}
}

// pixelAt returns the pixel of a place, from the top left of the view.
func (v View) pixelAt(at particle.Vector) image.Point {
	return image.Pt(int(math.Floor((at.X-v.origin.X)/v.unit)), int(math.Floor((at.Y-v.origin.Y)/v.unit)))
}

// write puts a character at a pixel, if that is in view.
func (v View) write(c *canvas.Canvas, pixel image.Point, r rune, pen canvas.Pen) {
	if at := v.Area.Min.Add(image.Pt(pixel.X, pixel.Y>>1)); at.In(v.Area) {
		c.Rune(at, r, pen)
	}
}

// Letter returns what stands for a color where there is none.
func Letter(color int) rune { return unicode.ToUpper(rune(text.ColorNames[color].EN[0])) }

func lettered(c *canvas.Canvas) bool { return !c.Theme.Color || c.Theme.ASCII }

// Draw puts the view on a canvas.
func (v View) Draw(c *canvas.Canvas) {
	if c.Fill(v.Area, palette.EmptyAlt); v.Span > 0 {
		v.drawClose(c)
		return
	}
	v.drawCrowd(c)
	for _, i := range v.Followed {
		at := v.World.Particle(i).At
		v.drawRing(c, at, particle.Reach, palette.Ink)
		_, sum := lesson.Pulls(v.World, i)
		v.drawArrow(c, at, sum, palette.Ink, false)
		v.write(c, v.pixelAt(at), '@', canvas.Pen{Ink: palette.OnAccent, Paper: palette.Accent, Bold: true, Reverse: true})
	}
}

// drawCrowd gives each pixel, or with letters each character, the color that most of its particles have.
func (v View) drawCrowd(c *canvas.Canvas) {
	rows, shift := 2*v.Area.Dy(), 0
	if lettered(c) {
		rows, shift = v.Area.Dy(), 1
	}
	grid := image.Rect(0, 0, v.Area.Dx(), rows)
	if grid.Empty() {
		return
	}
	votes := make([][particle.MaxColors]uint16, grid.Dx()*rows)
	for i := range v.World.Len() {
		p := v.World.Particle(i)
		pixel := v.pixelAt(p.At)
		pixel = lesson.Clamp(image.Pt(pixel.X, pixel.Y>>shift), grid)
		votes[pixel.Y*grid.Dx()+pixel.X][p.Color]++
	}
	for pixel := range engine.Squares(grid) {
		tally := votes[pixel.Y*grid.Dx()+pixel.X]
		if tally == [particle.MaxColors]uint16{} {
			continue
		}
		if color := slices.Index(tally[:], slices.Max(tally[:])); shift == 1 {
			c.Rune(v.Area.Min.Add(pixel), Letter(color), canvas.Pen{Ink: palette.Particle(color)})
		} else {
			c.Paint(engine.Square(pixel.Add(image.Pt(v.Area.Min.X, 2*v.Area.Min.Y))), palette.Particle(color))
		}
	}
}
