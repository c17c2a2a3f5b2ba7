package lesson

import (
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// A claim is a number in a page's text, written with the fact behind it: {population = 6}.
var (
	claimSyntax = regexp.MustCompile(`[{｛]([^{}｛｝=＝]*)[=＝]\s*([^{}｛｝]*?)\s*[}｝]`)
	braces      = regexp.MustCompile(`[{｛][^{}｛｝]*[}｝]`)
)

// stated replaces each claim by its number.
func stated(p Phrase) Phrase {
	return p.Map(func(s string) string { return phrase.Clean(strings.TrimSpace(claimSyntax.ReplaceAllString(s, "$2"))) })
}

// checkClaims reports the first claim in words that the engine contradicts.
func checkClaims(words string, page *Page) error {
	for _, claim := range braces.FindAllString(words, -1) {
		parts := claimSyntax.FindStringSubmatch(claim)
		if parts == nil {
			return text.BadClaim.With(claim).Err()
		}
		var fact Fact
		if err := fact.UnmarshalText([]byte(width.Fold.String(parts[1]))); err != nil {
			return err
		}
		if value := fact.value(page); value != strings.ReplaceAll(width.Fold.String(parts[2]), ",", "") {
			return text.WrongClaim.With(claim, value).Err()
		}
	}
	return nil
}
