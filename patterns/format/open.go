package format

import (
	"errors"
	"io"
	"io/fs"
	"strings"

	"lifelesson/patterns"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// Open returns the pattern that source names: a catalog entry, a file, or "-" for stdin.
func Open(source string, stdin io.Reader, encoding string) (patterns.Pattern, error) {
	if entry, ok := patterns.Lookup(source); ok {
		return entry.Pattern(), nil
	}
	if source == "-" {
		p, err := Read(stdin, encoding)
		return p, phrase.About(phrase.Plain("stdin"), err)
	}
	p, err := OpenFile(files.Disk{}, source, encoding)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(source, `./\`) {
		err = patterns.NotInCatalog(source)
	}
	return p, err
}

// OpenFile reads the pattern file at path.
func OpenFile(fsys fs.FS, path, encoding string) (patterns.Pattern, error) {
	file, err := fsys.Open(path)
	if err != nil {
		return patterns.Pattern{}, phrase.About(phrase.Plain(path), err)
	}
	defer file.Close()
	p, err := Read(file, encoding)
	return p, phrase.About(phrase.Plain(path), err)
}
