package text

import (
	"strings"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// The ways to declare a message. A test in lesson/sourcetest finds each use, and checks its languages and its blanks.

// Phrase is one thing to say, in both languages.
type Phrase = phrase.Phrase

func say(en, ja string) Phrase { return phrase.New(en, ja) }

func counted(one, many, ja string) phrase.Counted {
	return phrase.Counted{One: one, Many: many, JA: ja}
}

// rich declares a message that keeps the styles of its arguments. Words between stars are stressed.
func rich(en, ja string) phrase.Rich { return fated(engine.StaysEmpty, en, ja) }

// fated is rich for a message whose stressed words name a fate, and take its color.
func fated(fate engine.Fate, en, ja string) phrase.Rich {
	return phrase.Rich{EN: stress(en, fate), JA: stress(ja, fate)}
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
