package class

import (
	"context"
	"slices"

	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/course"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// results is how the class did on the open page.
type results struct {
	of      subject
	judging bool // a job is under way

	now, before score          // of the latest round, and of the one before it
	mistakes    map[string]int // how many pupils made each, by its ID
}

// subject is all that results depend on.
type subject struct {
	page    string
	ballot  protocol.Ballot
	version int
}

// score is how many of some answers were right. Bets are not among them.
type score struct{ right, of int }

// judge brings the results up to date, in a job, since naming the mistakes in a drawing tries many of them.
func (t *Teacher) judge() {
	page, ok := t.app.Page()
	if !ok {
		return
	}
	now := subject{page: page.Key, ballot: t.stage.Poll.Ballot, version: t.version}
	if t.results.of.page != now.page || t.results.of.ballot != now.ballot {
		t.results = results{of: subject{page: now.page, ballot: now.ballot, version: -1}, judging: t.results.judging}
	}
	if t.results.judging || t.results.of == now || t.stage.Poll.Phase == protocol.Voting {
		return
	}
	t.results.judging = true
	pupils := t.pupils
	judged := page.Page()
	t.app.Background(func(context.Context) func() {
		found := resultsOf(judged, now, pupils)
		return func() { t.results = found }
	})
}

// resultsOf judges the votes. Where there are none, as on a practice page, the mistakes are those in the pupils' records.
func resultsOf(page *course.Page, of subject, pupils []protocol.Pupil) results {
	type judgement struct {
		verdict  learner.Verdict
		mistakes []string
	}
	judged := map[sameness]judgement{}
	r := results{of: of, mistakes: map[string]int{}}
	for _, pupil := range pupils {
		var mistakes []string
		if of.ballot == (protocol.Ballot{}) {
			mistakes = slices.Clone(pupil.Record.Pages[of.page].Mistakes)
		}
		for ballot, total := range map[protocol.Ballot]*score{of.ballot: &r.now, roundBefore(of.ballot): &r.before} {
			answer, voted := pupil.Votes.Standing(ballot)
			if !voted {
				continue
			}
			answer.Row = ballot.Row
			j, known := judged[samenessOf(page, answer)]
			if !known {
				j.verdict, j.mistakes = page.Judge(answer)
				judged[samenessOf(page, answer)] = j
			}
			total.add(j.verdict)
			mistakes = append(mistakes, j.mistakes...)
		}
		slices.Sort(mistakes)
		for _, id := range slices.Compact(mistakes) {
			if _, known := explain.DrawingMistake(id); known {
				r.mistakes[id]++
			}
		}
	}
	return r
}

func (s *score) add(verdict learner.Verdict) {
	if verdict == learner.Right {
		s.right++
	}
	if verdict == learner.Right || verdict == learner.Wrong {
		s.of++
	}
}

func (r results) words() phrase.Phrase {
	switch {
	case r.now.of == 0:
		return phrase.Phrase{}
	case r.before.of == 0:
		return text.RightOf.With(r.now.right, r.now.of)
	}
	return text.RightThenOf.With(r.before.right, r.now.right, r.now.of)
}
