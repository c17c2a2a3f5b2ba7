package handout

import (
	"context"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"lifelesson/engine"
	"lifelesson/engine/parallel"
	"lifelesson/lesson/scene/palette"
)

func encodePNG(_ context.Context, out io.Writer, p Picture) error {
	d := p.drawing()
	r := newRaster(d.extent(), p.colors())
	d.draw(r)
	return png.Encode(out, yieldingPixels{r.pixels})
}

// blendSteps is how many shades smooth the edge of a letter. All the blends of a picture must fit a GIF's 256 colors.
const blendSteps = 7

// raster is a surface of pixels, one byte each. Its palette grows as colors are used.
type raster struct {
	pixels *image.Paletted
	colors *palette.Palette
	roles  map[palette.Color]uint8 // indexes into the palette of pixels
	blends map[blend]uint8         // likewise
	faces  map[int]font.Face       // by size
}

// blend is one palette entry laid over another.
type blend struct {
	ink, under uint8
	parts      uint8 // of ink, out of blendSteps
}

func newRaster(size image.Point, colors *palette.Palette) *raster {
	return &raster{
		pixels: image.NewPaletted(image.Rectangle{Max: size}, nil),
		colors: colors,
		roles:  map[palette.Color]uint8{},
		blends: map[blend]uint8{},
		faces:  map[int]font.Face{},
	}
}

func (r *raster) fill(block image.Rectangle, role palette.Color) {
	block = block.Intersect(r.pixels.Rect)
	if block.Empty() {
		return
	}
	index := r.roleIndex(role)
	first := r.row(block, block.Min.Y)
	for x := range first {
		first[x] = index
	}
	for y := block.Min.Y + 1; y < block.Max.Y; y++ {
		parallel.YieldEvery(256, y-block.Min.Y)
		copy(r.row(block, y), first)
	}
}

// row returns the part of a row of pixels that crosses a block.
func (r *raster) row(block image.Rectangle, y int) []uint8 {
	start := r.pixels.PixOffset(block.Min.X, y)
	return r.pixels.Pix[start : start+block.Dx()]
}

func (r *raster) hatch(block image.Rectangle, role palette.Color) {
	const linesPerSide = 22
	index := r.roleIndex(role)
	side := block.Dx()
	width := max(1, side/linesPerSide)
	// Along a rising diagonal, the sum of x and y stays the same.
	for _, diagonal := range []int{side / 2, side, side * 3 / 2} {
		first := diagonal - 1 - width/2
		for sum := first; sum < first+width; sum++ {
			for x := max(0, sum-side+1); x <= min(sum, side-1); x++ {
				r.pixels.SetColorIndex(block.Min.X+x, block.Min.Y+sum-x, index)
			}
		}
	}
}

func (r *raster) check(block image.Rectangle, role palette.Color) {
	corners, width := checkMark(block)
	dot := image.Rect(0, 0, width, width).Sub(image.Pt(width/2, width/2))
	for i := 1; i < len(corners); i++ {
		for at := range engine.Line(corners[i-1], corners[i]) {
			r.fill(dot.Add(at), role)
		}
	}
}

func (r *raster) write(block image.Rectangle, words string, size int, role palette.Color) {
	words = strings.TrimSpace(words)
	mask := image.NewAlpha(block.Intersect(r.pixels.Rect))
	at := baseline(block, size)
	drawer := font.Drawer{Dst: mask, Src: image.Opaque, Face: r.face(size), Dot: fixed.P(at.X, at.Y)}
	drawer.Dot.X -= widthOf(words, size) / 2
	drawWords(&drawer, words, size)

	ink := r.roleIndex(role)
	for i, alpha := range mask.Pix {
		parts := uint8((int(alpha)*blendSteps + math.MaxUint8/2) / math.MaxUint8)
		if parts == 0 {
			continue
		}
		x := mask.Rect.Min.X + i%mask.Stride
		y := mask.Rect.Min.Y + i/mask.Stride
		under := r.pixels.ColorIndexAt(x, y)
		r.pixels.SetColorIndex(x, y, r.blendIndex(blend{ink: ink, under: under, parts: parts}))
	}
}

func (r *raster) face(size int) font.Face {
	const dpi = 72 // so that a point is a pixel
	if r.faces[size] == nil {
		r.faces[size], _ = opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: dpi}) // it cannot fail
	}
	return r.faces[size]
}

func (r *raster) roleIndex(role palette.Color) uint8 {
	index, ok := r.roles[role]
	if !ok {
		index = r.addColor(r.colors[role])
		r.roles[role] = index
	}
	return index
}

func (r *raster) blendIndex(b blend) uint8 {
	index, ok := r.blends[b]
	if !ok {
		index = r.addColor(mix(r.pixels.Palette[b.ink], r.pixels.Palette[b.under], uint32(b.parts)))
		r.blends[b] = index
	}
	return index
}

// addColor adds a color to the palette, and returns its index.
func (r *raster) addColor(c color.Color) uint8 {
	r.pixels.Palette = append(r.pixels.Palette, c)
	return uint8(len(r.pixels.Palette) - 1)
}

// mix lays some parts of ink, out of blendSteps, over another color. Both are opaque.
func mix(ink, under color.Color, parts uint32) color.Color {
	// A color gives its channels in 16 bits.
	channel := func(ink, under uint32) uint8 {
		return uint8(((ink>>8)*parts + (under>>8)*(blendSteps-parts)) / blendSteps)
	}
	inkR, inkG, inkB, _ := ink.RGBA()
	underR, underG, underB, _ := under.RGBA()
	return color.RGBA{R: channel(inkR, underR), G: channel(inkG, underG), B: channel(inkB, underB), A: math.MaxUint8}
}
