// Package tomlfile reads the program's own versioned TOML files, and points to the line of any fault in them.
package tomlfile

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"reflect"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding"

	"lifelesson/lesson/text"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// MaxBytes is the limit on the size of a lesson or scene file.
const MaxBytes = 1 << 20

// File is a file that has been read.
type File struct {
	name string
	data []byte
}

// Read decodes a file into document. It refuses unknown keys, and a format other than the one given.
func Read[T any](folder fs.FS, name string, format int, document *T) (File, error) {
	f := File{name: name}
	var err error
	if f.data, err = readText(folder, name); err != nil {
		return f, phrase.About(phrase.Plain(name), err)
	}
	err = toml.NewDecoder(bytes.NewReader(f.data)).DisallowUnknownFields().Decode(document)
	// A file from a later version may have keys that this one lacks, so its format is the real cause.
	switch found := int(reflect.ValueOf(document).Elem().FieldByName("Format").Int()); {
	case found > format:
		return f, f.Fault("format", text.NewerFormat.With(found, format).Err())
	case err != nil:
		return f, f.explain(err, reflect.TypeFor[T]())
	case found != format:
		return f, f.Fault("format", text.NoFormat.With(format).Err())
	}
	return f, nil
}

func readText(folder fs.FS, name string) ([]byte, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, text.FileTooLarge.Err()
	}
	data, err = io.ReadAll(files.Decode(bytes.NewReader(data), encoding.UTF8Validator))
	if err != nil {
		return nil, text.NotUnicode.Err()
	}
	return []byte(files.NormalizeLineEnds(string(data))), nil
}

// Path names a key in one table of an array of tables, for Fault.
func Path(array string, index int, key string) string {
	return fmt.Sprintf("%s.%d.%s", array, index, key)
}

// Fault puts the file's name, and the line of a key, in front of an error.
func (f File) Fault(path string, err error) error { return f.faultAt(f.lineOf(path), err) }

func (f File) faultAt(line int, err error) error {
	place := f.name
	if line > 0 {
		place = fmt.Sprintf("%s:%d", place, line)
	}
	return phrase.About(phrase.Plain(place), err)
}
