package course

import (
	"cmp"
	"errors"
	"fmt"
	"iter"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// FitCheck returns an error if a front end cannot show a scene of a chapter.
type FitCheck func(*Chapter, *scene.Scene) error

// Check finds the faults in a course: tasks that start solved or cannot be, numbers that the engine contradicts,
// text missing in one language, and scenes that fits, unless it is nil, rejects. It returns them all, joined.
func Check(course Course, fits FitCheck) error {
	var faults []error
	remembered := map[string]bool{"": true}
	for _, chapter := range course {
		for i, page := range chapter.Pages {
			faults = append(faults, chapter.checkPage(i, remembered, fits)...)
			remembered[page.Remember] = true
		}
	}
	return errors.Join(faults...)
}

// reporter takes a fault in one key of a page, or nil.
type reporter func(key string, err error)

func (c *Chapter) checkPage(index int, remembered map[string]bool, fits FitCheck) []error {
	var faults []error
	report := func(key string, err error) {
		if err != nil {
			faults = append(faults, c.fault(index, key, err))
		}
	}
	page := c.Pages[index]
	page.checkKeys(report)
	page.checkSquares(report)
	page.checkTexts(c.bilingual(), report)
	page.kind.check(page, report)
	if !remembered[page.Recall] {
		report("recall", text.NotRemembered.With(page.Recall).Err())
	}
	// A page with a fault may not even open.
	if len(faults) > 0 || fits == nil {
		return faults
	}
	for s := range page.Scenes() {
		if err := fits(c, s); err != nil {
			report("", err)
			break
		}
	}
	return faults
}

// checkKeys finds keys that the page's kind would ignore.
func (p *Page) checkKeys(report reporter) {
	for _, row := range kinds {
		if row.kind == p.kind {
			continue
		}
		for _, key := range row.kind.ownKeys(p) {
			report(key, text.NotForKind.With(key, p.KindName).Err())
		}
	}
}

// checkSquares finds squares that are off the page's board.
func (p *Page) checkSquares(report reporter) {
	onBoard := func(key string, square engine.Point) {
		if !square.In(p.space().Rect()) {
			name := fmt.Sprintf("%v%v", cmp.Or(scene.ColumnName(square.X), "?"), square.Y+1)
			report(key, text.OffTheBoard.With(name).Err())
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

// bilingual reports whether the chapter's title promises both languages.
func (c *Chapter) bilingual() bool {
	return c.Title.EN != "" && c.Title.JA != "" && c.Title.EN != c.Title.JA
}

func (p *Page) checkTexts(bilingual bool, report reporter) {
	if p.Say.Empty() && p.Ask.Empty() {
		report("", text.NeedsWords.Err())
	}
	for _, t := range p.Texts() {
		report(t.Key, cmp.Or(checkClaims(t.Words.EN, p), checkClaims(t.Words.JA, p)))
		switch {
		case !bilingual || t.Words.Empty():
		case t.Words.EN == "":
			report(t.Key, text.OneLanguage.With(phrase.English).Err())
		case t.Words.JA == "":
			report(t.Key, text.OneLanguage.With(phrase.Japanese).Err())
		}
	}
}

// answer is something that a learner does on a page that has just opened.
type answer func(*Attempt)

// touching returns the answer that touches some squares in turn.
func touching(squares ...engine.Point) answer {
	return func(a *Attempt) {
		for _, square := range squares {
			a.PointAt(square)
			a.Touch()
		}
	}
}

// sampleGuess stands in for whatever a learner guessed on an earlier page.
var sampleGuess = phrase.New("a guess of some length", "少し長めの予想")

// Scenes yields what a page can show: every beat, after no answer and after each likely one.
func (p *Page) Scenes() iter.Seq[*scene.Scene] {
	return func(yield func(*scene.Scene) bool) {
		noAnswer := touching()
		for _, answer := range append([]answer{noAnswer}, p.kind.likelyAnswers(p)...) {
			attempt := NewAttempt(p, Guesses{p.Recall: sampleGuess.Rich()})
			answer(attempt)
			for more := true; more; more = attempt.Next() {
				if !yield(attempt.Scene()) {
					return
				}
			}
		}
	}
}
