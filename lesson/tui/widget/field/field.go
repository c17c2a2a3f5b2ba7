// Package field draws particles: a crowd as pixels, or a few close up with their rings and pushes.
package field

import (
	"image"
	"math"
	"slices"

	"lifelesson/engine"
	"lifelesson/engine/particle"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/term"
)

// crowdUnit is the world's units to a pixel at which a crowd reads best.
const crowdUnit = 4

// WorldFor returns the size of the world whose crowd just fills some characters.
func WorldFor(characters image.Point) particle.Vector {
	return particle.Vector{X: float64(characters.X), Y: float64(2 * characters.Y)}.Scale(crowdUnit)
}

// View is a field on some characters.
type View struct {
	Field scene.Field
	Area  image.Rectangle

	unit   float64         // world units to a pixel
	origin particle.Vector // the place at the top left
}

// Fitted shows a field in the middle of an area, as large as fits.
func Fitted(field scene.Field, area image.Rectangle) *View {
	v := &View{Field: field, Area: area}
	size := field.World.Size()
	pixels := particle.Vector{X: float64(max(area.Dx(), 1)), Y: float64(2 * max(area.Dy(), 1))}
	if field.Span > 0 {
		v.unit = field.Span / min(pixels.X, pixels.Y)
		v.origin = size.Sub(pixels.Scale(v.unit)).Scale(0.5)
		return v
	}
	v.unit = max(size.X/pixels.X, size.Y/pixels.Y)
	used := image.Pt(int(math.Round(size.X/v.unit)), int(math.Round(size.Y/v.unit/2)))
	v.Area = image.Rectangle{Max: used}.Add(area.Min).Add(area.Size().Sub(used).Div(2))
	return v
}

// PlaceAt returns the place in the world under the middle of a character.
func (v *View) PlaceAt(p image.Point) particle.Vector {
	p = p.Sub(v.Area.Min)
	pixel := particle.Vector{X: float64(p.X) + 0.5, Y: float64(2*p.Y + 1)}
	return v.origin.Add(pixel.Scale(v.unit))
}

// pixelAt returns the pixel of a place, from the top left of the view.
func (v *View) pixelAt(place particle.Vector) image.Point {
	offset := place.Sub(v.origin)
	return image.Pt(int(math.Floor(offset.X/v.unit)), int(math.Floor(offset.Y/v.unit)))
}

// write puts a character at a pixel, if that is in view.
func (v *View) write(c *term.Canvas, pixel image.Point, r rune, pen term.Pen) {
	if at := v.Area.Min.Add(image.Pt(pixel.X, pixel.Y>>1)); at.In(v.Area) {
		c.Rune(at, r, pen)
	}
}

// paint colors a pixel that is in view.
func (v *View) paint(c *term.Canvas, pixel image.Point, color palette.Color) {
	c.Paint(engine.Square(pixel.Add(image.Pt(v.Area.Min.X, 2*v.Area.Min.Y))), color)
}

// lettered reports whether particles must be drawn as letters.
func lettered(c *term.Canvas) bool { return !c.Theme.Color || c.Theme.ASCII }

// Draw puts the view on a canvas.
func (v *View) Draw(c *term.Canvas) {
	c.Fill(v.Area, palette.EmptyAlt)
	if v.Field.Span > 0 {
		v.drawCloseUp(c)
		return
	}
	v.drawCrowd(c)
	for _, followed := range v.Field.Followed {
		at := followed.Particle.At
		v.drawRing(c, at, particle.Reach, palette.Ink)
		v.drawArrow(c, at, followed.Sum, palette.Ink)
		v.write(c, v.pixelAt(at), '@', term.Pen{Ink: palette.OnAccent, Paper: palette.Accent, Bold: true, Reverse: true})
	}
}

// drawCrowd gives each pixel, or with letters each character, the color that most of its particles have.
func (v *View) drawCrowd(c *term.Canvas) {
	pixelsHigh := 1 // of one place in the grid
	if lettered(c) {
		pixelsHigh = 2
	}
	grid := image.Rect(0, 0, v.Area.Dx(), 2*v.Area.Dy()/pixelsHigh)
	if grid.Empty() {
		return
	}
	type colorCounts [particle.MaxColors]uint16
	counts := make([]colorCounts, grid.Dx()*grid.Dy())
	for i := range v.Field.World.Len() {
		p := v.Field.World.Particle(i)
		pixel := v.pixelAt(p.At)
		at := engine.Clamp(image.Pt(pixel.X, pixel.Y/pixelsHigh), grid)
		counts[at.Y*grid.Dx()+at.X][p.Color]++
	}
	for at := range engine.Squares(grid) {
		here := &counts[at.Y*grid.Dx()+at.X]
		if *here == (colorCounts{}) {
			continue
		}
		color := slices.Index(here[:], slices.Max(here[:]))
		if lettered(c) {
			c.Rune(v.Area.Min.Add(at), text.ColorLetters[color], term.Pen{Ink: palette.Particles[color]})
		} else {
			v.paint(c, at, palette.Particles[color])
		}
	}
}
