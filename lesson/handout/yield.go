package handout

import (
	"bytes"
	"image"

	"lifelesson/engine/parallel"
)

// yieldingPixels calls parallel.Yield at each row that the PNG encoder reads.
type yieldingPixels struct{ *image.Paletted }

func (p yieldingPixels) ColorIndexAt(x, y int) uint8 {
	if x == 0 {
		parallel.Yield()
	}
	return p.Paletted.ColorIndexAt(x, y)
}

// yieldingBuffer calls parallel.Yield at each block that the GIF encoder writes. Flush keeps that from buffering them.
type yieldingBuffer struct{ bytes.Buffer }

func (b *yieldingBuffer) Write(p []byte) (int, error) {
	parallel.Yield()
	return b.Buffer.Write(p)
}

func (*yieldingBuffer) Flush() error { return nil }
