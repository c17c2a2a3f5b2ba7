package board

import (
	"image"
	"slices"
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

	Smallest Scale = -42 // the whole range of coordinates in a few characters
)

// Larger returns the next scale up.
func (s Scale) Larger() Scale {
	if s >= Spaced {
		return min(s+2, Largest)
	}
	return s + 1
}

// Smaller returns the next scale down.
func (s Scale) Smaller() Scale {
	if s > Spaced {
		return s - 2
	}
	return max(s-1, Smallest)
}

// Between lists the scales from large down to small.
func Between(large, small Scale) (scales []Scale) {
	for s := small; s < large; s = s.Larger() {
		scales = append(scales, s)
	}
	scales = append(scales, large)
	slices.Reverse(scales)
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
	return one, image.Pt(s.Shrink(), 2*s.Shrink())
}

// Shrink returns how many squares, each way, share one dot.
func (s Scale) Shrink() int { return 1 << max(0, -s) }

// Extent returns the characters that some squares take, without labels.
func (s Scale) Extent(squares image.Point) image.Point {
	characters, per := s.pitch()
	return image.Pt((squares.X+per.X-1)/per.X*characters.X, (squares.Y+per.Y-1)/per.Y*characters.Y)
}

// Holds returns the squares that fit in some characters, without labels.
func (s Scale) Holds(characters image.Point) image.Point {
	per, squares := s.pitch()
	return image.Pt(characters.X/per.X*squares.X, characters.Y/per.Y*squares.Y)
}
