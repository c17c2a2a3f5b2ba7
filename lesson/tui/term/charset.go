package term

import (
	"strings"
	"unicode"

	"lifelesson/lesson/text"
)

// Charset says which characters a terminal cannot be trusted with. The zero Charset allows them all.
// Whatever goes on a canvas passes through it, so widgets and messages may use any symbol.
type Charset struct {
	ASCII    bool // use no symbol that a terminal might draw two columns wide
	Consolas bool // use no symbol that Consolas lacks: the classic Windows console has no font fallback
}

// consolasSymbols holds the symbols beyond Latin-1 that are relied on. All are in WGL4, the set that Windows fonts cover.
const consolasSymbols = "–—―‘’“”†‡•…‰′″‹›€™←↑→↓↔↕∂∆∏∑−∙√∞∩∫≈≠≡≤≥⌂─│┌┐└┘├┤┬┴┼═║╔╗╚╝▀▄█▌▐░▒▓■□▪▫▲►▼◄◊○●◘◙◦☺☻☼♀♂♠♣♥♦♪♫"

// Stand-ins for the symbols that a charset lacks. Consolas takes an ASCII one where it has none of its own.
var (
	consolasStandIns = standIns(
		"▶►", "◀◄", "✓√", "✔√", "✗×", "◆♦", "◇◊", "◯○", "◎○", "⇒→", "≦≤", "≧≥", "╭┌", "╮┐", "╰└", "╯┘",
		"▂▄", "▃▄", "▅▄", "▆█", "▇█", "⠉▀", "⠒■", "⠛▀", "⠤▄", "⠭≡", "⠶▄", "⠿█",
	)
	asciiStandIns = standIns(
		"█#", `▀"`, "▄o", "░:", "▒+", "▓%", "▁_", "▂_", "▃.", "▅o", "▆O", "▇#", "─-", "│|",
		"═=", "║|", "╔+", "╗+", "╚+", "╝+",
		"●*", "○o", "◯o", "◎o", "■#", "□o", "◆*", "◇o", "★*", "☆o", "※*", "•*", "·.", "✓v", "✔v", "✗x",
		"▶>", "►>", "◀<", "◄<", "▲^", "△^", "▼v", "▽v", "←<", "→>", "⇒>", "↑^", "↓v", `↖\`, `↘\`, "↗/", "↙/",
		"≠?", "±+", "×x", "÷/", "−-", "≈~", "°o", "…~", "‐-", "–-", "—-", "―-", "‘'", "’'", `“"`, `”"`,
		"①1", "②2", "③3", "④4", "⑤5", "⑥6", "⑦7", "⑧8", "⑨9",
	)
)

// standIns makes a table from pairs of characters: a symbol, and what replaces it.
func standIns(pairs ...string) map[rune]rune {
	table := map[rune]rune{}
	for _, pair := range pairs {
		runes := []rune(pair)
		table[runes[0]] = runes[1]
	}
	return table
}

// printable returns the character to print for r, which is as wide as r. A symbol with no stand-in becomes '?'.
func (c Charset) printable(r rune) rune {
	if c.has(r) {
		return r
	}
	if standIn, ok := consolasStandIns[r]; ok && !c.ASCII {
		return standIn
	}
	if standIn, ok := asciiStandIns[r]; ok {
		return standIn
	}
	if !isNarrowSymbol(r) {
		return r
	}
	return '?'
}

func (c Charset) has(r rune) bool {
	switch {
	case c.ASCII:
		return r <= unicode.MaxASCII
	case c.Consolas:
		return r <= unicode.MaxLatin1 || strings.ContainsRune(consolasSymbols, r)
	}
	return true
}

// isNarrowSymbol reports whether r is one column wide and no part of a word. Words need the font of their language.
func isNarrowSymbol(r rune) bool {
	const firstJapanese = '\u3000'
	return r < firstJapanese && unicode.In(r, unicode.Symbol, unicode.Punct, unicode.No) && text.Width(string(r)) == 1
}

// printableText is printable for each character of s.
func (c Charset) printableText(s string) string {
	if c == (Charset{}) {
		return s
	}
	return strings.Map(c.printable, s)
}
