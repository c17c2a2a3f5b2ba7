package patterns

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"lifelesson/patterns/phrase"
)

var unknownName = phrase.New("%q is neither a file nor in the catalog (lifelesson patterns lists that).",
	"%qというファイルも、図鑑のパターンもありません（一覧は lifelesson patterns）。")

// Open returns the pattern that source names: a catalog entry, a file, or "-" for stdin.
func Open(source string, stdin io.Reader, encoding string) (Pattern, error) {
	if entry, ok := Lookup(source); ok {
		return entry.Pattern(), nil
	}
	if source == "-" {
		p, err := Read(stdin, encoding)
		return p, phrase.About(phrase.Plain("stdin"), err)
	}
	p, err := OpenFile(source, encoding)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(source, `./\`) {
		err = NotInCatalog(source)
	}
	return p, err
}

// NotInCatalog returns the error for a mistyped name, with a suggestion.
func NotInCatalog(name string) error {
	var ids []string
	for _, entry := range Catalog() {
		ids = append(ids, entry.ID)
	}
	return phrase.Sentences(unknownName.With(name), phrase.Suggest(name, ids)).Err()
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
