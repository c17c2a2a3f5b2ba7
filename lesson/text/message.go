package text

import (
	"regexp"
	"strings"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// The ways to declare a message. A test in lesson/sourcetest finds each use, and checks its languages and its blanks.
//
// In any but say, [[Tab]] names a key, as keymap.Named knows it, and [[Click|Tap]] is a part with one wording for a keyboard
// and another for touch. Either wording may be empty, or name keys. On a touch screen a key is shown as the button of its
// action, so Enter at the cursor and the arrows, which have none, belong in a keyboard's wording.

// Phrase is one thing to say, in both languages.
type Phrase = phrase.Phrase

// say does no work, so that the compiler can lay its messages down as data.
func say(en, ja string) Phrase { return Phrase{EN: en, JA: ja} }

func keyed(en, ja string) Phrase { return say(en, ja).Map(mark) }

func counted(one, many, ja string) phrase.Counted {
	return phrase.Counted{One: mark(one), Many: mark(many), JA: mark(ja)}
}

// rich declares a message that keeps the styles of its arguments. Words between stars are stressed.
func rich(en, ja string) phrase.Rich { return fated(engine.StaysEmpty, en, ja) }

// fated is rich for a message whose stressed words name a fate, and take its color.
func fated(fate engine.Fate, en, ja string) phrase.Rich {
	return phrase.Rich{EN: stress(mark(en), fate), JA: stress(mark(ja), fate)}
}

var (
	keySyntax      = regexp.MustCompile(`\[\[([A-Z][\w+]*|[^\[|])\]\]`) // not TOML's [[page]]
	wordingsSyntax = regexp.MustCompile(`\[\[(.*?)\|(.*?)\]\]`)
)

// mark turns the double brackets of a message into marks.
func mark(template string) string {
	if !strings.Contains(template, "[[") {
		return template
	}
	template = keySyntax.ReplaceAllString(template, phrase.KeyStart+"${1}"+phrase.KeyEnd)
	return wordingsSyntax.ReplaceAllString(template, phrase.KeyboardWording+"${1}"+phrase.TouchWording+"${2}"+phrase.WordingsEnd)
}

func stress(template string, fate engine.Fate) []phrase.Span {
	var spans []phrase.Span
	for i, run := range strings.Split(template, "*") {
		switch {
		case run == "":
		case i%2 == 0:
			spans = append(spans, phrase.Span{Text: run})
		default:
			spans = append(spans, phrase.Span{Text: run, Style: phrase.Stressed, Fate: fate})
		}
	}
	return spans
}
