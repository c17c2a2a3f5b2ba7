package course

import (
	"cmp"
	"strings"

	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Task returns what the page asks, without the sentences about working a device. If that is all, it is empty.
func (p *Page) Task() phrase.Rich {
	task := withoutDevices(p.Ask)
	if p.kind == (Predict{}) && (len(task.EN) == 0 || len(task.JA) == 0) {
		return text.DrawForClass.Rich()
	}
	return task
}

func withoutDevices(source phrase.Phrase) phrase.Rich {
	words := markup(source)
	return phrase.Rich{EN: onPaper(words, phrase.English).EN, JA: onPaper(words, phrase.Japanese).JA}
}

// QuoteQuestion returns what the page asks, for reading away from its board. A circuit's has the inputs of a row.
func (p *Page) QuoteQuestion(row int) phrase.Phrase {
	task := p.Task().Plain()
	fallback := plain(cmp.Or(p.Ask, p.Say, p.Title))
	question := phrase.Phrase{EN: cmp.Or(task.EN, fallback.EN), JA: cmp.Or(task.JA, fallback.JA)}.Map(strings.TrimSpace)
	if row < 0 || row >= len(p.Rows) {
		return question
	}
	var inputs []phrase.Phrase
	for i, input := range p.Inputs {
		inputs = append(inputs, reading(input.Label, p.Rows[row].In, i))
	}
	return phrase.Plain("%v (%v)").With(question, phrase.List(inputs...))
}

// QuoteAnswer words an answer to the page. Two answers with the same gist are the same answer. Both are empty if the
// page has no board of its own to answer on, or no such choice.
func (p *Page) QuoteAnswer(answer learner.Answer) (words phrase.Phrase, gist string) {
	choice := answer.Choice - 1
	switch p.kind.(type) {
	case Choose:
		if choice >= 0 && choice < len(p.Choices) {
			words = p.Choices[choice].label().Plain()
		}
	case Circuit:
		if outputs := everySetting(len(p.Outputs)); choice >= 0 && choice < len(outputs) {
			words = p.predictionWords(outputs[choice])
		}
	case Debug:
		words = text.ReportLine.With(answer.Choice)
	case Locate, Pick, Predict, Build:
		return p.quoteSquares(answer)
	}
	return words, words.In(phrase.English)
}

func (p *Page) quoteSquares(answer learner.Answer) (words phrase.Phrase, gist string) {
	const mostNamed = 8
	var names []phrase.Phrase
	for _, square := range p.SquaresOf(answer) {
		names = append(names, phrase.Plain(scene.SquareName(p.World().Space(), square)))
		if p.kind == (Locate{}) { // its board has numbers in place of letters
			names[len(names)-1] = phrase.Plain("old[%v][%v]").With(square.Y, square.X)
		}
	}
	words = cmp.Or(phrase.Join(phrase.Plain(" "), names...), text.ReportNoSquares)
	if len(names) > mostNamed {
		return text.ReportManySquares.Of(len(names)), words.In(phrase.English)
	}
	return words, words.In(phrase.English)
}
