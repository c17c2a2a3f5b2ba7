package phrase

import (
	"regexp"
	"strconv"
	"strings"

	"lifelesson/engine"
)

// Style says how a span stands out.
type Style uint8

// The styles.
const (
	Normal     Style = iota
	Stressed         // a key word
	SquareName       // such as D4
	Badge            // a count with its signs, such as (2)
	Code             // a piece of a program
	Key              // the name of a key, such as Space; on a touch screen, its button stands for it
)

// Span is a run of text in one style.
type Span struct {
	Text  string
	Style Style
	Fate  engine.Fate // colors a badge, or a stressed word that names a fate
}

// Rich is a phrase made of styled spans. Whoever writes the words styles them, so nobody has to parse them later.
type Rich struct{ EN, JA []Span }

// Words is a Phrase or a Rich.
type Words interface{ Rich() Rich }

// Rich returns the phrase with no styles.
func (p Phrase) Rich() Rich { return p.Styled(Normal) }

// Styled returns the phrase as one span.
func (p Phrase) Styled(style Style) Rich {
	if p.Empty() {
		return Rich{}
	}
	return Rich{
		EN: []Span{{Text: p.marked(English), Style: style}},
		JA: []Span{{Text: p.marked(Japanese), Style: style}},
	}
}

// Rich returns r itself.
func (r Rich) Rich() Rich { return r }

// In returns the spans of a language, worded for a keyboard. A key has the style of the words around it.
func (r Rich) In(l Language) []Span { return worded(r.marked(l), reading{device: Keyboard}) }

// marked is In with the marks left in.
func (r Rich) marked(l Language) []Span {
	if l == Japanese {
		return r.JA
	}
	return r.EN
}

// Empty reports whether there is nothing to say.
func (r Rich) Empty() bool { return len(r.EN) == 0 && len(r.JA) == 0 }

// Plain returns the words without their styles. Their marks stay.
func (r Rich) Plain() Phrase { return Phrase{EN: textOf(r.EN), JA: textOf(r.JA)} }

func textOf(spans []Span) string {
	var text strings.Builder
	for _, span := range spans {
		text.WriteString(span.Text)
	}
	return text.String()
}

// With fills in the blanks, which are written %v or %[2]v. An argument keeps its own styles, and the rest of it takes
// the style of its blank.
func (r Rich) With(args ...any) Rich {
	return Rich{EN: fill(r.EN, English, args), JA: fill(r.JA, Japanese, args)}
}

var blankSyntax = regexp.MustCompile(`%(?:\[(\d)\])?v`)

func fill(template []Span, l Language, args []any) []Span {
	var filled []Span
	next := 0
	for _, span := range template {
		done := 0
		for _, blank := range blankSyntax.FindAllStringSubmatchIndex(span.Text, -1) {
			if blank[2] >= 0 {
				position, _ := strconv.Atoi(span.Text[blank[2]:blank[3]]) // one digit
				next = position - 1
			}
			filled = appendLike(filled, span, span.Text[done:blank[0]])
			for _, inner := range spansOf(args[next], l) {
				if inner.Style == Normal {
					filled = appendLike(filled, span, inner.Text)
				} else {
					filled = append(filled, inner)
				}
			}
			next++
			done = blank[1]
		}
		filled = appendLike(filled, span, span.Text[done:])
	}
	return filled
}

// appendLike adds some text, unless it is empty, in the style of another span.
func appendLike(spans []Span, like Span, text string) []Span {
	if text == "" {
		return spans
	}
	like.Text = text
	return append(spans, like)
}

func spansOf(arg any, l Language) []Span {
	if words, ok := arg.(Words); ok {
		return words.Rich().marked(l)
	}
	return []Span{{Text: sprintf("%v", l, []any{arg})}}
}

// JoinRich is Join for words that may have styles.
func JoinRich(separator Phrase, parts ...Words) Rich {
	var joined Rich
	for _, part := range parts {
		rich := part.Rich()
		if rich.Empty() {
			continue
		}
		if !joined.Empty() {
			joined.EN = appendLike(joined.EN, Span{}, separator.EN)
			joined.JA = appendLike(joined.JA, Span{}, separator.JA)
		}
		joined.EN = append(joined.EN, rich.EN...)
		joined.JA = append(joined.JA, rich.JA...)
	}
	return joined
}

// RichSentences is Sentences for words that may have styles.
func RichSentences(parts ...Words) Rich { return JoinRich(betweenSentences, parts...) }

// RichList is List for words that may have styles.
func RichList(items ...Words) Rich { return JoinRich(betweenItems, items...) }
