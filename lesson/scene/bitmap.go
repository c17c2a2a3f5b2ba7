package scene

import (
	"image"
	"math/bits"
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/scene/palette"
)

// Bitmap is a picture of a region with one color for each dot. A dot covers one square or a block of them.
type Bitmap struct {
	region engine.Rect
	shift  int // a dot is 1<<shift squares each way
	width  int
	colors []palette.Color // in reading order
}

// leastShaded is the side of the smallest dots that show how full they are. Nearer than that, shapes can be made out.
const leastShaded = 8

// Bitmap pictures the board on some dots. Each layer goes over the one before.
func (b *Board) Bitmap(squaresPerDot int, size image.Point) *Bitmap {
	m := &Bitmap{
		region: b.Region,
		shift:  bits.TrailingZeros(uint(squaresPerDot)),
		width:  size.X,
		colors: make([]palette.Color, size.X*size.Y),
	}
	space := b.World.Space()
	if space.Edge == engine.Dead {
		m.fill(space.Rect(), palette.Faint)
		m.fill(space.Rect().Inset(1), b.GroundColor())
	} else {
		m.fill(space.Rect(), b.GroundColor())
	}
	m.fill(b.Selection, palette.Lit)
	for _, label := range b.Labels {
		if label.Boxed {
			m.fill(label.Block, palette.Lit)
		}
	}
	if b.Neon && b.Against == nil && squaresPerDot >= leastShaded {
		m.shade(b.World.CountBlocks(b.Region, squaresPerDot))
	} else {
		m.setCells(b)
	}
	for square, marks := range b.Marks {
		if marks.Has(Original) {
			m.set(square, palette.Original)
		}
	}
	if b.Preview != nil {
		for cell := range b.Preview.Cells() {
			m.set(space.Locate(cell.Add(b.PreviewAt)), palette.Original)
		}
	}
	if b.Cursor != nil {
		m.set(*b.Cursor, palette.CellCursor)
	}
	return m
}

func (m *Bitmap) setCells(b *Board) {
	for strip := range b.World.Within(b.Region) {
		m.setStrip(strip, b.LiveColor())
		if b.Against != nil {
			m.setStrip(b.Against.Lacks(strip), palette.Differs)
		}
	}
}

// shade colors each dot that has a cell, by how its count compares with the highest.
func (m *Bitmap) shade(counts []int, size image.Point) {
	if len(counts) == 0 {
		return
	}
	fullest := slices.Max(counts)
	for y := range size.Y {
		row := m.Row(y)
		for x, count := range counts[y*size.X:][:size.X] {
			switch {
			case count == 0:
			case count > fullest*2/3:
				row[x] = palette.Neon
			case count > fullest*4/9:
				row[x] = palette.Thinner
			default:
				row[x] = palette.Thinnest
			}
		}
	}
}

// Row returns the colors of one row of dots.
func (m *Bitmap) Row(y int) []palette.Color { return m.colors[y*m.width:][:m.width] }

func (m *Bitmap) set(square engine.Point, color palette.Color) {
	if square.In(m.region) {
		offset := square.Sub(m.region.Min)
		m.Row(offset.Y >> m.shift)[offset.X>>m.shift] = color
	}
}

// setStrip colors each dot that a strip, which is inside the region, has a cell in.
func (m *Bitmap) setStrip(strip engine.Strip, color palette.Color) {
	start := strip.At.Sub(m.region.Min)
	row := m.Row(start.Y >> m.shift)
	for rest := strip.Bits; rest != 0; {
		dot := (start.X + bits.TrailingZeros64(rest)) >> m.shift
		row[dot] = color
		nextDot := (dot+1)<<m.shift - start.X // as a bit of the strip; the cells before it change nothing more
		rest &^= 1<<nextDot - 1
	}
}

func (m *Bitmap) fill(block engine.Rect, color palette.Color) {
	block = block.Intersect(m.region).Sub(m.region.Min)
	if block.Empty() {
		return
	}
	last := block.Max.Sub(engine.Pt(1, 1))
	for y := block.Min.Y >> m.shift; y <= last.Y>>m.shift; y++ {
		dots := m.Row(y)[block.Min.X>>m.shift : last.X>>m.shift+1]
		for x := range dots {
			dots[x] = color
		}
	}
}
