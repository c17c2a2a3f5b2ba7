package handout

import (
	"math"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/patterns/phrase"
)

// Lengths on paper, in millimeters.
const (
	pageWidth        = 184 // inside the margins of A4, the narrower paper
	figureGap        = 5
	maxSquare        = 14
	minSquare        = 4.4 // a little under graph paper's
	minMistakeSquare = 2.6 // nobody writes in these
)

// figureCell is the scale of a figure's SVG, which the page then fits to its width.
const figureCell = 48

// writablePalette is palette.Mono with live cells light enough to write on.
var writablePalette = func() palette.Palette {
	const lightGray = 0xd4d4d4
	colors := palette.Mono
	colors[palette.Live].RGB = lightGray
	return colors
}()

// figure is a board on paper. The template reads its exported fields.
type figure struct {
	Caption, Note phrase.Phrase
	Width         float64 // millimeters
	layout        *layout
	notes         *scene.Board // what a task points out, or nil
}

func (f figure) drawing(language phrase.Language) drawing {
	if f.notes == nil {
		return f.layout
	}
	return annotated{layout: f.layout, notes: f.notes, language: language}
}

func newFigure(caption phrase.Phrase, board scene.Board, colors *palette.Palette) figure {
	return figure{Caption: caption, layout: newLayout(board, colors, figureCell)}
}

// fitRow sizes figures of one shape to stand side by side, no taller than height, and returns them.
// If their squares would then be smaller than least, each takes a line of its own. Both are in millimeters.
func fitRow(height, least float64, figures ...figure) []figure {
	count := float64(len(figures))
	widthEach := (pageWidth - figureGap*(count-1)) / count
	// A figure's size in squares, its labels included.
	across := float64(figures[0].layout.size.X) / figureCell
	down := float64(figures[0].layout.size.Y) / figureCell

	square := min(maxSquare, widthEach/across, height/down)
	if square < least {
		square = min(least, pageWidth/across)
	}
	for i := range figures {
		figures[i].Width = floorToTenth(square * across)
	}
	return figures
}

func floorToTenth(x float64) float64 { return math.Floor(x*10) / 10 }
