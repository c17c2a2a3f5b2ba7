package gallery

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// search returns the entries whose ID, name or kind holds what was typed, in either language.
func search(typed string) []patterns.Entry {
	wanted := searchable(strings.TrimSpace(typed))
	var found []patterns.Entry
	for _, entry := range patterns.Catalog() {
		kind := text.KindNames[entry.Kind]
		names := strings.Join([]string{entry.ID, entry.Name.EN, entry.Name.JA, kind.EN, kind.JA}, "\n")
		if strings.Contains(searchable(names), wanted) {
			found = append(found, entry)
		}
	}
	return found
}

// searchable evens out case, width, and hiragana against katakana.
func searchable(s string) string {
	return strings.Map(func(r rune) rune {
		if 'ぁ' <= r && r <= 'ゖ' {
			return r + 'ァ' - 'ぁ'
		}
		return unicode.ToLower(r)
	}, width.Fold.String(s))
}
