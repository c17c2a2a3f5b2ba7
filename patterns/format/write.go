package format

import (
	"io"
	"path/filepath"
	"strings"

	"lifelesson/engine"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// Format is a way to write a pattern.
type Format uint8

// The formats that can be written.
const (
	RLE       Format = iota // the only one that holds a board
	Plaintext               // rows of . and O
	Life106                 // one pair of coordinates a cell
	Squares                 // rows of ■
	CSV                     // the whole board as 0 and 1
	JSON                    // the same, as a list of lists
	Macrocell               // a tree, the only one that holds a vast world
)

var extensions = map[Format]string{
	RLE: ".rle", Plaintext: ".cells", Life106: ".lif", Squares: ".txt", CSV: ".csv", JSON: ".json", Macrocell: ".mc",
}

var outputTooLarge = phrase.New(
	"as %v, the pattern would pass the limit of 64 MiB; use a smaller pattern, or a tighter format such as %v",
	"%v形式では上限の64 MiBをこえてしまいます。パターンを小さくするか、%vなどの小さくまとまる形式を使ってください")

// For returns the format that goes with a file's extension, in any case.
func For(path string) (Format, bool) {
	for f, extension := range extensions {
		if strings.ToLower(filepath.Ext(path)) == extension {
			return f, true
		}
	}
	return RLE, false
}

// Tightest returns the format that holds all of a world, and is likely to take the least room.
func Tightest(w *engine.World) Format {
	const fewTiles = 1 << 20 // bytes of them; RLE is then small enough, and every program reads it
	if w.IsTree() && w.Bytes() > fewTiles {
		return Macrocell
	}
	return RLE
}

// Extension returns the end of a file's name, with its dot.
func (f Format) Extension() string { return extensions[f] }

// Write writes p in a format. If Read would refuse the text, it writes nothing and returns the limit at fault.
func Write(w io.Writer, p patterns.Pattern, f Format) error {
	if p.World.Vast() && f != Macrocell {
		return outputTooLarge.With(extensions[f], extensions[Macrocell]).Err()
	}
	out := &output{}
	var err error
	switch f {
	case RLE:
		writeRLE(out, p)
	case Plaintext:
		err = writePlaintext(out, p)
	case Life106:
		writeLife106(out, p.World)
	case Squares:
		err = writeSquares(out, p.World)
	case CSV:
		err = writeTable(out, p.World, csvStyle)
	case Macrocell:
		err = writeMacrocell(out, p)
	case JSON:
		err = writeTable(out, p.World, jsonStyle)
	}
	if err != nil {
		return err
	}
	if out.full {
		return outputTooLarge.With(extensions[f], extensions[Tightest(p.World)]).Err()
	}
	return files.WriteYielding(w, out.text.Bytes())
}
