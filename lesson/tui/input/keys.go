// Package input turns what a terminal sends into the presses that the user meant.
package input

import (
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/text/width"
)

// imeKeys holds what a Japanese IME types for keys that width.Fold does not restore.
var imeKeys = map[rune]rune{'。': '.', 'ー': '-', '「': '[', '」': ']', '・': '/', '、': ','}

// Split returns the single keys in a message. Fast typing arrives as one message,
// an IME sends wide forms, and Esc just before another key arrives as Alt.
func Split(msg tea.KeyMsg) (keys []tea.KeyMsg) {
	if msg.Alt {
		// Alt+[ is the start of a report that was cut short.
		if msg.Type == tea.KeyRunes && msg.Runes[0] == '[' {
			return nil
		}
		keys, msg.Alt = append(keys, tea.KeyMsg{Type: tea.KeyEsc}), false
	}
	if msg.Type != tea.KeyRunes {
		return append(keys, msg)
	}
	if msg.Runes[0] == '<' && len(msg.Runes) > 1 {
		return nil // the rest of a mouse report
	}
	for _, r := range width.Fold.String(string(msg.Runes)) {
		if plain, ok := imeKeys[r]; ok {
			r = plain
		}
		keys = append(keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{unicode.ToLower(r)}})
	}
	return keys
}

// Japanese reports whether a key is kana or kanji, which means that an IME is on.
func Japanese(key tea.KeyMsg) bool {
	return key.Type == tea.KeyRunes && unicode.In(key.Runes[0], unicode.Hiragana, unicode.Katakana, unicode.Han)
}
