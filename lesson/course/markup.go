package course

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/patterns/phrase"
)

// markupRules is the markup of lesson files, which docs/lessons.md describes.
var markupRules = []struct {
	syntax string // its one group is the text to show
	style  phrase.Style
	fate   engine.Fate
}{
	{syntax: `\*([^*\s][^*]*)\*`, style: phrase.Stressed},
	{syntax: `\b([A-Z][1-9]\d?)\b`, style: phrase.SquareName},
	{syntax: `(\([0-8]\))`, style: phrase.Badge, fate: engine.Survives},
	{syntax: `\b(x[0-8]x)\b`, style: phrase.Badge, fate: engine.Dies},
	{syntax: `\B(\+[0-8])\b`, style: phrase.Badge, fate: engine.Born},
}

var markupSyntax = func() *regexp.Regexp {
	var alternatives []string
	for _, rule := range markupRules {
		alternatives = append(alternatives, rule.syntax)
	}
	return regexp.MustCompile(strings.Join(alternatives, "|"))
}()

// markup reads a text of a lesson file. Each claim becomes its number. A message of the program's keeps its marks.
func markup(source phrase.Phrase) phrase.Rich {
	return phrase.Rich{EN: spans(cmp.Or(source.EN, source.JA)), JA: spans(cmp.Or(source.JA, source.EN))}
}

func spans(source string) []phrase.Span {
	source, verbatim := maskVerbatim(source)
	source = markMentions(phrase.CleanMarked(markDevices(strings.TrimSpace(stateClaims(source)))))
	var spans []phrase.Span
	add := func(span phrase.Span) {
		if span.Text != "" {
			spans = append(spans, span)
		}
	}
	done := 0
	for _, match := range markupSyntax.FindAllStringSubmatchIndex(source, -1) {
		span := markedSpan(source, match)
		if span.Style == phrase.SquareName && !standsAlone(source[:match[0]], span.Text, source[match[1]:]) {
			continue
		}
		add(phrase.Span{Text: source[done:match[0]]})
		add(span)
		done = match[1]
	}
	add(phrase.Span{Text: source[done:]})
	return unmask(spans, verbatim)
}

// markedSpan returns what a match of markupSyntax shows.
func markedSpan(source string, match []int) phrase.Span {
	for i, rule := range markupRules {
		if group := match[2*(i+1):]; group[0] >= 0 {
			return phrase.Span{Text: source[group[0]:group[1]], Style: rule.style, Fate: rule.fate}
		}
	}
	panic("course: a match of no markup rule")
}

// What shows that a name such as B3 is part of something longer, as in B3/S23 or Ctrl+F2, or that F2 is a key.
var (
	joinedBefore = regexp.MustCompile(`\w(?:[.+]| ?[/／] ?)$`)
	joinedAfter  = regexp.MustCompile(`^(?:[.+]| ?[/／] ?)\w`)
	keyBefore    = regexp.MustCompile(`(?i)\b(?:press|presses|pressing|hit|tap|key) $`)
	keyAfter     = regexp.MustCompile(`^ ?(?:keys?\b|キー|を押|をお[さしすせそ]|` + phrase.KeyEnd + `)`)
)

// standsAlone reports whether a name that could be a square's is meant as one, by the words on each side of it.
func standsAlone(before, name, after string) bool {
	before = nearEnd(before)
	isKey := name[0] == 'F' && (keyBefore.MatchString(before) || keyAfter.MatchString(after))
	return !isKey && !joinedBefore.MatchString(before) && !joinedAfter.MatchString(after)
}

// nearEnd returns the last few words of a text, since a search from the start of a long one would be slow.
func nearEnd(before string) string {
	const reach = 16 // bytes
	return before[max(len(before)-reach, 0):]
}

// unstyleAbsentSquares makes plain, in a scene's prose, each name of a square that its board does not have.
// Markup cannot tell, since it is read without the board.
func unstyleAbsentSquares(s *scene.Scene) {
	unstyled := func(spans []phrase.Span) []phrase.Span {
		spans = slices.Clone(spans) // they may belong to the page
		for i, span := range spans {
			if span.Style == phrase.SquareName && !namesSquare(s.Boards, span.Text) {
				spans[i].Style = phrase.Normal
			}
		}
		return spans
	}
	for i, paragraph := range s.Prose {
		s.Prose[i].Words = phrase.Rich{EN: unstyled(paragraph.Words.EN), JA: unstyled(paragraph.Words.JA)}
	}
}

// namesSquare reports whether the first of some boards labels a square with a name.
func namesSquare(boards []scene.Board, name string) bool {
	square, err := ParseSquare(name)
	return err == nil && len(boards) > 0 && scene.SquareName(boards[0].Names, square) == name
}
