// Package widget turns a view into characters. Boards, particles and prose go on the canvas; Lip Gloss and Bubbles
// render what surrounds them.
package widget

import (
	"image"

	"lifelesson/engine"
	"lifelesson/engine/particle"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/tui/widget/board"
	"lifelesson/lesson/tui/widget/field"
	"lifelesson/patterns/phrase"
)

// Window is a terminal's size, in columns and rows. It is the app's Display.
type Window image.Point

// Windows by name.
var (
	Smallest  = Window{X: 40, Y: 12} // the least that scenes are drawn in
	Projector = Window{X: 53, Y: 15} // what the back row can read
	Standard  = Window{X: 80, Y: 24}
)

// TooSmall reports whether the window has no room for a scene.
func (w Window) TooSmall() bool { return w.X < Smallest.X || w.Y < Smallest.Y }

// body returns the rows between the header and the footer.
func (w Window) body() image.Rectangle { return image.Rect(0, 1, w.X, w.Y-1) }

// Squares returns how many squares of the free-play board fit at a zoom.
func (w Window) Squares(zoom scene.Zoom, lettered bool) engine.Point {
	area, _ := w.summaryLayout()
	scale := board.ScaleOf(zoom)
	return scale.Holds(area.Size().Sub(scale.Margin(lettered)))
}

// ParticleWorld returns the size of world that fills the particle sandbox, beside the forces of some colors.
func (w Window) ParticleWorld(colors int) particle.Vector {
	area, _ := w.forcesLayout(colors)
	return field.WorldFor(area.Size())
}

// Boards returns the boards of a scene as the window shows them.
func (w Window) Boards(s *scene.Scene, language phrase.Language) []scene.Board {
	var boards []scene.Board
	for _, view := range w.BoardViews(s, language) {
		if view.Scale < board.Tiles {
			view.Board.Counts = scene.NoCounts
		}
		boards = append(boards, view.Board)
	}
	return boards
}

// BoardViews returns where and how large the window shows the boards of a scene.
func (w Window) BoardViews(s *scene.Scene, language phrase.Language) []*board.View {
	switch {
	case len(s.Boards) == 0:
		return nil
	case s.Summary != nil:
		return []*board.View{w.summaryBoard(s)}
	case s.Catalog != nil:
		return []*board.View{w.catalogBoard(s)}
	}
	return arrange(s, w.body(), language).boards
}

// Fits reports whether a page of a lesson fits the window, with no words that matter cut and its counts legible.
func (w Window) Fits(s *scene.Scene, language phrase.Language) bool {
	return arrange(s, w.body(), language).fits
}
