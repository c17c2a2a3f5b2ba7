// Package handout makes what leaves the screen: pictures for slides, and worksheets for paper.
package handout

import (
	"cmp"
	"context"
	"image"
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
	MaxSteps     = 10_000        // in a GIF
	MaxSpeed     = 50            // browsers slow down any GIF that asks for more
	MaxCell      = 1000          // pixels
	maxSide      = 8192          // pixels
	maxGIFPixels = 4_000_000_000 // over all its frames
	maxSVGCells  = 500_000
)

// The default scale, in pixels. With its labels, a board of this size fills most of a 1920x1080 slide.
const (
	slideBoardWidth  = 1600
	slideBoardHeight = 880
	maxDefaultCell   = 96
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

	// arrange is nil for a bare board. As a function, it keeps slides out of a program that makes none.
	arrange func(Picture) drawing
}

// Repeater calls work until it has done total units, has no more to do, or fails.
type Repeater func(ctx context.Context, total int, work func(units int) (more bool, err error)) error

// PictureExtensions lists the formats, for a message.
const PictureExtensions = ".svg, .png, .gif"

var encoders = map[string]func(context.Context, io.Writer, Picture) error{
	".svg": encodeSVG,
	".png": encodePNG,
	".gif": encodeGIF,
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// IsPicture reports whether path has the extension of a picture.
func IsPicture(path string) bool { return encoders[extension(path)] != nil }

// IsAnimation reports whether path has the extension of a picture that moves.
func IsAnimation(path string) bool { return extension(path) == ".gif" }

// SavePicture writes p to path, in the format of its extension. If it fails or ctx ends, the old file stays whole.
func SavePicture(ctx context.Context, fsys files.FS, path string, p Picture) error {
	encode, ok := encoders[extension(path)]
	if !ok {
		return text.BadExtension.With(path, PictureExtensions).Err()
	}
	if err := p.Check(path); err != nil {
		return phrase.About(phrase.Plain(path), err)
	}
	return fsys.Replace(path, func(out io.Writer) error { return encode(ctx, out, p) })
}

// SaveBoard saves a board of a scene as a picture, in the colors of a theme. It leaves out the cursor, the selection,
// a stamp's preview and the tint of a run. A GIF shows all that the board goes on to do, and so has no marks.
func SaveBoard(ctx context.Context, fsys files.FS, path string, board scene.Board, title string, theme scene.Theme) error {
	picture := Picture{Board: board, Palette: theme.Palette(), Title: title}
	if IsAnimation(path) {
		picture.Steps = DefaultSteps(board.World)
	}
	return SavePicture(ctx, fsys, path, picture)
}

// Check returns the limit that saving p to path would break, if any. It draws nothing.
func (p Picture) Check(path string) error {
	d := p.drawing()
	l := d.layouts()[0]
	size := d.extent()
	if p.showsCounts() && l.cell < minCellForSymbols {
		return text.CellTooSmall.With(minCellForSymbols).Err()
	}
	// The size alone is not enough to test, because it may have overflowed.
	squares := p.Board.Region.Size()
	if max(squares.X, squares.Y, l.cell, size.X, size.Y) > maxSide {
		columns := phrase.Number(squares.X)
		rows := phrase.Number(squares.Y)
		return text.PictureTooLarge.With(columns, rows, phrase.Number(l.cell), phrase.Number(maxSide)).Err()
	}
	switch extension(path) {
	case ".gif":
		most := min(MaxSteps, maxGIFPixels/(size.X*size.Y))
		if p.Steps > most {
			return text.GIFTooLong.With(phrase.Number(most)).Err()
		}
	case ".svg":
		if shownCells(d) > maxSVGCells {
			return text.SVGTooFull.With(phrase.Number(maxSVGCells)).Err()
		}
		return nil // its viewer draws the letters
	}
	return checkLetters(d.words())
}

func (p Picture) showsCounts() bool { return p.Board.Counts >= scene.LiveCounts }

func shownCells(d drawing) int {
	cells := 0
	for _, l := range d.layouts() {
		for strip := range l.board.World.Within(l.board.Region) {
			for range strip.Cells() {
				cells++
			}
		}
	}
	return cells
}

func (p Picture) colors() *palette.Palette { return cmp.Or(p.Palette, &palette.Light) }

func (p Picture) drawing() drawing {
	if p.arrange != nil {
		return p.arrange(p)
	}
	return p.layout()
}

// layout returns the bare board.
func (p Picture) layout() *layout {
	room := image.Pt(slideBoardWidth, slideBoardHeight)
	return newLayout(p.Board, p.colors(), cmp.Or(p.Cell, p.cellFor(room, image.Point{})))
}

// cellFor returns the pixels to a square that fit the board and some spare squares into a room, or the fewest that hold
// its counts.
func (p Picture) cellFor(room, spare image.Point) int {
	squares := p.Board.Region.Size().Add(spare)
	fits := min(maxDefaultCell, room.X/max(squares.X, 1), room.Y/max(squares.Y, 1))
	if p.showsCounts() {
		return max(fits, minCellForSymbols)
	}
	return max(fits, 1)
}
