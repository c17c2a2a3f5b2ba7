// Package widget fits a view to the window, as HTML elements and the pictures of their canvases.
//
// It sizes the boards itself, since the app must know how much fits. The style sheet flows the words around them.
package widget

import (
	"image"
	"math"

	"lifelesson/engine"
	"lifelesson/engine/particle"
	"lifelesson/lesson/scene"
	"lifelesson/patterns/phrase"
)

// Window is a browser's window. It is the app's Display.
type Window struct {
	Width  float64 `json:"width"` // in CSS pixels
	Height float64 `json:"height"`
	Ratio  float64 `json:"ratio"` // the screen's pixels to one of those
}

// size is a width and a height in rems.
type size struct{ x, y float64 }

// Lengths in rems. The style sheet gets those that it needs as variables.
const (
	gutter     = 1.0
	panelWidth = 17.0 // beside free play and the particles
)

// rem returns the size of ordinary text in CSS pixels. It grows with the window, for the back row.
func (w Window) rem() float64 { return min(max(math.Round(math.Sqrt(w.Width*w.Height)/50), 16), 48) }

func (w Window) size() size { return size{w.Width / w.rem(), w.Height / w.rem()} }

// wide reports whether words go beside the boards, and not under them.
func (w Window) wide() bool { return w.Width > 1.15*w.Height }

// narrow reports whether the window is a phone's, held upright.
func (w Window) narrow() bool { return w.size().x < 36 }

// bars returns the heights of the header and the footer.
func (w Window) bars() (header, footer float64) {
	switch {
	case w.narrow():
		return 4.5, 4.25
	case w.size().y < 28:
		return 2.75, 3.25
	}
	return 3.25, 4
}

// body returns the room between the header and the footer, inside the gutters.
func (w Window) body() size {
	header, footer := w.bars()
	return size{w.size().x - 2*w.side(), w.size().y - header - footer - gutter}
}

// side returns the gutter at each side.
func (w Window) side() float64 {
	if w.narrow() {
		return gutter * 3 / 4
	}
	return gutter
}

// pixels returns some room in the screen's pixels.
func (w Window) pixels(room size) image.Point {
	perRem := w.rem() * w.Ratio
	return image.Pt(max(int(room.x*perRem), 1), max(int(room.y*perRem), 1))
}

// stage returns the room of a tool's one large picture. In a tall window it takes a share of the height.
func (w Window) stage(share float64) size {
	body := w.body()
	if w.wide() {
		return size{body.x - panelWidth - gutter, body.y}
	}
	return size{body.x, body.y * share}
}

func (w Window) playStage() image.Point { return w.pixels(w.stage(0.68)) }

func (w Window) particleStage() image.Point { return w.pixels(w.stage(0.5)) }

// squareSizes holds the side of a square in rems, for each zoom from scene.ExactZoom up.
var squareSizes = [scene.NearestZoom + 1]float64{0.125, 0.44, 1.125, 1.5, 1.9, 2.4, 3, 3.6, 4.3, 5, 6, 7, 8}

// pitch returns the screen's pixels from one dot to the next, at a zoom.
func (w Window) pitch(zoom scene.Zoom) int {
	return max(int(math.Round(squareSizes[max(zoom, scene.ExactZoom)]*w.rem()*w.Ratio)), 1)
}

// SquareSize returns the side of a square in the screen's pixels, at a zoom.
func (w Window) SquareSize(zoom scene.Zoom) float64 {
	return float64(w.pitch(zoom)) / float64(zoom.SquaresPerDot())
}

// Squares returns how many squares of the free-play board fit at a zoom.
func (w Window) Squares(zoom scene.Zoom, lettered bool) engine.Point {
	var sample scene.Board
	sample.Numbered = lettered // names take the same room either way
	before, after := w.boardAt(sample, zoom).Margins()
	return w.playStage().Sub(image.Pt(before+after, before+after)).Div(w.pitch(zoom)).Mul(zoom.SquaresPerDot())
}

// particleArea is the area of the sandbox's world. It is the same on every screen, so that a class sees the same crowd,
// and a projector's is no slower than a phone's.
const particleArea = 280 * 220

// ParticleWorld returns the size of world that fills the particle sandbox.
func (w Window) ParticleWorld(int) particle.Vector {
	stage := w.particleStage()
	pixels := particle.Vector{X: float64(stage.X), Y: float64(stage.Y)}
	world := pixels.Scale(math.Sqrt(particleArea / pixels.X / pixels.Y))
	return particle.Vector{X: math.Round(world.X), Y: math.Round(world.Y)}
}

// leastThumbnail is the room that a picture and its words need, with the gap after them.
var leastThumbnail = size{19, 7.5}

// Thumbnails returns how many columns and rows of them fit.
func (w Window) Thumbnails() image.Point {
	body := w.body()
	return image.Pt(max(int(body.x/leastThumbnail.x), 1), max(int(body.y/leastThumbnail.y), 1))
}

// Boards returns the boards of a scene as the window shows them.
func (w Window) Boards(s *scene.Scene, _ phrase.Language) []scene.Board {
	var boards []scene.Board
	for _, board := range w.arrange(s).boards {
		if !board.Detailed() {
			board.Counts = scene.NoCounts
		}
		boards = append(boards, board.Board)
	}
	return boards
}
