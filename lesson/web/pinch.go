package web

import (
	"image"
	"math"

	"lifelesson/engine"
	"lifelesson/engine/particle"
	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/web/widget"
)

// grip is how some fingers took hold of a board. Whatever was between them stays between them.
type grip struct {
	square engine.Point // between the fingers
	spread float64      // their distance; 0 for one finger
	size   float64      // of a square, in the screen's pixels
	zoom   scene.Zoom
}

func vectorOf(p image.Point) particle.Vector {
	return particle.Vector{X: float64(p.X), Y: float64(p.Y)}
}

// between returns the middle of the first two of some fingers, and their distance.
func between(fingers []pointer) (middle particle.Vector, spread float64) {
	a := vectorOf(fingers[0].last)
	b := vectorOf(fingers[min(1, len(fingers)-1)].last)
	return a.Add(b).Scale(0.5), a.Sub(b).Length()
}

func gripOf(surface *widget.Surface, fingers []pointer) grip {
	middle, spread := between(fingers)
	board := surface.Board
	square := board.SquareAt(image.Pt(int(middle.X), int(middle.Y)).Sub(surface.Offset))
	return grip{square: square, spread: spread, size: board.SquareSize() * board.Ratio, zoom: *surface.Zoom}
}

// camera returns the view that the fingers now ask for, at the zoom whose squares are nearest in size.
func (g grip) camera(window widget.Window, surface *widget.Surface, fingers []pointer) action.Camera {
	middle, spread := between(fingers)
	zoom := g.zoom
	if g.spread > 0 && spread > 0 {
		wanted := g.size * spread / g.spread
		least := math.Abs(math.Log(spread / g.spread))
		for other := scene.FarthestZoom; other <= scene.NearestZoom; other++ {
			if miss := math.Abs(math.Log(window.SquareSize(other) / wanted)); miss < least {
				least = miss
				zoom = other
			}
		}
	}
	return g.cameraAt(window, surface, zoom, middle)
}

// cameraAt returns the view at a zoom that has the held square at a pixel.
func (g grip) cameraAt(window widget.Window, surface *widget.Surface, zoom scene.Zoom, at particle.Vector) action.Camera {
	toCenter := vectorOf(surface.Size).Scale(0.5).Sub(at).Scale(1 / window.SquareSize(zoom))
	return action.Camera{Zoom: int(zoom), Center: g.square.Add(engine.Pt(int(math.Round(toCenter.X)), int(math.Round(toCenter.Y))))}
}
