package files

import (
	"io"
	"slices"

	"lifelesson/engine/parallel"
)

// pieceBytes is how much is read or written between calls of parallel.Yield.
const pieceBytes = 32 << 10

// Yielding returns a reader that takes a little at a time, and calls parallel.Yield before each piece.
func Yielding(r io.Reader) io.Reader { return yieldingReader{r} }

type yieldingReader struct{ r io.Reader }

func (y yieldingReader) Read(p []byte) (int, error) {
	parallel.Yield()
	return y.r.Read(p[:min(len(p), pieceBytes)])
}

// WriteYielding writes data a little at a time, and calls parallel.Yield before each piece.
func WriteYielding(w io.Writer, data []byte) error {
	for piece := range slices.Chunk(data, pieceBytes) {
		parallel.Yield()
		if _, err := w.Write(piece); err != nil {
			return err
		}
	}
	return nil
}
