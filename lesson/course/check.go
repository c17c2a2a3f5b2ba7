package course

import (
	"cmp"
	"fmt"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tomlfile"
	"lifelesson/patterns/phrase"
)

// Check finds the faults in a course: tasks that start solved or cannot be, numbers that the engine contradicts,
// text missing in one language, and scenes that fits, unless it is nil, rejects. It returns them joined.
// It stops at the page where a chapter's budget runs out, and reports that as a fault.
// In any course but a teacher's own, what Advise finds is a fault too.
func Check(course Course, fits FitCheck) error {
	if faults := findFaults(course, fits); faults != nil || course[0].own {
		return faults
	}
	return Advise(course)
}

func findFaults(course Course, fits FitCheck) error {
	return tomlfile.JoinFaults(func(yield func(error) bool) {
		remembered := map[string]bool{"": true}
		for _, chapter := range course {
			c := checker{chapter: chapter, fits: fits, budget: new(chapter.budget), remembered: remembered}
			for i, page := range chapter.Pages {
				for _, fault := range c.checkPage(page) {
					if !yield(chapter.fault(i, fault.key, fault.cause)) {
						return
					}
				}
				if c.budget.exhausted() {
					return
				}
				remembered[page.Remember] = true
			}
		}
	})
}

// checker checks the pages of one chapter, in order.
type checker struct {
	chapter    *Chapter
	fits       FitCheck
	budget     *budget
	remembered map[string]bool // the names under which earlier pages keep a choice
}

// pageCheck is the state of the check of one page.
type pageCheck struct {
	budget  *budget
	answers map[string]Value // to the facts in its claims
}

// reporter takes a fault in one key of a page, or nil.
type reporter func(key string, err error)

// checkPage returns the faults of a page. If the budget runs out, that is the only one, since the rest may be false.
func (c checker) checkPage(page *Page) []keyError {
	faults := c.blameFormat(page, c.checkContent(page))
	// A page with a fault may not even open.
	if len(faults) == 0 && c.fits != nil {
		if err := c.checkFit(page); err != nil {
			faults = []keyError{{cause: err}}
		}
	}
	if c.budget.exhausted() {
		return []keyError{{cause: c.budget.err()}}
	}
	return faults
}

// metered returns a copy of a page whose facts and goal draw on the chapter's budget.
func (c checker) metered(page *Page) *Page {
	metered := *page
	metered.check = &pageCheck{budget: c.budget, answers: map[string]Value{}}
	if page.Goal != nil {
		metered.Goal = page.Goal.paidBy(c.budget)
	}
	return &metered
}

func (c checker) checkContent(page *Page) []keyError {
	var faults []keyError
	report := func(key string, err error) {
		if err != nil {
			faults = append(faults, keyError{key: key, cause: err})
		}
	}
	page = c.metered(page)
	page.checkKeys(report)
	page.checkSquares(report)
	page.checkLabels(report)
	page.checkTexts(c.chapter, report)
	page.kind.check(page, report)
	// Format 1 let this pass, and a fault would now keep such a lesson from opening.
	if page.Solution != nil && page.Goal == nil && c.chapter.Format > 1 {
		report("solution", text.NeedsGoal.Err())
	}
	if !c.remembered[page.Recall] {
		report("recall", text.NotRemembered.With(page.Recall).Err())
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

func (p *Page) checkTexts(chapter *Chapter, report reporter) {
	if p.Say.Empty() && p.Ask.Empty() {
		report("", text.NeedsWords.Err())
	}
	for _, t := range p.Texts() {
		devices := chapter.Format >= deviceFormat && t.Key != "title" // a title is never markup
		report(t.Key, cmp.Or(p.check.checkBraces(t.Words.EN, devices, p), p.check.checkBraces(t.Words.JA, devices, p)))
		switch {
		case !chapter.bilingual() || t.Words.Empty():
		case t.Words.EN == "":
			report(t.Key, text.OneLanguage.With(phrase.English).Err())
		case t.Words.JA == "":
			report(t.Key, text.OneLanguage.With(phrase.Japanese).Err())
		}
	}
}
