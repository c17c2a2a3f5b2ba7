// Package text holds what the interface says, chooses the language and breaks lines.
package text

import (
	"strings"

	"github.com/jeandeaual/go-locale"

	"lifelesson/patterns/phrase"
)

// Phrase is one thing to say, in both languages.
type Phrase = phrase.Phrase

var say = phrase.New

func counted(one, many, ja string) phrase.Counted {
	return phrase.Counted{One: one, Many: many, JA: ja}
}

// SystemLanguage returns Japanese if the system prefers it, and English otherwise.
func SystemLanguage() phrase.Language {
	if name, err := locale.GetLanguage(); err == nil && strings.EqualFold(name, "ja") {
		return phrase.Japanese
	}
	return phrase.English
}
