// Package tomlfile reads the program's own versioned TOML files, and points to the line of any fault in them.
package tomlfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lifelesson/lesson/text"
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
	if data, _, err = transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data); err != nil {
		return nil, text.NotUnicode.Err()
	}
	return data, nil
}

func (f File) explain(err error, document reflect.Type) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := unknown.Errors[0]
		line, _ := first.Position()
		known, key := keysOf(document), first.Key()[0]
		for _, key = range first.Key() {
			if !slices.Contains(known, key) {
				break
			}
		}
		return f.faultAt(line, phrase.Sentences(text.UnknownKey.With(key), phrase.Suggest(key, known)).Err())
	}
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		return f.faultAt(line, reword(syntax))
	}
	return f.faultAt(0, err)
}

var mismatch = regexp.MustCompile(`cannot decode TOML .* of type (\[\]|string|bool|u?int|float|playback.Speed)`)

// reword puts the decoder's complaint in terms of the file, and not of Go.
func reword(err *toml.DecodeError) error {
	message := strings.TrimPrefix(err.Error(), "toml: ")
	if match := mismatch.FindStringSubmatch(message); match != nil && len(err.Key()) > 0 {
		kind := cmp.Or(map[string]string{"[]": "list", "string": "string", "bool": "bool"}[match[1]], "number")
		return text.WrongType.With(err.Key()[len(err.Key())-1], text.TypeNames[kind]).Err()
	}
	return phrase.Plain(message).Err()
}

// keysOf lists the keys of a document, at every depth.
func keysOf(t reflect.Type) (keys []string) {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return nil
	}
	for field := range t.Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("toml"), ","); key != "" {
			keys = append(append(keys, key), keysOf(field.Type)...)
		}
	}
	return keys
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
