// Package handout makes what leaves the screen: pictures for slides, and worksheets for paper.
package handout

import (
	"cmp"
	"context"
	"image/png"
	"io"
	"path/filepath"
	"strings"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// Limits on a picture.
const (
	MaxSteps      = 10_000 // in a GIF
	MaxSpeed      = 50     // browsers slow down any GIF that asks for more
	MaxCell       = 1000   // pixels
	maxSide       = 8192   // pixels
	maxFilmPixels = 4_000_000_000
	maxSVGCells   = 500_000
)

// Picture is a board to save. Only Board is required.
type Picture struct {
	Board   scene.Board      // its Region and Counts say what is shown; its World is never changed
	Palette *palette.Palette // nil is palette.Light
	Title   string           // the name that an SVG gives to screen readers
	Cell    int              // pixels to a square; 0 suits a slide

	Steps  int      // how many generations a GIF shows after the first
	Speed  int      // generations a second in a GIF; 0 picks a pace that can be followed
	Repeat Repeater // runs the frames of a GIF, and may show progress
}

// Repeater calls work until it has done total units, has no more to do, or fails.
type Repeater func(ctx context.Context, total int, work func(units int) (more bool, err error)) error

var encoders = map[string]func(context.Context, io.Writer, Picture) error{".svg": encodeSVG, ".png": encodePNG, ".gif": encodeGIF}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// IsPicture reports whether path has the extension of a picture.
func IsPicture(path string) bool { return encoders[extension(path)] != nil }

// IsAnimation reports whether path has the extension of a picture that moves.
func IsAnimation(path string) bool { return extension(path) == ".gif" }

// SavePicture writes p to path, in the format of its extension. If it fails or ctx ends, the old file stays whole.
func SavePicture(ctx context.Context, path string, p Picture) error {
	if !IsPicture(path) {
		return text.BadExtension.With(path, ".svg, .png, .gif").Err()
	}
	if err := p.Check(path); err != nil {
		return phrase.About(phrase.Plain(path), err)
	}
	return files.Disk{}.Replace(path, func(out io.Writer) error { return encoders[extension(path)](ctx, out, p) })
}

// SaveBoard saves a board of a scene as a picture, in the colors of a theme. A GIF shows all that the board goes on to do.
func SaveBoard(ctx context.Context, path string, board scene.Board, title string, theme scene.Theme) error {
	picture := Picture{Board: board, Palette: theme.Palette(), Title: title}
	if IsAnimation(path) {
		picture.Steps = StoryLength(board.World)
	}
	return SavePicture(ctx, path, picture)
}

// Check returns the limit that saving p to path would break, if any. It draws nothing.
func (p Picture) Check(path string) error {
	l, squares := p.layout(), p.Board.Region.Size()
	if p.Board.Counts >= scene.LiveCounts && l.cell < countedCell {
		return text.CellTooSmall.With(countedCell).Err()
	}
	// The first test keeps the second from overflowing.
	if max(squares.X, squares.Y, l.cell) > maxSide || max(l.size().X, l.size().Y) > maxSide {
		return text.PictureTooLarge.With(phrase.Number(squares.X), phrase.Number(squares.Y), phrase.Number(l.cell), phrase.Number(maxSide)).Err()
	}
	switch extension(path) {
	case ".gif":
		if most := min(MaxSteps, maxFilmPixels/(l.size().X*l.size().Y)); p.Steps > most {
			return text.FilmTooLong.With(phrase.Number(most)).Err()
		}
	case ".svg":
		if p.shownCells() > maxSVGCells {
			return text.SVGTooFull.With(phrase.Number(maxSVGCells)).Err()
		}
	}
	return nil
}

func (p Picture) shownCells() (n int) {
	for strip := range p.Board.World.Within(p.Board.Region) {
		for range strip.Cells() {
			n++
		}
	}
	return n
}

func (p Picture) layout() layout {
	// With its labels, a board of this many pixels fills most of a 1920x1080 slide.
	const width, height, largest = 1600, 880, 96
	squares, smallest := p.Board.Region.Size(), 1
	if p.Board.Counts >= scene.LiveCounts {
		smallest = countedCell
	}
	fits := max(smallest, min(largest, width/max(squares.X, 1), height/max(squares.Y, 1)))
	return layout{Board: p.Board, colors: cmp.Or(p.Palette, &palette.Light), cell: cmp.Or(p.Cell, fits)}
}

func encodePNG(_ context.Context, out io.Writer, p Picture) error {
	l := p.layout()
	r := newRaster(l.size(), l.colors)
	l.draw(r)
	return png.Encode(out, r.Paletted)
}
