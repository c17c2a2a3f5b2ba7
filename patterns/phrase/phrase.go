// Package phrase holds words in English and Japanese. It sits under patterns because
// pattern names and file errors are the lowest layer that speaks to people.
package phrase

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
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

func (l Language) String() string { return [...]string{English: "en", Japanese: "ja"}[l] }

// Other returns the language that is not l.
func (l Language) Other() Language {
	if l == English {
		return Japanese
	}
	return English
}

// Phrase is one thing to say. It keeps both languages, so the language can change while it is on screen.
// Its fields may hold marks, such as KeyStart, so show it by In or Rich.For.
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

// In returns the phrase in a language, or in the other one if that is all there is. It is worded for a keyboard.
func (p Phrase) In(l Language) string {
	text := p.marked(l)
	if !mayBeMarked(text) {
		return text
	}
	return textOf(worded([]Span{{Text: text}}, reading{device: Keyboard}))
}

// marked is In with the marks left in.
func (p Phrase) marked(l Language) string {
	if l == Japanese {
		return cmp.Or(p.JA, p.EN)
	}
	return cmp.Or(p.EN, p.JA)
}

// Empty reports whether there is nothing to say.
func (p Phrase) Empty() bool { return p == Phrase{} }

// Map changes the text of each language.
func (p Phrase) Map(change func(string) string) Phrase { return Phrase{change(p.EN), change(p.JA)} }

// Capitalized returns the phrase with a capital at the start of its English, so that a label can serve as a title.
func (p Phrase) Capitalized() Phrase {
	p.EN = capitalized(p.EN)
	return p
}

func capitalized(s string) string {
	if wordings, ok := strings.CutPrefix(s, KeyboardWording); ok {
		parts := strings.SplitAfterN(wordings, TouchWording, 2)
		for i, part := range parts {
			parts[i] = capitalized(part)
		}
		return KeyboardWording + strings.Join(parts, "")
	}
	if first, size := utf8.DecodeRuneInString(s); size > 0 {
		return string(unicode.ToUpper(first)) + s[size:]
	}
	return s
}

// With fills in the phrase's fmt verbs. An argument that is a Phrase or a Rich follows the language, and keeps its
// marks. No other argument can bring any.
func (p Phrase) With(args ...any) Phrase {
	return Phrase{EN: sprintf(p.marked(English), English, args), JA: sprintf(p.marked(Japanese), Japanese, args)}
}

func sprintf(format string, l Language, args []any) string {
	values := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case Phrase:
			values[i] = arg.marked(l)
		case Rich:
			values[i] = textOf(arg.marked(l))
		case int, Number: // the usual case, and quicker unwrapped
			values[i] = arg
		default:
			values[i] = unmarked{arg}
		}
	}
	return CleanMarked(fmt.Sprintf(format, values...))
}

// Join puts a separator between the phrases that are not empty.
func Join(separator Phrase, phrases ...Phrase) Phrase {
	var en, ja []string
	for _, p := range phrases {
		if !p.Empty() {
			en = append(en, p.marked(English))
			ja = append(ja, p.marked(Japanese))
		}
	}
	return Phrase{strings.Join(en, separator.EN), strings.Join(ja, separator.JA)}
}

var (
	betweenSentences = Phrase{EN: " "} // Japanese has no space after a stop
	betweenItems     = Phrase{EN: ", ", JA: "、"}
)

// Sentences runs sentences together.
func Sentences(phrases ...Phrase) Phrase { return Join(betweenSentences, phrases...) }

// List separates items with commas.
func List(items ...Phrase) Phrase { return Join(betweenItems, items...) }

// Counted is a phrase with one %v for a number, which English words differently for 1.
type Counted struct{ One, Many, JA string }

// Of fills in the number.
func (c Counted) Of(n int) Phrase {
	en := c.Many
	if n == 1 {
		en = c.One
	}
	return Phrase{EN: fmt.Sprintf(en, Number(n)), JA: fmt.Sprintf(c.JA, Number(n))}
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

// Clean removes from untrusted text whatever could steer a terminal, or pass for a mark. Line feeds stay.
func Clean(s string) string {
	s = CleanMarked(s)
	if mayBeMarked(s) {
		return Unmark(s)
	}
	return s
}

// CleanMarked is Clean for a text whose marks are the program's own, and stay.
func CleanMarked(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r <= '~': // the usual case, and far quicker than the tables
			return r
		case r == '\t':
			return ' '
		case r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return -1
		}
		return r
	}, s)
}
