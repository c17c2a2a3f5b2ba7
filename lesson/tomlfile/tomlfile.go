// Package tomlfile reads the program's own versioned TOML files, and points to the line of any fault in them.
package tomlfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"reflect"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding"

	"lifelesson/lesson/text"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// Limits on a lesson or scene file.
const (
	MaxBytes  = 1 << 20
	MaxFaults = 100 // that are reported at once
)

// maxUnknownKeys is the most that the decoder is given, since it compares each key with every other in its table.
const maxUnknownKeys = 5000

// File is a file that has been read. It keeps the text, so that a fault found later can be given its line.
type File struct {
	name string
	data []byte // UTF-8, with LF line ends

	offsets func() map[string]uint32 // of each key, worked out at the first fault
}

// Read decodes a file into document, which must be a struct with an integer field named Format.
// It refuses unknown keys, and a format that is not from 1 to the newest. Its errors start with the file's name and line.
func Read[T any](folder fs.FS, name string, newest int, document *T) (File, error) {
	data, err := readText(folder, name)
	f := newFile(name, data)
	if err != nil {
		return f, f.faultAt(noLine, err)
	}
	checked := f.check(reflect.TypeFor[T]())
	if len(checked.unknown) > maxUnknownKeys {
		return f, checked.err()
	}
	err = toml.Unmarshal(data, document)
	found := int(reflect.ValueOf(document).Elem().FieldByName("Format").Int())
	switch {
	case found > newest:
		// A file from a later version may have keys that this one lacks, so its format outranks any other fault.
		return f, f.Fault("format", text.NewerFormat.With(found, newest).Err())
	case err != nil:
		return f, f.explain(err, checked.mismatch)
	}
	// The decoder lets through unknown keys, a number for an enum, or any string for a named one.
	if err := checked.err(); err != nil {
		return f, err
	}
	if found < 1 {
		return f, f.Fault("format", text.NoFormat.With(newest).Err())
	}
	return f, nil
}

// ReadSound is Read, in half the time, for a file of our own that a test has put through Read.
func ReadSound[T any](folder fs.FS, name string, document *T) (File, error) {
	data, err := fs.ReadFile(folder, name)
	return newFile(name, data), cmp.Or(err, toml.Unmarshal(data, document))
}

func newFile(name string, data []byte) File {
	return File{name: name, data: data, offsets: sync.OnceValue(func() map[string]uint32 { return keyOffsets(data) })}
}

// readText accepts UTF-8, and UTF-16 with a byte order mark.
func readText(folder fs.FS, name string) ([]byte, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > MaxBytes {
		return nil, text.FileTooLarge.Err()
	}
	decoded, err := io.ReadAll(files.Decode(bytes.NewReader(raw), encoding.UTF8Validator))
	if err != nil {
		return nil, text.NotUnicode.Err()
	}
	return []byte(files.NormalizeLineEnds(string(decoded))), nil
}

// Path names a key in one table of an array of tables, for Fault. The index counts from 0.
func Path(array string, index int, key string) string {
	return fmt.Sprintf("%s.%d.%s", array, index, key)
}

// Fault puts the file's name, and the line of a key, in front of an error. The path is dotted, as in
// "page.2.choice.0.reply". If the file lacks that key, the line is that of the nearest table that would hold it.
func (f File) Fault(path string, err error) error { return f.faultAt(f.lineOf(path), err) }

func (f File) faultAt(line int, err error) error {
	place := f.name
	if line != noLine {
		place = fmt.Sprintf("%s:%d", f.name, line)
	}
	return phrase.About(phrase.Plain(place), err)
}

// JoinFaults is errors.Join for a search that may find very many. Past MaxFaults it stops the search, and says so.
func JoinFaults(search iter.Seq[error]) error {
	var faults []error
	for fault := range search {
		if len(faults) == MaxFaults {
			faults = append(faults, text.TooManyFaults.With(MaxFaults).Err())
			break
		}
		faults = append(faults, fault)
	}
	return errors.Join(faults...)
}
