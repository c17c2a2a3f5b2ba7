package term

import (
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/text/width"
)

// imeKeys holds what a Japanese IME types for keys that width.Fold does not restore.
var imeKeys = map[rune]rune{'。': '.', 'ー': '-', '「': '[', '」': ']', '・': '/', '、': ','}

// SplitKeys returns the single keys in a message. Fast typing arrives as one message,
// an IME sends wide forms, and Esc just before another key arrives as Alt.
func SplitKeys(msg tea.KeyMsg) []tea.KeyMsg {
	if partOfMouseReport(msg) {
		return nil
	}
	var keys []tea.KeyMsg
	if msg.Alt {
		keys = append(keys, tea.KeyMsg{Type: tea.KeyEsc})
		msg.Alt = false
	}
	if msg.Type != tea.KeyRunes {
		return append(keys, msg)
	}
	for _, r := range width.Fold.String(string(msg.Runes)) {
		if plain, ok := imeKeys[r]; ok {
			r = plain
		}
		keys = append(keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{unicode.ToLower(r)}})
	}
	return keys
}

// partOfMouseReport reports whether a message is either half of a report that was cut in two.
func partOfMouseReport(msg tea.KeyMsg) bool {
	if msg.Type != tea.KeyRunes {
		return false
	}
	return msg.Alt && msg.Runes[0] == '[' || msg.Runes[0] == '<' && len(msg.Runes) > 1
}

// IsJapanese reports whether a key is kana or kanji, which means that an IME is on.
func IsJapanese(key tea.KeyMsg) bool {
	return key.Type == tea.KeyRunes && unicode.In(key.Runes[0], unicode.Hiragana, unicode.Katakana, unicode.Han)
}
