package picture

import (
	"image"
	"strconv"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
)

// symbolOf draws what is written on a square with a side of some pixels. Only counts need a font.
func symbolOf(look scene.Look, pixels int) []Shape {
	side := float64(pixels)
	middle := side / 2
	if look.Differs && look.Symbol == scene.EchoSymbol { // the two would make a blot
		look.Symbol = scene.NoSymbol
	}
	var shapes []Shape
	switch look.Symbol {
	case scene.NoSymbol:
	case scene.CountSymbol:
		shapes = badgeOf(look, side)
	case scene.StripesSymbol:
		stripes := lineIn(side, 0, 0.5, 0.5, 0) + lineIn(side, 0, 1, 1, 0) + lineIn(side, 0.5, 1, 1, 0.5)
		shapes = []Shape{outlined(look.Ink, side/28, stripes)}
	case scene.CheckSymbol:
		shapes = []Shape{outlined(look.Ink, side/9, lineIn(side, 0.26, 0.52, 0.44, 0.7, 0.75, 0.32))}
	case scene.OriginalSymbol:
		shapes = []Shape{written(look.Ink, "@", middle, middle, 0.6*side)}
	case scene.EchoSymbol:
		shapes = []Shape{outlined(look.Ink, side/13, circle(middle, middle, 0.24*side))}
	case scene.PreviewSymbol:
		shapes = []Shape{filled(look.Ink, circle(middle, middle, 0.2*side))}
	case scene.DotSymbol:
		shapes = []Shape{filled(look.Ink, circle(middle, middle, 0.06*side))}
	case scene.ShareSymbol:
		shapes = []Shape{filled(look.Ink, circle(middle, middle, middle*float64(look.Share)/scene.FullShare))}
	case scene.ArrowSymbol:
		dx := 0.2 * float64(look.Heading.X)
		dy := 0.2 * float64(look.Heading.Y)
		arrow := lineIn(side, 0.5-dx, 0.5-dy, 0.5+dx, 0.5+dy) + lineIn(side, 0.5-dx/2, 0.5+dy, 0.5+dx, 0.5+dy, 0.5+dx, 0.5-dy/2)
		shapes = []Shape{outlined(look.Ink, side/14, arrow)}
	}
	if look.Differs {
		shapes = append(shapes, differenceMark(look, pixels)...)
	}
	return shapes
}

// lineIn returns a line through some points that are given as parts of a square's side.
func lineIn(side float64, parts ...float64) Path {
	for i := range parts {
		parts[i] *= side
	}
	return Polyline(parts...)
}

// badgeOf draws a count, with its signs a little smaller beside it.
func badgeOf(look scene.Look, side float64) []Shape {
	before, after := look.Badge.Signs()
	middle := side / 2
	count := written(look.Ink, strconv.Itoa(look.Badge.Count), middle, middle, 0.6*side)
	sign := func(r rune, x float64) Shape { return written(look.Ink, string(r), x*side, middle, 0.42*side) }
	switch {
	case before == ' ':
		count.Size = side / 2
		return []Shape{count}
	case after == ' ':
		count.X = 0.64 * side
		return []Shape{sign(before, 0.28), count}
	}
	return []Shape{sign(before, 0.17), count, sign(after, 0.83)}
}

// differenceMark frames a square, and writes ≠ on it unless a count is there.
func differenceMark(look scene.Look, pixels int) []Shape {
	side := float64(pixels)
	shapes := []Shape{frame(palette.Differs, image.Rect(0, 0, pixels, pixels), pixels/12)}
	if look.Symbol == scene.CountSymbol {
		return shapes
	}
	ink := palette.Differs
	if look.Alive {
		ink = look.Ink
	}
	sign := lineIn(side, 0.28, 0.42, 0.72, 0.42) + lineIn(side, 0.28, 0.58, 0.72, 0.58) + lineIn(side, 0.6, 0.26, 0.4, 0.74)
	return append(shapes, outlined(ink, side/14, sign))
}
