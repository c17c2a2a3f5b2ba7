package tomlfile

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// explain puts the decoder's error in terms of the file, and not of Go.
//
// Most of the decoder's errors differ only in their English, which may change with any release. So explain finds
// the cause again, by asking in turn whether the file is TOML at all, and whether its values suit the document's type.
func (f File) explain(err error, document reflect.Type) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		return f.explainUnknownKeys(unknown.Errors, document)
	}
	var anyDocument map[string]any
	if invalid, ok := errors.AsType[*toml.DecodeError](toml.Unmarshal(f.data, &anyDocument)); ok {
		return f.explainInvalid(invalid)
	}
	if mismatch := f.checkTypes(document); mismatch != nil {
		return mismatch
	}
	// What is left is rare, such as a number too large for its field.
	if other, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := other.Position()
		return f.faultAt(line, text.BadValue.With(detail(other)).Err())
	}
	return f.faultAt(noLine, err)
}

func (f File) explainUnknownKeys(unknown []toml.DecodeError, document reflect.Type) error {
	known := keysOf(document)
	var faults []error
	for _, fault := range unknown {
		line, _ := fault.Position()
		key := mistypedPart(fault.Key(), known)
		others := slices.DeleteFunc(slices.Clone(known), func(other string) bool { return other == key })
		words := phrase.Sentences(text.UnknownKey.With(key), phrase.Suggest(key, others))
		faults = append(faults, f.faultAt(line, words.Err()))
	}
	return errors.Join(faults...)
}

// mistypedPart returns the first part of a dotted key that is known nowhere. If all are known, the last is out of place.
func mistypedPart(key toml.Key, known []string) string {
	for _, part := range key {
		if !slices.Contains(known, part) {
			return part
		}
	}
	return key[len(key)-1]
}

// explainInvalid explains why the file is not TOML.
func (f File) explainInvalid(fault *toml.DecodeError) error {
	line, column := fault.Position()
	// With no type to disagree with, the decoder names a key only when it is defined twice.
	if len(fault.Key()) > 0 {
		return f.faultAt(line, text.SaidTwice.With(detail(fault)).Err())
	}
	if character, ok := wideCharacter(strings.Split(string(f.data), "\n")[line-1], column); ok {
		return f.faultAt(line, text.WideCharacter.With(character).Err())
	}
	return f.faultAt(line, text.BadSyntax.With(detail(fault)).Err())
}

// wideCharacter returns the character outside ASCII, as an IME or a word processor types them, that stopped the parser
// at a column of a line. Columns count bytes, from 1.
func wideCharacter(line string, column int) (rune, bool) {
	const curlyQuote = '”'
	if column > len(line) {
		// The parser ran off the end of the line, as it does when a curly quote was meant to close a string.
		return curlyQuote, strings.ContainsRune(line, curlyQuote)
	}
	character, _ := utf8.DecodeRuneInString(line[column-1:])
	return character, character > unicode.MaxASCII && character != utf8.RuneError
}

// detail returns the decoder's own words, to be quoted.
func detail(fault *toml.DecodeError) string { return strings.TrimPrefix(fault.Error(), "toml: ") }
