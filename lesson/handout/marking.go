package handout

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Lengths on a page for marking, in millimeters.
const (
	markingHeight    = 238 // under the page's heading, on Letter
	minMarkingSide   = 21  // of a figure
	minMarkingSquare = 1.6
	markingGapAcross = 4
	markingGapDown   = 8 // with the caption
)

// markingLabelPercent keeps the labels of so small a figure readable.
const markingLabelPercent = 62

// marking is the answer to one variant: the two generations that its pupil draws.
type marking struct {
	Number  int
	Figures []figure
}

// markingPages returns the answers to some exercises, as many to a page as can still be read.
func markingPages(subtitle phrase.Phrase, exercises []exercise) []page {
	side := float64(minMarkingSide)
	for _, e := range exercises {
		side = max(side, minMarkingSquare*float64(engine.Distance(e.markingRegion().Size())))
	}
	var markings []marking
	for i, e := range exercises {
		markings = append(markings, marking{Number: i + 1, Figures: []figure{e.markingFigure(1, side), e.markingFigure(2, side)}})
	}
	columns := int(pageWidth / (2*side + markingGapAcross))
	rows := int(markingHeight / (side + markingGapDown))
	var pages []page
	for some := range slices.Chunk(markings, columns*rows) {
		pages = append(pages, page{Title: text.KeyTitle, Subtitle: subtitle, Columns: columns, Markings: some})
	}
	return pages
}

// markingRegion returns the least square block that holds both answers or, under wrap, all that the pupil sees.
func (e exercise) markingRegion() engine.Rect {
	w := e.board.World
	if w.Space().Edge == engine.Wrap {
		return e.board.Region
	}
	cells := w.Bounds().Union(w.After(1).Bounds()).Union(w.After(2).Bounds())
	side := engine.Distance(cells.Size())
	shown := e.board.Region
	corner := engine.Pt(min(cells.Min.X, shown.Max.X-side), min(cells.Min.Y, shown.Max.Y-side))
	return engine.Rect{Max: engine.Pt(side, side)}.Add(corner).Intersect(shown)
}

// markingFigure shows the board some steps on, within a square of some millimeters.
func (e exercise) markingFigure(steps int, side float64) figure {
	w := e.board.World.After(steps)
	board := scene.Board{World: w, Names: e.board.Names, Region: e.markingRegion()}
	f := newFigure(text.MarkingCaption.With(steps, w.Population()), board, &palette.Mono)
	f.layout.labelSize = f.layout.percent(markingLabelPercent)
	f.Width = floorToTenth(side * float64(f.layout.size.X) / float64(engine.Distance(f.layout.size)))
	return f
}
