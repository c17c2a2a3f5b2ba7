package handout

import (
	"image"
	"image/color"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"lifelesson/lesson/scene/palette"
)

// blendSteps is how many shades smooth the edge of a letter. All the blends of a picture must fit a GIF's 256 colors.
const blendSteps = 7

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err)
	}
	return parsed
})

// raster is a surface of pixels, one byte each. Its palette grows as colors are used.
type raster struct {
	*image.Paletted
	colors *palette.Palette
	roles  map[palette.Color]uint8
	blends map[blend]uint8
	faces  map[int]font.Face
}

// blend is one palette entry laid over another, in blendSteps parts.
type blend struct{ ink, under, parts uint8 }

func newRaster(size image.Point, colors *palette.Palette) *raster {
	return &raster{image.NewPaletted(image.Rectangle{Max: size}, nil), colors, map[palette.Color]uint8{}, map[blend]uint8{}, map[int]font.Face{}}
}

// entry returns the palette index kept under key, and first adds the color if it is new.
func entry[K comparable](r *raster, known map[K]uint8, key K, shade func() color.Color) uint8 {
	index, ok := known[key]
	if !ok {
		index = uint8(len(r.Palette))
		known[key], r.Palette = index, append(r.Palette, shade())
	}
	return index
}

func (r *raster) index(role palette.Color) uint8 {
	return entry(r, r.roles, role, func() color.Color { return r.colors[role] })
}

func (r *raster) fill(block image.Rectangle, role palette.Color) {
	if block = block.Intersect(r.Rect); block.Empty() {
		return
	}
	first, index := r.Pix[r.PixOffset(block.Min.X, block.Min.Y):][:block.Dx()], r.index(role)
	for x := range first {
		first[x] = index
	}
	for y := block.Min.Y + 1; y < block.Max.Y; y++ {
		copy(r.Pix[r.PixOffset(block.Min.X, y):], first)
	}
}

func (r *raster) hatch(block image.Rectangle, role palette.Color) {
	side, index := block.Dx(), r.index(role)
	width := max(1, side/22)
	for _, diagonal := range []int{side / 2, side, side * 3 / 2} {
		for sum := diagonal - 1 - width/2; sum < diagonal-1-width/2+width; sum++ {
			for x := max(0, sum-side+1); x <= min(sum, side-1); x++ {
				r.SetColorIndex(block.Min.X+x, block.Min.Y+sum-x, index)
			}
		}
	}
}

func (r *raster) write(block image.Rectangle, words string, size int, role palette.Color) {
	if r.faces[size] == nil {
		r.faces[size], _ = opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: 72}) // it has no way to fail
	}
	words = strings.TrimSpace(words)
	face, at, ink := r.faces[size], baseline(block, size), r.index(role)
	mask := image.NewAlpha(block.Intersect(r.Rect))
	pen := font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(at.X, at.Y)}
	pen.Dot.X -= pen.MeasureString(words) / 2
	pen.DrawString(words)
	for i, alpha := range mask.Pix {
		if parts := uint8((int(alpha)*blendSteps + 127) / 255); parts > 0 {
			pixel := &r.Pix[r.PixOffset(mask.Rect.Min.X+i%mask.Stride, mask.Rect.Min.Y+i/mask.Stride)]
			*pixel = r.mix(blend{ink, *pixel, parts})
		}
	}
}

func (r *raster) mix(b blend) uint8 {
	return entry(r, r.blends, b, func() color.Color {
		ink, under := color.RGBAModel.Convert(r.Palette[b.ink]).(color.RGBA), color.RGBAModel.Convert(r.Palette[b.under]).(color.RGBA)
		mean := func(ink, under uint8) uint8 {
			return uint8((int(ink)*int(b.parts) + int(under)*int(blendSteps-b.parts)) / blendSteps)
		}
		return color.RGBA{mean(ink.R, under.R), mean(ink.G, under.G), mean(ink.B, under.B), 0xff}
	})
}
