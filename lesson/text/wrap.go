package text

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Width returns how many columns s takes. Everything measures with it, so that nothing disagrees.
func Width(s string) int {
	if PlainASCII(s) {
		return len(s)
	}
	return uniseg.StringWidth(s)
}

// PlainASCII reports whether each byte of s is a character one column wide, which is far quicker to lay out.
func PlainASCII(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// Pad adds spaces to s until it is width columns wide.
func Pad(s string, width int) string { return s + strings.Repeat(" ", max(0, width-Width(s))) }

// Line is one line of wrapped text, and the byte at which it starts in the whole.
type Line struct {
	Text  string
	Start int
}

// Wrap breaks s into lines of at most width columns, obeying the Japanese rules on how a line may start and end.
func Wrap(s string, width int) (lines []Line) {
	var start, end int // the bytes of the line so far
	var used int       // and its columns
	finish := func() {
		lines = append(lines, Line{strings.TrimRight(s[start:end], " \n"), start})
		start = end
		used = 0
	}
	longestWord := min(max(width/3, 8), 14)
	for word := range words(s, longestWord) {
		for _, piece := range split(word, width) {
			if used > 0 && used+Width(strings.TrimRight(piece, " \n")) > width {
				finish()
			}
			end += len(piece)
			used += Width(piece)
		}
		if strings.HasSuffix(word, "\n") || end == len(s) {
			finish()
		}
	}
	return lines
}

// words yields the parts of s between places where a line may break. Japanese may break almost anywhere,
// but reads better in whole words, so those are kept together up to a length in columns.
func words(s string, longest int) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, end := 0, 0
		for rest, state := s, -1; rest != ""; {
			var part string
			part, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
			room := longest
			if Width(part) > 2 { // the last kana of a sentence, with its stop, must not be left alone
				room += 6
			}
			if start < end && (!oneWord(s[start:end], part) || Width(s[start:end]+part) > room) {
				if !yield(s[start:end]) {
					return
				}
				start = end
			}
			end += len(part)
		}
		if start < end {
			yield(s[start:])
		}
	}
}

// oneWord reports whether part carries on the Japanese word before it: as its kana ending, or in the same script.
func oneWord(before, part string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	first, _ := utf8.DecodeRuneInString(part)
	if !unicode.In(last, unicode.Letter, unicode.Digit) {
		return false
	}
	if unicode.Is(unicode.Hiragana, first) {
		return true
	}
	return !unicode.Is(unicode.Hiragana, last) && unicode.In(first, unicode.Katakana, unicode.Han)
}

// split cuts a word that no line could hold into its characters.
func split(word string, width int) (pieces []string) {
	if Width(strings.TrimRight(word, " \n")) <= width {
		return []string{word}
	}
	for characters := uniseg.NewGraphemes(word); characters.Next(); {
		pieces = append(pieces, characters.Str())
	}
	return pieces
}
