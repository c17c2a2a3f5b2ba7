package class

import (
	"slices"

	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// showBallot shows the pupil's answer on the page, and says what has become of it.
func (p *Pupil) showBallot(s *scene.Scene, page Page) {
	q, _ := page.Question()
	chosen := 0
	if vote := p.vote(); vote != nil {
		chosen = vote.Answer.Choice
	}
	switch q.Form {
	case course.ChoiceForm:
		s.Options = s.Options[:q.Choices]
		s.Highlight = p.ballot.highlight
		for i := range s.Options {
			s.Options[i].Chosen = i+1 == chosen
		}
	case course.LineForm:
		for i := range s.Listing.Lines {
			s.Listing.Lines[i].Mark = scene.PlainLine
		}
		s.Listing.Mark(scene.CursorLine, p.ballot.highlight+1)
		s.Listing.Mark(scene.LitLine, chosen)
	case course.SquareForm, course.SquaresForm:
		s.Boards[0].Mark(scene.Picked, p.ballot.squares...)
		dropAfterQuestion(s)
	case course.DrawingForm:
		s.Boards[1].World = page.Page().DrawingOf(course.AnswerOf(p.ballot.squares))
		s.Prose = slices.DeleteFunc(s.Prose, func(p scene.Paragraph) bool { return p.Tone == scene.Asking })
		s.Say(scene.Asking, text.DrawForClass)
	}
	if !p.takesVotes(page) && p.vote() == nil {
		s.Options = nil
	}
	s.Say(p.ballotWords(page, q))
}

// dropAfterQuestion drops the count of finds, which has no meaning until the reveal.
func dropAfterQuestion(s *scene.Scene) {
	if i := slices.IndexFunc(s.Prose, func(p scene.Paragraph) bool { return p.Tone == scene.Asking }); i >= 0 {
		s.Prose = s.Prose[:i+1]
	}
}

func (p *Pupil) ballotWords(page Page, q course.Question) (scene.Tone, phrase.Phrase) {
	sends := q.Form == course.SquaresForm || q.Form == course.DrawingForm
	switch {
	case p.stage.Poll.Phase == protocol.Split:
		return scene.Suggesting, text.LookUp
	case !p.takesVotes(page):
		return scene.Suggesting, text.VoteNotOpen
	case p.vote() != nil && sends && p.unsent(page):
		return scene.Suggesting, text.SendTheChange
	case p.vote() != nil && p.outbox.waiting != nil:
		return scene.Suggesting, text.Sending
	case p.vote() != nil:
		return scene.Suggesting, text.AnswerIsIn
	case p.stage.Poll.Round > 1:
		return scene.Surprise, text.SecondVote
	case sends:
		return scene.Aside, text.SendWhenDone
	}
	return scene.Aside, phrase.Phrase{}
}
