package phrase

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest asks whether a mistyped word meant the nearest known one. It is empty when none is near.
func Suggest(word string, known []string) Phrase {
	word = strings.ToLower(word)
	nearest := ""
	least := 2 + len(word)/4 // the most edits that still look like a slip
	for _, candidate := range known {
		distance := levenshtein.ComputeDistance(word, candidate)
		switch {
		case sorted(word) == sorted(candidate): // letters typed out of order
			distance = min(distance, 1)
		case len(word) > 3 && strings.Contains(candidate, word):
			distance = min(distance, 2)
		}
		if distance < least || distance == least && nearest == "" {
			nearest = candidate
			least = distance
		}
	}
	if nearest == "" {
		return Phrase{}
	}
	return New("Did you mean %q?", "%qのことですか？").With(nearest)
}

func sorted(word string) string { return string(slices.Sorted(slices.Values([]rune(word)))) }

// Pick returns the option that prints as name, or an error that lists the names.
func Pick[T interface{ String() string }](name string, options ...T) (T, error) {
	var names []Phrase
	for _, option := range options {
		if strings.EqualFold(option.String(), strings.TrimSpace(name)) {
			return option, nil
		}
		names = append(names, Plain(option.String()))
	}
	var none T
	return none, New("%q is not one of: %v", "%qは使えません。次から選んでください: %v").With(name, List(names...)).Err()
}
