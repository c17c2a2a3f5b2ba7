package handout

import (
	"math"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Lengths on paper, in millimeters.
const (
	pageWidth    = 184 // inside the margins of A4, the narrower paper
	figureGap    = 5
	roomySquare  = 14
	narrowSquare = 4.4 // a little under graph paper's
)

// figureCell is the scale of a figure's SVG, which the page then fits to its width.
const figureCell = 48

// pencil shades live cells lightly enough to write on.
var pencil = func() palette.Palette {
	p := palette.Mono
	p[palette.Live].RGB = 0xd4d4d4
	return p
}()

// figure is a board on paper.
type figure struct {
	Caption, Note phrase.Phrase
	Width         float64 // millimeters
	board         layout
}

func newFigure(caption phrase.Phrase, pane scene.Board, colors *palette.Palette) figure {
	return figure{Caption: caption, board: layout{Board: pane, colors: colors, cell: figureCell}}
}

// row sizes figures of one shape to stand side by side, no taller than height.
// If their squares would then be smaller than least, each takes a line of its own.
func row(height, least float64, figures ...figure) []figure {
	size, n := figures[0].board.size(), float64(len(figures))
	across, down := float64(size.X)/figureCell, float64(size.Y)/figureCell
	square := min(roomySquare, (pageWidth-figureGap*(n-1))/n/across, height/down)
	if square < least {
		square = min(least, pageWidth/across)
	}
	for i := range figures {
		figures[i].Width = math.Floor(square*across*10) / 10
	}
	return figures
}

// card is the rule, as it stands at the top of a sheet.
type card struct {
	Neighbors figure
	Cases     []cardCase
	Footnote  phrase.Words
}

type cardCase struct {
	Badge           string
	Fate            engine.Fate
	Who, When, Name phrase.Phrase
}

func (e exercise) card() *card {
	w := e.World
	one := engine.Plane(w.Rule())
	_ = one.Set(engine.Point{}, true) // the origin is on the plane
	pane := scene.Board{World: one, Region: one.Bounds().Inset(-1)}
	c := &card{Neighbors: newFigure(text.CardNeighbors, pane, &palette.Mono), Footnote: e.edgeNote()}
	for _, known := range explain.Legend(w.Rule()) {
		who := text.CardSquare
		if known.Sample.Alive {
			who = text.CardCell
		}
		c.Cases = append(c.Cases, cardCase{scene.BadgeOf(known.Sample).String(), known.Sample.Fate, who, text.CardWhen.With(known.When), known.Name})
	}
	return c
}

// edgeNote says what lies past the printed squares. The sides of a cutting from a wrapping board do not touch.
func (e exercise) edgeNote() phrase.Words {
	space := e.World.Space()
	if space.Bounded() && e.Region != space.Rect() && (space.Edge == engine.Wrap || e.Region.In(space.Rect().Inset(1))) {
		return text.CardCutting
	}
	return text.CardEdges[space.Edge]
}
