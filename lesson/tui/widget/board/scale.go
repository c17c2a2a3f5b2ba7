package board

import (
	"image"

	"lifelesson/lesson/scene"
)

// Scale is how large squares are drawn. Larger values are larger.
// From Tiles up it is the columns from one square to the next.
type Scale int

// Some scales by name. Each step below Thirds halves the size.
const (
	Thirds  Scale = 0  // three squares to a character
	Halves  Scale = 1  // two squares to a character
	Tiles   Scale = 2  // room for a count with one sign
	Badges  Scale = 3  // room for a count with both signs
	Spaced  Scale = 4  // gaps between squares; from here on, only even scales
	Digits  Scale = 8  // large digits
	Largest Scale = 20 // larger than this helps nobody

	Smallest = Scale(scene.FarthestZoom)
)

// ScaleOf returns the scale of a zoom. They have the same steps, and up to Spaced the same numbers.
func ScaleOf(zoom scene.Zoom) Scale {
	if past := Scale(zoom) - Spaced; past > 0 {
		return Spaced + 2*past
	}
	return Scale(zoom)
}

// Smaller returns the next scale down.
func (s Scale) Smaller() Scale {
	if s > Spaced {
		return s - 2
	}
	return s - 1
}

// Between lists the scales from large down to small.
func Between(large, small Scale) []Scale {
	var scales []Scale
	for s := large; s >= small; s = s.Smaller() {
		scales = append(scales, s)
	}
	return scales
}

// pitch returns how many characters a block of squares takes, and how many squares that block has.
func (s Scale) pitch() (characters, squares image.Point) {
	one := image.Pt(1, 1)
	switch {
	case s >= Tiles:
		return image.Pt(int(s), int(s)/2), one
	case s == Thirds:
		return one, image.Pt(1, 3)
	}
	return one, image.Pt(s.squaresPerDot(), 2*s.squaresPerDot())
}

// squaresPerDot returns how many squares, each way, share one dot.
func (s Scale) squaresPerDot() int { return scene.Zoom(s).SquaresPerDot() }

// Extent returns the characters that some squares take, without labels.
func (s Scale) Extent(squares image.Point) image.Point {
	characters, per := s.pitch()
	blocks := image.Pt((squares.X+per.X-1)/per.X, (squares.Y+per.Y-1)/per.Y)
	return image.Pt(blocks.X*characters.X, blocks.Y*characters.Y)
}

// Holds returns the squares that fit in some characters, without labels.
func (s Scale) Holds(characters image.Point) image.Point {
	per, squares := s.pitch()
	return image.Pt(characters.X/per.X*squares.X, characters.Y/per.Y*squares.Y)
}

// Margin returns the room that a board needs to the left of its squares and above them, for labels or for an outline.
func (s Scale) Margin(lettered bool) image.Point {
	switch {
	case lettered && s > Tiles:
		return image.Pt(3, 1)
	case lettered && s == Tiles:
		return image.Pt(2, 1)
	case s >= Spaced:
		return image.Pt(1, 1)
	}
	return image.Point{}
}
