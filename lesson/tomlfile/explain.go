package tomlfile

import (
	"cmp"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// explain puts the decoder's complaints in terms of the file, and not of Go.
func (f File) explain(err error, document reflect.Type) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		var faults []error
		for _, missing := range unknown.Errors {
			line, _ := missing.Position()
			faults = append(faults, f.faultAt(line, unknownKey(missing.Key(), keysOf(document))))
		}
		return errors.Join(faults...)
	}
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := fault.Position()
		return f.faultAt(line, reword(fault, strings.Split(string(f.data), "\n")[max(line, 1)-1], column).Err())
	}
	return f.faultAt(0, err)
}

func unknownKey(path, known []string) error {
	key := path[len(path)-1]
	if i := slices.IndexFunc(path, func(key string) bool { return !slices.Contains(known, key) }); i >= 0 {
		key = path[i]
	}
	return phrase.Sentences(text.UnknownKey.With(key), phrase.Suggest(key, slices.DeleteFunc(known, func(k string) bool { return k == key }))).Err()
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

var (
	mismatch  = regexp.MustCompile(`cannot decode TOML .* of type \*?(\[\]|string|bool|float|u?int|playback.Speed)`)
	typeNames = map[string]phrase.Phrase{"[]": text.AList, "string": text.AString, "bool": text.ABool, "float": text.ANumber}
)

func reword(fault *toml.DecodeError, line string, column int) phrase.Phrase {
	message, keys := strings.TrimPrefix(fault.Error(), "toml: "), fault.Key()
	stranger, _ := utf8.DecodeRuneInString(line[min(max(column-1, 0), len(line)):])
	if strings.Contains(message, "new lines") && strings.Contains(line, "”") {
		stranger = '”'
	}
	switch match := mismatch.FindStringSubmatch(message); {
	case match != nil && len(keys) > 0:
		return text.WrongType.With(keys[len(keys)-1], cmp.Or(typeNames[match[1]], text.AWholeNumber))
	case strings.Contains(message, "already"):
		return text.SaidTwice.With(message)
	case strings.Contains(message, "cannot store"):
		return text.WrongBrackets
	case len(keys) > 0: // a value's own complaint
		return phrase.Plain(message)
	case stranger > unicode.MaxASCII && stranger != utf8.RuneError:
		return text.WideCharacter.With(stranger)
	}
	return text.BadSyntax.With(message)
}
