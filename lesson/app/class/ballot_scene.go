package class

import (
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// showBallot shows the pupil's answer on the page, and says what has become of it.
func (p *Pupil) showBallot(s *scene.Scene, page Page) {
	q, _ := page.Question()
	answer := p.answer(page)
	putToClass(s, page, q)
	switch q.Form {
	case course.ChoiceForm:
		s.Options = s.Options[:q.Choices]
		s.Highlight = p.ballot.highlight
		for i := range s.Options {
			s.Options[i].Chosen = i+1 == answer.Choice
		}
	case course.LineForm:
		s.Listing.Mark(scene.CursorLine, p.ballot.highlight+1)
		s.Listing.Mark(scene.LitLine, answer.Choice)
	case course.SquareForm, course.SquaresForm:
		for _, square := range page.Page().SquaresOf(answer) {
			delete(s.Boards[0].Marks, square) // a count would hide the pick
			s.Boards[0].Mark(scene.Picked, square)
		}
	case course.DrawingForm:
		s.Boards[1].World = page.Page().DrawingOf(answer)
	}
	if !p.takesVotes(page) && protocol.Blank(answer) {
		s.Options = nil
	}
	// As a status, since a paragraph would move the buttons under the pupil's finger.
	if words := p.ballotWords(page, q); !words.Empty() {
		addStatus(s, scene.Status{Kind: scene.ClassStatus, Words: words})
	}
}

func (p *Pupil) ballotWords(page Page, q course.Question) phrase.Phrase {
	switch {
	case p.outbox.waiting != nil:
		return text.Sending
	case p.stage.Poll.Phase == protocol.Split:
		return text.LookUp
	case !p.isOpen(page):
		return text.VoteNotOpen
	case p.firstTry() != nil:
		return text.AnsweredAlone
	case p.standsFromBefore():
		return text.KeepOrChange
	case !protocol.Blank(p.answer(page)):
		return text.AnswerIsIn
	case p.stage.Poll.Round > 1:
		return text.SecondVote
	case q.Form.Gradual():
		return text.SentAsYouGo
	}
	return phrase.Phrase{}
}
