package lesson

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// ColumnName returns the letter of a column, or "" outside A to Z.
func ColumnName(x int) string {
	if x < 0 || x >= 26 {
		return ""
	}
	return string(rune('A' + x))
}

// Name returns what a square is called: D4 on a small board, as in a spreadsheet, and x,y elsewhere.
func Name(space engine.Space, p engine.Point) string {
	if !Lettered(space) || !p.In(space.Rect()) {
		return fmt.Sprintf("%d,%d", p.X, p.Y)
	}
	return ColumnName(p.X) + strconv.Itoa(p.Y+1)
}

// Lettered reports whether a board is small enough for letters to name its columns.
func Lettered(space engine.Space) bool {
	return space.Bounded() && space.Size.X <= 26 && space.Size.Y < 100
}

// Square is a place in a lesson file, written D4 or 3,3.
type Square struct{ at engine.Point }

var squareSyntax = regexp.MustCompile(`^([A-Z])([1-9]\d?)$`)

// ParseSquare reads D4 or 3,3.
func ParseSquare(name string) (engine.Point, error) {
	if match := squareSyntax.FindStringSubmatch(strings.ToUpper(name)); match != nil {
		row, err := strconv.Atoi(match[2])
		return engine.Pt(int(match[1][0]-'A'), row-1), err
	}
	if p, err := patterns.ParsePoint(name); err == nil {
		return p, nil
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

// UnmarshalText reads C3:G7.
func (b *Block) UnmarshalText(corners []byte) error {
	for corner := range strings.SplitSeq(string(corners), ":") {
		var s Square
		if err := s.UnmarshalText([]byte(corner)); err != nil {
			return err
		}
		b.rect = b.rect.Union(engine.Square(s.at))
	}
	return nil
}

// SpaceName describes a world's size and edge.
func SpaceName(space engine.Space) Phrase {
	if !space.Bounded() {
		return text.EdgeNames[space.Edge]
	}
	return text.SizeAndEdge.With(space.Size.X, space.Size.Y, text.EdgeNames[space.Edge])
}
