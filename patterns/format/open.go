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

// Open returns the pattern that source names: a catalog entry, a file on the disk, or "-" for stdin.
// The catalog comes first, so a file named glider needs a path such as ./glider.
func Open(source string, stdin io.Reader, encoding string) (patterns.Pattern, error) {
	if entry, ok := patterns.Lookup(source); ok {
		return entry.Pattern(), nil
	}
	if source == "-" {
		p, err := Read(stdin, encoding)
		return p, phrase.About(phrase.Plain("stdin"), err)
	}
	p, err := OpenFile(files.Disk{}, source, encoding)
	looksLikePath := strings.ContainsAny(source, `./\`)
	if errors.Is(err, fs.ErrNotExist) && !looksLikePath {
		return patterns.Pattern{}, patterns.NotInCatalog(source)
	}
	return p, err
}

// OpenFile reads the pattern file at path, as Read does. Its errors name path.
func OpenFile(fsys fs.FS, path, encoding string) (patterns.Pattern, error) {
	file, err := fsys.Open(path)
	if err != nil {
		return patterns.Pattern{}, phrase.About(phrase.Plain(path), err)
	}
	defer file.Close()
	p, err := Read(file, encoding)
	return p, phrase.About(phrase.Plain(path), err)
}
