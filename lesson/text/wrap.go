package text

import (
	"math"
	"slices"
	"strings"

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

// Wrap breaks s into lines of at most width columns. It breaks Japanese between phrases, and inside one only if no
// line could hold it.
func Wrap(s string, width int) (lines []Line) {
	var start, end int          // the bytes of the line so far
	var used int                // its columns
	gaps := make([]int, 0, 128) // and the bytes at which it may end
	finish := func(gap int) {
		lines = append(lines, Line{strings.TrimRight(s[start:gaps[gap]], " \n"), start})
		start = gaps[gap]
		gaps = slices.Delete(gaps, 0, gap+1)
		used = Width(s[start:end])
	}
	for rest, state := s, -1; rest != ""; {
		var word string
		word, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		for _, piece := range split(word, width) {
			for used > 0 && used+Width(strings.TrimRight(piece, " \n")) > width {
				finish(bestGap(s, gaps))
			}
			end += len(piece)
			used += Width(piece)
			gaps = append(gaps, end)
		}
		if strings.HasSuffix(word, "\n") || rest == "" {
			finish(len(gaps) - 1)
		}
	}
	return lines
}

// PhraseEnds returns the bytes of s at which a line may end well, for a display that sets its own lines.
func PhraseEnds(s string) (ends []int) {
	for rest, state := s, -1; ; {
		_, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		if rest == "" {
			return ends
		}
		if at := len(s) - len(rest); easeOfBreak(s, at) > 0 {
			ends = append(ends, at)
		}
	}
}

// bestGap returns the index of the last gap that ends a phrase, or else of the least bad one.
// It works from the end, so most gaps are never scored.
func bestGap(s string, gaps []int) int {
	best, bestEase := 0, math.MinInt
	for i, at := range slices.Backward(gaps) {
		ease := easeOfBreak(s, at)
		if ease > 0 {
			return i
		}
		if ease > bestEase {
			best = i
			bestEase = ease
		}
	}
	return best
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
