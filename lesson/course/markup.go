package course

import (
	"regexp"
	"strings"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// markupRules is the markup of lesson files, which docs/lessons.md describes.
var markupRules = []struct {
	syntax string // its one group is the text to show
	style  phrase.Style
	fate   engine.Fate
}{
	{syntax: `\*([^*\s][^*]*)\*`, style: phrase.Stressed},
	{syntax: `\b([A-Z]\d\d?)\b`, style: phrase.SquareName},
	{syntax: `(\(\d\))`, style: phrase.Badge, fate: engine.Survives},
	{syntax: `\b(x\dx)\b`, style: phrase.Badge, fate: engine.Dies},
	{syntax: `\B(\+\d)\b`, style: phrase.Badge, fate: engine.Born},
}

var markupSyntax = func() *regexp.Regexp {
	var alternatives []string
	for _, rule := range markupRules {
		alternatives = append(alternatives, rule.syntax)
	}
	return regexp.MustCompile(strings.Join(alternatives, "|"))
}()

// markup reads a text of a lesson file. Each claim becomes its number.
func markup(source phrase.Phrase) phrase.Rich {
	return phrase.Rich{EN: spans(source.In(phrase.English)), JA: spans(source.In(phrase.Japanese))}
}

func spans(source string) []phrase.Span {
	source = phrase.Clean(strings.TrimSpace(stateClaims(source)))
	var spans []phrase.Span
	add := func(span phrase.Span) {
		if span.Text != "" {
			spans = append(spans, span)
		}
	}
	done := 0
	for _, match := range markupSyntax.FindAllStringSubmatchIndex(source, -1) {
		add(phrase.Span{Text: source[done:match[0]]})
		for i, rule := range markupRules {
			if group := match[2*(i+1):]; group[0] >= 0 {
				add(phrase.Span{Text: source[group[0]:group[1]], Style: rule.style, Fate: rule.fate})
			}
		}
		done = match[1]
	}
	add(phrase.Span{Text: source[done:]})
	return spans
}
