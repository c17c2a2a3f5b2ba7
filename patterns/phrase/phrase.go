// Package phrase holds words in English and Japanese. It sits under patterns because
// pattern names and file errors are the lowest layer that speaks to people.
package phrase

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Language is a language that the program speaks.
type Language uint8

// The languages.
const (
	English Language = iota
	Japanese
)

// Languages lists every language.
var Languages = []Language{English, Japanese}

func (l Language) String() string { return [...]string{"en", "ja"}[l] }

// Phrase is one thing to say. It keeps both languages, so the language can change while it is on screen.
type Phrase struct {
	EN string `toml:"en"`
	JA string `toml:"ja"`
}

// New returns a phrase from its English and Japanese.
func New(en, ja string) Phrase { return Phrase{en, ja} }

// Plain returns a phrase that is the same in every language, made safe to show.
func Plain(s string) Phrase {
	s = Clean(s)
	return Phrase{s, s}
}

// UnmarshalText reads a phrase that is written in just one language.
func (p *Phrase) UnmarshalText(text []byte) error {
	*p = Plain(string(text))
	return nil
}

// In returns the phrase in a language, or in the other one if that is all there is.
func (p Phrase) In(l Language) string {
	if l == Japanese {
		return cmp.Or(p.JA, p.EN)
	}
	return cmp.Or(p.EN, p.JA)
}

// Empty reports whether there is nothing to say.
func (p Phrase) Empty() bool { return p == Phrase{} }

// Map changes the text of each language.
func (p Phrase) Map(change func(string) string) Phrase { return Phrase{change(p.EN), change(p.JA)} }

// With fills in the phrase's fmt verbs. An argument that is a Phrase follows the language.
func (p Phrase) With(args ...any) Phrase {
	format := func(l Language) string {
		values := make([]any, len(args))
		for i, arg := range args {
			values[i] = arg
			if inner, ok := arg.(Phrase); ok {
				values[i] = inner.In(l)
			}
		}
		return Clean(fmt.Sprintf(p.In(l), values...))
	}
	return Phrase{format(English), format(Japanese)}
}

// Join puts a separator between the phrases that are not empty.
func Join(separator Phrase, phrases ...Phrase) Phrase {
	var en, ja []string
	for _, p := range phrases {
		if !p.Empty() {
			en, ja = append(en, p.In(English)), append(ja, p.In(Japanese))
		}
	}
	return Phrase{strings.Join(en, separator.EN), strings.Join(ja, separator.JA)}
}

// Sentences runs sentences together.
func Sentences(phrases ...Phrase) Phrase { return Join(Phrase{" ", ""}, phrases...) }

// List separates items with commas.
func List(items ...Phrase) Phrase { return Join(Phrase{", ", "、"}, items...) }

// Counted is a phrase with one %v for a number, which English words differently for 1.
type Counted struct{ One, Many, JA string }

// Of fills in the number.
func (c Counted) Of(n int) Phrase {
	if n == 1 {
		return Phrase{c.One, c.JA}.With(n)
	}
	return Phrase{c.Many, c.JA}.With(Number(n))
}

// Number prints with commas between thousands.
type Number int

func (n Number) String() string {
	s := strconv.Itoa(int(n))
	for i := len(s) - 3; i > 0 && s[i-1] != '-'; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}

// Clean removes from untrusted text whatever could steer a terminal. Line feeds stay.
func Clean(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return -1
		}
		return r
	}, s)
}
