// Package text holds what the interface says, chooses the language and breaks lines.
package text

import (
	"strings"

	"github.com/jeandeaual/go-locale"

	"lifelesson/patterns/phrase"
)

// SystemLanguage returns Japanese if the system prefers it, and English otherwise.
func SystemLanguage() phrase.Language {
	name, err := locale.GetLanguage()
	if err == nil && strings.EqualFold(name, "ja") {
		return phrase.Japanese
	}
	return phrase.English
}
