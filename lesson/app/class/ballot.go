package class

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
)

// ballot is what a pupil has done about the question that is being put. The page itself hears of the answer only when
// the teacher reveals, so it has no verdict to show.
type ballot struct {
	question question // zero for none
	revealed bool

	squares   []engine.Point // picked or drawn so far
	draws     bool           // whether the stroke under way adds squares
	highlight int            // the option or the line that Confirm would choose, from 0
}

// followPoll brings the page to the teacher's question, and gives it the pupil's answer when the teacher reveals.
func (p *Pupil) followPoll() {
	poll := p.stage.Poll
	page, ok := p.app.Page()
	if !p.Following() || !ok || page.Key != poll.Page {
		p.ballot = ballot{}
		return
	}
	asked := questionOf(poll.Ballot)
	vote := p.outbox.voteOn(asked)
	if p.ballot.question != asked || p.ballot.revealed && poll.Phase != protocol.Revealed {
		page.Ask(poll.Row)
		p.ballot = ballot{question: asked}
		if vote != nil {
			p.ballot.squares = page.Page().SquaresOf(vote.Answer)
		}
	}
	if poll.Phase != protocol.Revealed || p.ballot.revealed {
		return
	}
	p.ballot.revealed = true
	q, _ := page.Question()
	switch {
	case vote != nil:
		page.Give(vote.Answer)
	case q.Form == course.DrawingForm && len(p.ballot.squares) > 0: // it was not sent in time, but is still worth checking
		page.Give(course.AnswerOf(p.ballot.squares))
	default:
		page.Reveal()
	}
}

// voting returns the page, if it is at a question whose answer the teacher has not revealed.
func (p *Pupil) voting() (page Page, voting bool) {
	page, ok := p.app.Page()
	if !ok || !page.Showing || !p.Following() || p.waiting() {
		return page, false
	}
	q, open := page.Question()
	return page, open && !(p.ballot.revealed && p.ballot.question == question{page: page.Key, row: q.Row})
}

// takesVotes reports whether the page's question is the one that is open.
func (p *Pupil) takesVotes(page Page) bool {
	q, _ := page.Question()
	return p.stage.Poll.Phase == protocol.Voting && p.ballot.question == question{page: page.Key, row: q.Row}
}

// vote returns the pupil's vote in this round, or nil.
func (p *Pupil) vote() *protocol.Vote {
	if vote := p.outbox.voteOn(p.ballot.question); vote != nil && vote.Ballot == p.stage.Poll.Ballot {
		return vote
	}
	return nil
}

func (p *Pupil) cast(answer learner.Answer) {
	answer.Row = p.stage.Poll.Row
	p.outbox.post(protocol.Vote{Ballot: p.stage.Poll.Ballot, Answer: answer})
}

func (p *Pupil) castSquares() { p.cast(course.AnswerOf(p.ballot.squares)) }

// unsent reports whether there are squares that differ from the vote.
func (p *Pupil) unsent(page Page) bool {
	if p.vote() == nil {
		return len(p.ballot.squares) > 0
	}
	return samenessOf(page.Page(), p.vote().Answer) != samenessOf(page.Page(), course.AnswerOf(p.ballot.squares))
}

// choices returns how many options or lines there are to choose from.
func choices(page Page, q course.Question) int {
	if q.Form == course.LineForm {
		return len(page.Scene().Listing.Lines)
	}
	return q.Choices
}

func (p *Pupil) choose(page Page, index int) {
	if q, _ := page.Question(); index >= 0 && index < choices(page, q) {
		p.ballot.highlight = index
		p.cast(learner.Answer{Choice: index + 1})
	}
}

func (p *Pupil) ballotActions(page Page) []screen.Action {
	q, _ := page.Question()
	if !p.takesVotes(page) {
		return nil
	}
	if q.Form == course.ChoiceForm || q.Form == course.LineForm {
		count := choices(page, q)
		move := func(r action.Request) { p.ballot.highlight = (p.ballot.highlight + r.Forward() + count) % count }
		byNumber := func(r action.Request) {
			p.choose(page, slices.IndexFunc(page.Options(), func(o scene.Option) bool { return o.Number == r.Number }))
		}
		return []screen.Action{
			screen.Do(action.Confirm, text.Choose, func() { p.choose(page, p.ballot.highlight) }).AtTheCursor(),
			{ID: action.Move, Label: text.Move, Do: move},
			{ID: action.Number, Label: text.Choose, Rank: action.Unlisted, Do: byNumber},
		}
	}
	actions := []screen.Action{step(action.Confirm, text.Pick, func() { p.touch(page, action.Press) }).AtTheCursor()}
	if q.Form != course.SquareForm && (p.vote() == nil || p.unsent(page)) {
		actions = append(actions, step(action.Next, text.SendAnswer, p.sendSquares))
	}
	return actions
}

// sendSquares takes no empty answer, which a pupil who is used to pressing Next would send by mistake.
func (p *Pupil) sendSquares() {
	if len(p.ballot.squares) == 0 {
		p.app.Notify(text.NothingToSend)
		return
	}
	p.castSquares()
}

func (p *Pupil) pointAtBallot(page Page, pointer action.Pointer) {
	pressed := pointer.Gesture == action.Press && p.takesVotes(page)
	switch target := pointer.Target.(type) {
	case action.Option:
		if pressed {
			p.choose(page, int(target))
		}
	case action.Line:
		if pressed {
			p.choose(page, int(target)-1)
		}
	case action.Square:
		page.PointAt(target.At)
		if p.takesVotes(page) {
			p.touch(page, pointer.Gesture)
		}
	}
}

// touch picks or draws the square under the cursor, or carries a stroke on to it.
func (p *Pupil) touch(page Page, gesture action.Gesture) {
	q, _ := page.Question()
	square, ok := page.CursorSquare()
	b := &p.ballot
	switch {
	case !ok || q.Form == course.ChoiceForm || q.Form == course.LineForm:
	case gesture == action.Press && q.Form == course.SquareForm:
		b.squares = []engine.Point{square}
		p.castSquares()
	case gesture == action.Press || gesture == action.Drag && q.Form == course.DrawingForm:
		if gesture == action.Press {
			b.draws = !slices.Contains(b.squares, square)
		}
		b.squares = slices.DeleteFunc(b.squares, square.Eq)
		if b.draws {
			b.squares = append(b.squares, square)
		}
	}
}
