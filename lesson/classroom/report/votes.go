package report

import (
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/learner"
)

// polls holds the last round of each question that a class voted on, by its page and then its row.
type polls map[string]map[int]int

func pollsOf(pieces []work) polls {
	all := polls{}
	for _, w := range pieces {
		for _, vote := range w.votes {
			if protocol.Blank(vote.Answer) {
				continue
			}
			if all[vote.Page] == nil {
				all[vote.Page] = map[int]int{}
			}
			all[vote.Page][vote.Row] = max(all[vote.Page][vote.Row], vote.Round)
		}
	}
	return all
}

// revote is the verdicts on a pupil's first vote and on the one that stood at the end. The first is empty if they missed it.
type revote struct {
	page        string
	row         int
	first, last learner.Verdict
}

// addVotes takes in a pupil's votes on a question, counted as the projector counts them, and returns their mistakes.
func (p *Pupil) addVotes(page page, last protocol.Ballot) (mistakes []string) {
	votes := protocol.Votes{}
	for _, vote := range p.work.votes {
		if vote.Page != last.Page || vote.Row != last.Row {
			continue
		}
		answer := vote.Answer
		answer.Row = vote.Row
		if !protocol.Blank(answer) {
			var found []string
			answer.Verdict, found = page.Judge(answer)
			mistakes = append(mistakes, found...)
		}
		votes[vote.Ballot] = answer
	}
	again := revote{page: last.Page, row: last.Row}
	if first, voted := votes.Standing(protocol.Ballot{Page: last.Page, Row: last.Row, Round: 1}); voted {
		p.addAnswer(Answer{Page: last.Page, Row: last.Row, given: first})
		again.first = first.Verdict
	}
	if answer, voted := votes.Standing(last); voted && last.Round > 1 {
		again.last = answer.Verdict
		p.revotes = append(p.revotes, again)
	}
	return mistakes
}

// revoteOn counts the second vote on a question. It is zero if there was none.
func revoteOn(q Question, pupils []Pupil) Revote {
	var total Revote
	for _, pupil := range pupils {
		for _, again := range pupil.revotes {
			if again.page == q.Page && again.row == q.Row {
				total.add(again)
			}
		}
	}
	return total
}

func (r *Revote) add(again revote) {
	r.Answered++
	if again.last == learner.Right {
		r.Right++
	}
	switch {
	case again.first == learner.Wrong && again.last == learner.Right:
		r.ToRight++
	case again.first == learner.Right && again.last == learner.Wrong:
		r.ToWrong++
	}
}
