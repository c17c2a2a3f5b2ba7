package apptest

import (
	"regexp"
	"strings"

	"lifelesson/patterns/phrase"
)

var keyboardWords = regexp.MustCompile(strings.Join([]string{
	`\b(?:Space|Tab|Backspace|Bksp|Esc|Enter|Ctrl|Shift|PgDn|PgUp|F[1-5])\b`,
	`(?i:\bclick(?:s|ed|ing)?\b|\bmouse\b|\bwheel\b|\bhover|\bpoint at\b|\barrow keys?\b|\b(?:the|or) arrows\b)`,
	`クリック|マウス|ホイール|キー`,
	`(?:^| )[b-z](?:[ .,]|$)|(?:^|[^\x00-\x7f])[a-z]で|(?i:press) (?:the )?[[:punct:]]`, // a key that is one character
}, "|"))

// KeyboardWords returns the first words in some spans that a finger cannot follow, or "": the name of a key outside a Key
// span, a click, the mouse or the arrow keys.
func KeyboardWords(spans []phrase.Span) string {
	var prose strings.Builder
	for _, span := range spans {
		if span.Style == phrase.Key || span.Style == phrase.Code || span.Style == phrase.SquareName {
			span.Text = "□"
		}
		prose.WriteString(span.Text)
	}
	return keyboardWords.FindString(prose.String())
}
