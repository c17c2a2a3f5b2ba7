package handout

import (
	"image"
	"maps"
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/patterns/phrase"
)

// Sizes of what is drawn over a board, in percent of a square.
const (
	framePercent      = 10
	nameOfSidePercent = 5 // a label's type, in percent of the whole board, since a diagram's squares are tiny
)

// annotated is a board with what a task points out on it: its cursor, selection, labels and arrows.
type annotated struct {
	*layout

	notes    *scene.Board
	language phrase.Language
}

func (a annotated) draw(s surface) {
	a.layout.draw(s)
	for _, square := range slices.SortedFunc(maps.Keys(a.notes.Arrows), engine.ReadingOrder) {
		a.drawArrow(s, square)
	}
	if a.notes.Cursor != nil {
		a.drawFrame(s, engine.Square(*a.notes.Cursor))
	}
	a.drawFrame(s, a.notes.Selection)
	for _, label := range a.notes.Labels {
		if label.Boxed {
			a.drawFrame(s, label.Block)
		}
		a.drawLabel(s, label)
	}
}

// drawFrame frames a block. A white line inside it sets it off from a black cell.
func (a annotated) drawFrame(s surface, block engine.Rect) {
	block = block.Intersect(a.board.Region)
	if block.Empty() {
		return
	}
	width := a.percent(framePercent)
	drawFrame(s, a.pixelsOf(block).Inset(width), width, palette.Paper)
	drawFrame(s, a.pixelsOf(block), width, palette.Ink)
}

var arrowSigns = map[engine.Point]string{{X: 1, Y: 1}: "↘", {X: -1, Y: 1}: "↙", {X: 1, Y: -1}: "↗", {X: -1, Y: -1}: "↖"}

func (a annotated) drawArrow(s surface, square engine.Point) {
	const asText = "\ufe0e" // and not as an emoji
	if square.In(a.board.Region) && !a.board.World.Alive(square) {
		s.write(a.tile(square), arrowSigns[a.notes.Arrows[square]]+asText, a.cell, palette.Dim)
	}
}

// drawLabel writes a label above its block or, in the lower half of the board, below it, and always within the picture.
func (a annotated) drawLabel(s surface, label scene.Label) {
	words := label.Words.In(a.language)
	size := max(a.percent(markPercent), engine.Distance(a.size)*nameOfSidePercent/100)
	block := a.pixelsOf(label.Block).Inset(-a.percent(framePercent))
	box := image.Rect(0, 0, widthOf(words, size).Ceil()+size/2, size*5/4)
	above := block.Min.Y - box.Dy()
	top := above
	if lower := engine.Middle(block).Y > a.size.Y/2; above < 0 || lower && block.Max.Y+box.Dy() <= a.size.Y {
		top = block.Max.Y
	}
	left := max(0, min(engine.Middle(block).X-box.Dx()/2, a.size.X-box.Dx()))
	box = box.Add(image.Pt(left, top))
	s.fill(box, palette.Paper)
	s.write(box, words, size, palette.Ink)
}
