package learner

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// maxName is the most characters in the name of a learner or of a creation.
const maxName = 40

// ParseName returns a typed name as one line that is safe to show.
func ParseName(typed string) (string, error) {
	name := norm.NFC.String(strings.Join(strings.Fields(phrase.Clean(typed)), " "))
	switch length := len([]rune(name)); {
	case length == 0:
		return "", text.NameIsEmpty.Err()
	case length > maxName:
		return "", text.NameTooLong.With(maxName).Err()
	}
	return name, nil
}

// SameName reports whether two names differ only in case, in spaces or in the width of their characters.
func SameName(a, b string) bool { return NameKey(a) == NameKey(b) }

// NameKey returns what all the names that are the SameName have in common.
func NameKey(name string) string {
	return strings.ToLower(strings.ToUpper(strings.ReplaceAll(norm.NFKC.String(name), " ", "")))
}
