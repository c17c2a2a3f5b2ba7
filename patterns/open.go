package patterns

import (
	"io"
	"os"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// Open returns the pattern that source names: a catalog entry, a file, or "-" for stdin.
func Open(source string, stdin io.Reader, encoding string) (Pattern, error) {
	switch source {
	case "tutorial":
		w, err := Placement{Size: new(engine.Pt(10, 10))}.Apply(MustSketch("OOO/O../OO."))
		return Pattern{Name: source, World: w}, err
	case "-":
		p, err := Read(stdin, encoding)
		return p, phrase.About(phrase.Plain("stdin"), err)
	}
	return OpenFile(source, encoding)
}

// OpenFile reads the pattern file at path.
func OpenFile(path, encoding string) (Pattern, error) {
	file, err := os.Open(path)
	if err != nil {
		return Pattern{}, phrase.About(phrase.Plain(path), err)
	}
	defer file.Close()
	p, err := Read(file, encoding)
	return p, phrase.About(phrase.Plain(path), err)
}
