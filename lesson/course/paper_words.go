package course

import (
	"regexp"
	"strings"
	"unicode"

	"lifelesson/patterns/phrase"
)

// screenWords finds what tells a reader to work a device, with markup or without.
var screenWords = regexp.MustCompile(phrase.KeyStart + `|` + phrase.KeyboardWording +
	`|(?i:\b(?:(?:press|click|tap|drag|scroll)(?:e?s|[pg]?ed|[pg]?ing)?|mouse|keyboard|space ?bar|arrow keys|the \w+ key)\b)` +
	`|\b(?:[Hh]it|[Uu]se|with) (?:Enter|Return|Space|Tab|the arrows)\b` +
	`|クリック|タップ|ドラッグ|スクロール|マウス|キーボード|キー[をでとか]|Enter[をでか]|を押[しす]|をお(?:す|し[^え])`)

// meansSyntax finds a Japanese wording that says only by what means, such as クリックで. Its sentence stands without it.
var meansSyntax = regexp.MustCompile(phrase.KeyboardWording + `[^` + phrase.TouchWording + phrase.WordingsEnd + `]*で` +
	phrase.TouchWording + `[^` + phrase.WordingsEnd + `]*` + phrase.WordingsEnd + `、?`)

// onPaper returns some words in one language, without the sentences that are meant for someone at a screen.
func onPaper(words phrase.Words, language phrase.Language) phrase.Rich {
	rich := words.Rich()
	spans := rich.EN
	if language == phrase.Japanese {
		spans = rich.JA
	}
	var kept []phrase.Span
	for _, sentence := range sentencesOf(spans) {
		var prose strings.Builder
		for i, span := range sentence {
			if span.Style != phrase.Code {
				sentence[i].Text = meansSyntax.ReplaceAllString(span.Text, "")
				prose.WriteString(sentence[i].Text)
			}
		}
		if !screenWords.MatchString(prose.String()) {
			kept = append(kept, sentence...)
		}
	}
	return phrase.Rich{EN: kept, JA: kept}
}

// sentencesOf splits spans into sentences, each with the spaces before it. None ends inside code or a device's wording.
func sentencesOf(spans []phrase.Span) [][]phrase.Span {
	var sentences [][]phrase.Span
	var sentence []phrase.Span
	wordings := 0 // that are open
	previous := ' '
	for _, span := range spans {
		whole := span.Text
		start := 0
		for i, letter := range whole {
			if wordings == 0 && startsSentence(previous, letter) {
				span.Text = whole[start:i]
				sentences = append(sentences, append(sentence, span))
				sentence = nil
				start = i
			}
			previous = letter
			switch {
			case span.Style == phrase.Code:
				previous = ' '
			case string(letter) == phrase.KeyboardWording:
				wordings++
			case string(letter) == phrase.WordingsEnd:
				wordings--
			}
		}
		span.Text = whole[start:]
		sentence = append(sentence, span)
	}
	return append(sentences, sentence)
}

func startsSentence(previous, letter rune) bool {
	if strings.ContainsRune("。！？\n", previous) {
		return !strings.ContainsRune("」）！？", letter)
	}
	return strings.ContainsRune(".!?", previous) && (unicode.IsSpace(letter) || string(letter) == phrase.KeyboardWording)
}
