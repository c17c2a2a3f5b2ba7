package course

import (
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"lifelesson/lesson/text"
)

// A claim is a number in a page's text, written with the fact behind it: {population = 6}.
var (
	claimSyntax = regexp.MustCompile(`[{｛]([^{}｛｝=＝]*)[=＝]\s*([^{}｛｝]*?)\s*[}｝]`)
	braces      = regexp.MustCompile(`[{｛][^{}｛｝]*[}｝]`)
)

// stateClaims replaces each claim by its number.
func stateClaims(words string) string { return claimSyntax.ReplaceAllString(words, "$2") }

// checkBraces reports the first fault in what a text has between braces. Unless devices is set, that can only be claims.
func (c *pageCheck) checkBraces(words string, devices bool, page *Page) error {
	words = withoutVerbatim(words)
	if !devices {
		return c.checkClaims(words, page)
	}
	return cmp.Or(checkDevices(words), c.checkClaims(markDevices(words), page))
}

// checkClaims reports the first claim that the engine contradicts, in words whose verbatim pieces are masked.
func (c *pageCheck) checkClaims(words string, page *Page) error {
	for _, claim := range braces.FindAllString(words, -1) {
		parts := claimSyntax.FindStringSubmatch(claim)
		if parts == nil {
			return text.BadClaim.With(claim).Err()
		}
		found, err := c.answer(parts[1], page)
		if err != nil {
			return err
		}
		claimed := Value(strings.ReplaceAll(width.Fold.String(parts[2]), ",", ""))
		if found != claimed {
			return text.WrongClaim.With(claim, found).Err()
		}
	}
	return nil
}

// answer returns the value of the fact that a claim names. It works each out once, however many texts state it.
func (c *pageCheck) answer(question string, page *Page) (Value, error) {
	if value, ok := c.answers[question]; ok {
		return value, nil
	}
	fact, err := claimedFact(question)
	if err := cmp.Or(err, fact.suits(page)); err != nil {
		return "", err
	}
	c.answers[question] = fact.value(page)
	return c.answers[question], c.budget.err()
}

// claimedFact reads the part of a claim before its equals sign.
func claimedFact(question string) (*Fact, error) {
	fact := &Fact{}
	return fact, fact.UnmarshalText([]byte(width.Fold.String(question)))
}
