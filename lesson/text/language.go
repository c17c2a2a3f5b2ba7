// Package text holds what the interface says, chooses the language and breaks lines.
package text

import (
	"strconv"
	"strings"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/width"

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

// ParseNumber reads a whole number as people type it: with commas, a percent sign or full-width digits.
func ParseNumber(s string) (int, error) {
	return strconv.Atoi(strings.NewReplacer(",", "", "%", "", " ", "").Replace(width.Fold.String(s)))
}

// NumberIn reads a whole number from least to most.
func NumberIn(s string, least, most int) (int, error) {
	n, err := ParseNumber(s)
	if err != nil || n < least || n > most {
		return 0, BadNumber.With(s, phrase.Number(least), phrase.Number(most)).Err()
	}
	return n, nil
}
