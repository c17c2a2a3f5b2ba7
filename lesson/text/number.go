package text

import (
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"lifelesson/patterns/phrase"
)

// ParseNumber reads a whole number as people type it: with commas, a percent sign or full-width digits.
func ParseNumber(s string) (int, error) {
	digits := strings.NewReplacer(",", "", "%", "", " ", "").Replace(width.Fold.String(s))
	return strconv.Atoi(digits)
}

// NumberIn reads a whole number from least to most.
func NumberIn(s string, least, most int) (int, error) {
	n, err := ParseNumber(s)
	if err != nil || n < least || n > most {
		return 0, BadNumber.With(s, phrase.Number(least), phrase.Number(most)).Err()
	}
	return n, nil
}
