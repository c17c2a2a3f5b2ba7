package report

import (
	"strings"

	"lifelesson/patterns/phrase"
)

func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

// safeLine returns someone's text as one line that cannot steer a terminal, or turn the words around it.
func safeLine(s string) string { return oneLine(phrase.Clean(s)) }

// shortLine is safeLine for a name or an ID, which only a record that was tampered with makes long.
func shortLine(s string) string {
	const longest = 60
	runes := []rune(safeLine(s))
	if len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return string(runes)
}
