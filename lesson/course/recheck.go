package course

import (
	"slices"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/learner"
	"lifelesson/patterns/format"
)

// Claims is what a record says of itself that its evidence does not bear out. That need not be a lie: a record may be
// older than the keeping of evidence, and none is kept of second tries.
type Claims struct {
	Marks    learner.Set            // by the edge
	Solved   learner.Set            // challenges
	Mistakes map[string]learner.Set // by the page's key
}

// Recheck judges a record from its evidence alone. In the result every verdict, list of mistakes, mark and solved challenge
// has been worked out afresh, and a Solution is one that passes. An answer has no verdict if its page is in neither course,
// or cannot have been answered so. Streaks are dropped. The mistakes of practice go to the first page of it that was answered.
//
// It cannot check the chapters read or the editor's Passed, which stay as they are, nor the mistakes of later tries, which
// become claims. Nor can it tell who worked an answer out.
//
// Whatever the record holds, it judges each page at most three times, each within a budget, and a few dozen practice
// boards. That is work for a job.
func Recheck(lesson, challenges Course, r learner.Record) (checked learner.Record, claims Claims) {
	checked = learner.Record{}.Merge(r) // a copy, with no more tries than a record keeps
	checked.Solved = nil
	for key, page := range checked.Pages {
		page.First = withVerdict(page.First, "")
		page.Solution = nil
		page.Mistakes = nil
		checked.Pages[key] = page
	}
	tries := map[engine.Edge]judgedTries{}
	for _, edge := range []engine.Edge{engine.Dead, engine.Wrap} {
		tries[edge] = judgeTries(edge, checked.Practice[edge.String()])
	}
	for name, practice := range checked.Practice {
		practice.Streak = 0
		practice.Proved = false
		for edge, judged := range tries {
			practice.Proved = practice.Proved || name == edge.String() && judged.prove(edge)
		}
		checked.Practice[name] = practice
	}
	recheckPages(slices.Concat(lesson, challenges), r, checked.Pages, tries)
	for _, chapter := range challenges {
		for _, page := range chapter.Pages {
			if checked.Pages[chapter.PageKey(page)].Solution != nil {
				checked.Solved = append(checked.Solved, page.ID)
			}
		}
	}
	checked = learner.Record{}.Merge(checked) // which puts its sets in order
	return checked, claimsOf(r, checked)
}

// recheckPages puts into pages the judgement of each page of a course that a record has.
func recheckPages(c Course, r learner.Record, pages map[string]learner.Page, tries map[engine.Edge]judgedTries) {
	credited := map[engine.Edge]bool{}
	for _, chapter := range c {
		for _, page := range chapter.Pages {
			key := chapter.PageKey(page)
			noted, ok := pages[key]
			if !ok {
				continue
			}
			var verdict learner.Verdict
			switch edge, practice := page.Mark(); {
			case noted.First == nil:
			case practice:
				verdict = tries[edge].verdictOn(*noted.First)
				if !credited[edge] {
					noted.Mistakes = tries[edge].mistakes()
				}
				credited[edge] = true
			default:
				verdict, noted.Mistakes = page.Judge(*noted.First)
			}
			noted.First = withVerdict(noted.First, verdict)
			noted.Solution = page.solutionIn(r.Pages[key])
			pages[key] = noted
		}
	}
}

func withVerdict(answer *learner.Answer, verdict learner.Verdict) *learner.Answer {
	if answer == nil {
		return nil
	}
	judged := *answer
	judged.Verdict = verdict
	return &judged
}

// solutionIn returns an answer that meets the page's goal, if the notes hold one. Older records have no Solution, but
// their first answer or their saved drawing may serve.
func (p *Page) solutionIn(noted learner.Page) *learner.Answer {
	if p.kind != (Build{}) {
		return nil
	}
	for _, answer := range []*learner.Answer{noted.Solution, noted.First, p.drawingAsAnswer(noted)} {
		if answer == nil {
			continue
		}
		verdict, _ := p.Judge(*answer)
		if verdict == learner.Right {
			return withVerdict(answer, verdict)
		}
	}
	return nil
}

// drawingAsAnswer returns the saved drawing as changes to the page's board, or nil if it does not suit that.
func (p *Page) drawingAsAnswer(noted learner.Page) *learner.Answer {
	saved, err := format.Read(strings.NewReader(noted.Drawing), "")
	if err != nil || saved.World.Space() != p.World().Space() || saved.World.Population() > maxSide*maxSide {
		return nil
	}
	answer := AnswerOf(engine.Differences(p.World(), saved.World))
	answer.Given = noted.Drawn
	return &answer
}

// Evidence returns the record's Answers. A challenge that was solved before solutions were kept gets its saved drawing as
// one, if that passes, since the drawing itself does not go along. That is work for a job.
func Evidence(challenges Course, r learner.Record) learner.Record {
	found := map[string]learner.Page{}
	for _, chapter := range challenges {
		for _, page := range chapter.Pages {
			key := chapter.PageKey(page)
			if r.Solved.Has(page.ID) && r.Pages[key].Solution == nil {
				found[key] = learner.Page{Solution: page.solutionIn(r.Pages[key])}
			}
		}
	}
	return r.Merge(learner.Record{Pages: found}).Answers()
}

func claimsOf(said, checked learner.Record) Claims {
	claims := Claims{Solved: said.Solved.Without(checked.Solved), Mistakes: map[string]learner.Set{}}
	for edge, practice := range said.Practice {
		if practice.Proved && !checked.Practice[edge].Proved {
			claims.Marks = append(claims.Marks, edge)
		}
	}
	slices.Sort(claims.Marks)
	for key, page := range said.Pages {
		if unseen := page.Mistakes.Without(checked.Pages[key].Mistakes); len(unseen) > 0 {
			claims.Mistakes[key] = unseen
		}
	}
	return claims
}
