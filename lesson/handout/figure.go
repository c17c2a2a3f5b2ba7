package handout

import (
	"math"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/palette"
	"lifelesson/lesson/text"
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
	p := Mono
	p[palette.Live].RGB = 0xd4d4d4
	return p
}()

// figure is a board on paper.
type figure struct {
	Caption, Note lesson.Phrase
	Width         float64 // millimeters
	board         layout
}

func newFigure(caption lesson.Phrase, pane lesson.Pane, colors *palette.Palette) figure {
	return figure{Caption: caption, board: layout{Pane: pane, colors: colors, cell: figureCell}}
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
	Footnote  lesson.Phrase
}

type cardCase struct {
	Badge           string
	Fate            engine.Fate
	Who, When, Name lesson.Phrase
}

func (e exercise) card() *card {
	w := e.World
	one := engine.Plane(w.Rule())
	_ = one.Set(engine.Point{}, true) // the origin is on the plane
	pane := lesson.Pane{World: one, Region: one.Bounds().Inset(-1)}
	c := &card{Neighbors: newFigure(text.CardNeighbors, pane, &Mono), Footnote: e.edgeNote()}
	for _, known := range lesson.Legend(w.Rule()) {
		who := text.CardSquare
		if known.Sample.Alive {
			who = text.CardCell
		}
		c.Cases = append(c.Cases, cardCase{lesson.Badge(known.Sample), known.Sample.Fate, who, text.CardWhen.With(known.When()), known.Name})
	}
	return c
}

// edgeNote says what lies past the printed squares. The sides of a cutting from a wrapping board do not touch.
func (e exercise) edgeNote() lesson.Phrase {
	space := e.World.Space()
	if space.Bounded() && e.Region != space.Rect() && (space.Edge == engine.Wrap || e.Region.In(space.Rect().Inset(1))) {
		return text.CardCutting
	}
	return text.CardEdges[space.Edge]
}
