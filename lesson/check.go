package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Check finds the faults in a course: tasks that start solved or cannot be, numbers that the engine contradicts,
// text missing in one language, and scenes that fits, unless it is nil, rejects. It returns them all, joined.
func Check(course Course, fits func(*Chapter, *Scene) error) error {
	var faults []error
	remembered := []string{""}
	for _, chapter := range course {
		for i, page := range chapter.Pages {
			before := len(faults)
			report := func(key string, err error) {
				if err != nil {
					faults = append(faults, chapter.fault(i, key, err))
				}
			}
			page.checkKeys(report)
			page.checkWords(chapter.bilingual(), report)
			page.checkTask(report)
			if !slices.Contains(remembered, page.Recall) {
				report("recall", text.NotRemembered.With(page.Recall).Err())
			}
			remembered = append(remembered, page.Remember)
			if len(faults) > before || fits == nil {
				continue
			}
			for scene := range page.Scenes() {
				if err := fits(chapter, scene); err != nil {
					report("", err)
					break
				}
			}
		}
	}
	return errors.Join(faults...)
}

// reporter takes a fault in one key of a page, or nil.
type reporter func(key string, err error)

// checkKeys finds keys that the page's kind would ignore, and squares that are off its board.
func (p *Page) checkKeys(report reporter) {
	for _, only := range []struct {
		key  string
		used bool
		kind Kind
	}{
		{"choice", len(p.Choices) > 0, Choose},
		{"fact", p.Fact != nil, Choose},
		{"find", p.Find != nil, Pick},
		{"goal", p.Goal != nil, Draw},
		{"note", len(p.Notes) > 0, Step},
		{"edit", p.Edit, Step},
		{"opens", len(p.Opens) > 0, Tell},
	} {
		if only.used && p.Kind != only.kind {
			report(only.key, text.NotForKind.With(only.key, p.Kind).Err())
		}
	}
	onBoard := func(key string, square engine.Point) {
		if !square.In(p.frame().Rect()) {
			report(key, text.OffTheBoard.With(fmt.Sprintf("%v%v", cmp.Or(ColumnName(square.X), "?"), square.Y+1)).Err())
		}
	}
	for _, square := range p.Marked {
		onBoard("marked", square.at)
	}
	if p.Fact != nil {
		onBoard("fact", p.Fact.square)
	}
	if p.Cursor != nil && (p.Fact == nil || p.Cursor.at != p.Fact.square) {
		onBoard("cursor", p.Cursor.at)
	}
	if p.Board.View != nil {
		onBoard("board.view", p.Board.View.rect.Max.Sub(engine.Pt(1, 1)))
	}
}

// Words yields each text of a page, with its key.
func (p *Page) Words() iter.Seq2[string, Phrase] {
	return func(yield func(string, Phrase) bool) {
		more := yield("title", p.Title) && yield("say", p.Say) && yield("ask", p.Ask) && yield("reveal", p.Reveal)
		for i, c := range p.Choices {
			more = more && yield(fmt.Sprintf("choice.%d.label", i), c.Label) && yield(fmt.Sprintf("choice.%d.reply", i), c.Reply)
		}
		for i, note := range p.Notes {
			more = more && yield(fmt.Sprintf("note.%d.say", i), note.Say)
		}
		for i, hint := range p.Hints {
			more = more && yield(fmt.Sprintf("hint.%d", i), hint)
		}
	}
}

func (c *Chapter) bilingual() bool {
	return c.Title.EN != "" && c.Title.JA != "" && c.Title.EN != c.Title.JA
}

func (p *Page) checkWords(bilingual bool, report reporter) {
	if p.Say.Empty() && p.Ask.Empty() {
		report("", text.NeedsWords.Err())
	}
	for key, words := range p.Words() {
		report(key, cmp.Or(checkClaims(words.EN, p), checkClaims(words.JA, p)))
		switch {
		case !bilingual || words.Empty():
		case words.EN == "":
			report(key, text.OneLanguage.With(phrase.English).Err())
		case words.JA == "":
			report(key, text.OneLanguage.With(phrase.Japanese).Err())
		}
	}
}

func (p *Page) checkTask(report reporter) {
	rights := 0
	for i, choice := range p.Choices {
		key := fmt.Sprintf("choice.%d", i)
		if choice.label().Empty() {
			report(key, text.NeedsLabel.Err())
		}
		if choice.Is != "" && choice.Label.Empty() && slices.ContainsFunc(p.Choices[:i], func(c Choice) bool { return c.Is == choice.Is }) {
			report(key, text.SameValue.With(choice.Is).Err())
		}
		if !choice.Right {
			continue
		}
		if rights++; p.Fact != nil && p.Fact.value(p) != string(choice.Is) {
			report(key, text.WrongAnswer.With(choice.Is, p.Fact.value(p)).Err())
		}
	}
	if p.Kind == Choose && rights != 1 && (rights > 1 || p.Remember == "") {
		report("choice", text.NeedsOneRight.Err())
	}
	for i, note := range p.Notes {
		if start := p.World().Generation(); note.Generation < start || note.Generation > start+p.Steps {
			report(fmt.Sprintf("note.%d", i), text.NoteOutside.With(note.Generation).Err())
		}
	}
	switch {
	case p.Kind == Pick && len(p.Find.squares(p)) == 0:
		report("find", text.NothingToFind.Err())
	case p.Goal != nil:
		if p.Goal.Judge(p.World(), p.World()).Passed {
			report("goal", text.StartsSolved.Err())
		}
		if verdict := p.Goal.Judge(p.World(), p.solution); !verdict.Passed {
			report("solution", text.SolutionFails.With(verdict.Words).Err())
		}
	case p.Kind == Draw && After(p.World(), 1).Empty():
		report("board", text.StartsSolved.Err())
	}
}
