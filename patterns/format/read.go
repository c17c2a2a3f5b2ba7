// Package format reads and writes pattern files: RLE, Life 1.05, Life 1.06, macrocell, lists of pairs, and grids in any
// marks (grid.go), among them plaintext, ■ text, CSV and JSON.
//
// Reading goes in four stages. The bytes become text (text.go), and the text shows its format (detect.go).
// That format's parser reads all but the cells (metadata.go), and then the cells go into a world (builder.go).
// Every error carries both languages, and names the line at fault where there is one.
package format

import (
	"io"
	"strings"

	"lifelesson/patterns"
)

// A parser reads into m what a text says about its pattern, and returns the way to read the cells.
type parser func(m *metadata, text string) (cellReader, error)

// A cellReader gives a file's cells to a builder, in the file's coordinates. It can be run more than once.
type cellReader func(*builder) error

// Options say what a text may not show for itself.
type Options struct {
	Encoding string // UTF-8 if it is empty. A BOM outranks it
	Alive    string // a live square as a grid writes it, or another answer to a Question
	Vast     bool   // the caller can take a tree, even a vast one: see engine.World.Vast
}

// Read reads a pattern in any format, gzipped or not. The text is UTF-8 unless a BOM or encoding says otherwise.
// It returns every cell of the pattern or an error, never a part. If a grid is in doubt, the error holds a *Question.
func Read(r io.Reader, encoding string) (patterns.Pattern, error) {
	return Options{Encoding: encoding}.Read(r)
}

// Read is the function Read, with these options.
func (o Options) Read(r io.Reader) (patterns.Pattern, error) {
	text, err := readText(r, o.Encoding)
	if err != nil {
		return patterns.Pattern{}, err
	}
	text = withoutMarkup(text)
	parse, err := detect(text)
	if err != nil {
		return patterns.Pattern{}, err
	}
	m := newMetadata()
	m.alive = o.Alive
	readCells, err := parse(m, text)
	if err != nil {
		return patterns.Pattern{}, err
	}
	w, err := buildWorld(m, readCells)
	if err != nil {
		return patterns.Pattern{}, err
	}
	if !o.Vast {
		if w.Vast() {
			return patterns.Pattern{}, tooManyTilesError()
		}
		w = w.AsTiles()
	}
	return patterns.Pattern{
		Name:       strings.Join(m.names, " "),
		Author:     strings.Join(m.authors, " "),
		Comments:   m.comments,
		World:      w,
		Grid:       m.grid,
		WholeBoard: m.wholeBoard,
	}, nil
}
