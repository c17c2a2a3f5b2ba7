// Package picture draws boards and particles as shapes, which the page's script copies to a canvas. All lengths are in
// the screen's own pixels, so that squares have crisp edges.
package picture

import (
	"encoding/binary"
	"image"
	"math"
	"strconv"

	"lifelesson/lesson/scene/palette"
)

// Picture is what one canvas shows, from the back to the front.
type Picture struct {
	ID     string `json:"id"` // of the canvas
	Width  int    `json:"width"`
	Height int    `json:"height"`

	Grid    *Grid     `json:"grid,omitempty"`
	Crowd   *Crowd    `json:"crowd,omitempty"`
	Sprites [][]Shape `json:"sprites,omitempty"` // each fills a square of Sprite pixels
	Sprite  int       `json:"sprite"`
	Stamps  []byte    `json:"-"` // int16s: x, y, and a sprite's index or, in a crowd, a palette.Color
	Changes []Change  `json:"changes,omitempty"`
	Shapes  []Shape   `json:"shapes,omitempty"`

	ChangeTime int `json:"changeTime,omitempty"` // in milliseconds
}

// Grid is squares of plain color.
type Grid struct {
	X       int    `json:"x"`
	Y       int    `json:"y"`
	Columns int    `json:"columns"`
	Rows    int    `json:"rows"`
	Pitch   int    `json:"pitch"`
	Gap     int    `json:"gap"` // of paper, to the right of each square and under it
	Colors  []byte `json:"-"`   // a palette.Color for each square, in reading order
}

// Crowd is a ground with a disc around each stamp.
type Crowd struct {
	Ground palette.Color `json:"ground"`
	Radius float64       `json:"radius"`
}

// Change is a square of the grid in which a cell grows or shrinks away, before the square takes its new look.
type Change struct {
	Square int           `json:"square"` // its index
	Born   bool          `json:"born"`
	Cell   palette.Color `json:"cell"`
	Ground palette.Color `json:"ground"`
}

// Shape is a path, or some text that is centered on a point.
type Shape struct {
	Color palette.Color `json:"color"`
	Path  Path          `json:"path,omitempty"`
	Line  float64       `json:"line,omitempty"` // the width of its outline; with none it is filled
	Dash  float64       `json:"dash,omitempty"`

	Text string  `json:"text,omitempty"`
	X    float64 `json:"x,omitempty"`
	Y    float64 `json:"y,omitempty"`
	Size float64 `json:"size,omitempty"`
}

func filled(color palette.Color, path Path) Shape { return Shape{Color: color, Path: path} }

func outlined(color palette.Color, width float64, path Path) Shape {
	return Shape{Color: color, Path: path, Line: max(width, 1)}
}

func written(color palette.Color, text string, x, y, size float64) Shape {
	return Shape{Color: color, Text: text, X: x, Y: y, Size: size}
}

// Path is a path as SVG writes it. Paths can be joined with +.
type Path string

func command(letter byte, numbers ...float64) Path {
	path := []byte{letter}
	for _, n := range numbers {
		path = append(strconv.AppendFloat(path, math.Round(n*10)/10, 'f', -1, 64), ' ')
	}
	return Path(path)
}

// Polyline returns the path through some points, given as x and y in turn.
func Polyline(coordinates ...float64) Path { return command('M', coordinates...) }

func rectangle(r image.Rectangle) Path {
	width := float64(r.Dx())
	return Polyline(float64(r.Min.X), float64(r.Min.Y)) + command('l', width, 0, 0, float64(r.Dy()), -width, 0) + "Z"
}

func circle(x, y, radius float64) Path {
	half := func(across float64) Path { return command('a', radius, radius, 0, 1, 0, across, 0) }
	return Polyline(x-radius, y) + half(2*radius) + half(-2*radius) + "Z"
}

// frame returns a line of some width just inside a rectangle, with crisp edges.
func frame(color palette.Color, r image.Rectangle, width int) Shape {
	return filled(color, rectangle(r)+rectangle(r.Inset(max(width, 1))))
}

// stamp puts a sprite's top left, or a disc's middle, at a pixel.
func (p *Picture) stamp(at image.Point, sprite int) {
	for _, n := range [...]int{at.X, at.Y, sprite} {
		p.Stamps = binary.LittleEndian.AppendUint16(p.Stamps, uint16(n))
	}
}

// Data returns what is too large for JSON: the stamps, and then the colors of the grid.
func (p *Picture) Data() (stamps, colors []byte) {
	if p.Grid != nil {
		colors = p.Grid.Colors
	}
	return p.Stamps, colors
}

// Bounds returns the picture's pixels, from 0,0.
func (p *Picture) Bounds() image.Rectangle { return image.Rect(0, 0, p.Width, p.Height) }

// CenteredIn returns the pixels that the picture takes in the middle of some room.
func (p *Picture) CenteredIn(room image.Point) image.Rectangle {
	return p.Bounds().Add(room.Sub(p.Bounds().Max).Div(2))
}
