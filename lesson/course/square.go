package course

import (
	"regexp"
	"strconv"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// Square is a place in a lesson file, written D4 or 3,3.
type Square struct{ at engine.Point }

var squareSyntax = regexp.MustCompile(`^([A-Z])([1-9]\d?)$`)

// ParseSquare reads D4 or 3,3.
func ParseSquare(name string) (engine.Point, error) {
	if match := squareSyntax.FindStringSubmatch(strings.ToUpper(name)); match != nil {
		column := int(match[1][0] - 'A')
		row, err := strconv.Atoi(match[2])
		return engine.Pt(column, row-1), err
	}
	if square, err := patterns.ParsePoint(name); err == nil {
		return square, nil
	}
	return engine.Point{}, text.BadSquare.With(name).Err()
}

// UnmarshalText reads a square.
func (s *Square) UnmarshalText(name []byte) (err error) {
	s.at, err = ParseSquare(string(name))
	return err
}

// Block is a block of squares in a lesson file, written by its corners: C3:G7.
type Block struct{ rect engine.Rect }

// UnmarshalText reads a block.
func (b *Block) UnmarshalText(corners []byte) error {
	for name := range strings.SplitSeq(string(corners), ":") {
		corner, err := ParseSquare(name)
		if err != nil {
			return err
		}
		b.rect = b.rect.Union(engine.Square(corner))
	}
	return nil
}
