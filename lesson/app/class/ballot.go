package class

import (
	"slices"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
)

// ballot is where a pupil is with the question that is being put. Their answer is only ever their vote, so what they
// see is what counts. The page itself hears of it only when the teacher reveals, and so has no verdict to show.
type ballot struct {
	question question // zero for none
	revealed bool
	open     bool // the vote was, at the last event

	draws     bool // whether the stroke under way adds squares
	highlight int  // the option or the line that Confirm would choose, from 0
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
	if p.ballot.question != asked || p.ballot.revealed && poll.Phase != protocol.Revealed {
		page.Ask(poll.Row)
		p.ballot = ballot{question: asked}
	}
	opens := poll.Phase == protocol.Voting && !p.ballot.open
	p.ballot.open = poll.Phase == protocol.Voting
	if first := p.firstTry(); opens && first != nil && p.outbox.voteOn(asked) == nil {
		p.cast(*first)
	}
	if poll.Phase != protocol.Revealed || p.ballot.revealed {
		return
	}
	p.ballot.revealed = true
	if vote := p.outbox.stored(asked); vote != nil && !protocol.Blank(vote.Answer) {
		page.Give(vote.Answer)
	} else {
		page.Reveal()
	}
}

// sameLesson is how long ago an answer can have been given, and be part of this class.
const sameLesson = time.Hour

// firstTry returns the answer that is fixed as the pupil's first vote, since they have had its verdict, or else nil.
func (p *Pupil) firstTry() *learner.Answer {
	poll := p.stage.Poll
	first := p.app.Record().Pages[poll.Page].First
	if first == nil || poll.Round > 1 || first.Row != poll.Row || p.app.Now().Sub(first.Given) > sameLesson {
		return nil
	}
	return first
}

// voting returns the page, if it is at a question whose answer the teacher has not revealed.
func (p *Pupil) voting() (page Page, voting bool) {
	page, ok := p.app.Page()
	if !ok || !page.Showing || !p.Following() || p.waiting() {
		return page, false
	}
	_, open := page.Question()
	revealed := p.ballot.revealed && p.isPut(page)
	return page, open && !revealed
}

// takesVotes reports whether the page's question is the one that is open, and the pupil may answer it.
func (p *Pupil) takesVotes(page Page) bool { return p.isOpen(page) && p.firstTry() == nil }

func (p *Pupil) isOpen(page Page) bool { return p.stage.Poll.Phase == protocol.Voting && p.isPut(page) }

// isPut reports whether the page is at the teacher's question. A pupil can go on to the next row of a circuit.
func (p *Pupil) isPut(page Page) bool {
	q, _ := page.Question()
	return p.ballot.question == question{page: page.Key, row: q.Row}
}

// answer returns the pupil's answer to the page's question, from whichever round. It is blank for none.
func (p *Pupil) answer(page Page) learner.Answer {
	if vote := p.outbox.voteOn(p.ballot.question); vote != nil && p.isPut(page) {
		return vote.Answer
	}
	return learner.Answer{}
}

// standsFromBefore reports whether the pupil's answer is that of an earlier round.
func (p *Pupil) standsFromBefore() bool {
	vote := p.outbox.voteOn(p.ballot.question)
	return vote != nil && vote.Round < p.stage.Poll.Round && !protocol.Blank(vote.Answer)
}

func (p *Pupil) cast(answer learner.Answer) {
	answer = learner.Answer{Choice: answer.Choice, Squares: answer.Squares, Row: p.stage.Poll.Row}
	p.outbox.post(protocol.Vote{Ballot: p.stage.Poll.Ballot, Answer: answer})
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
	if !p.takesVotes(page) {
		return nil
	}
	var actions []screen.Action
	if p.standsFromBefore() {
		actions = append(actions, step(action.Next, text.KeepAnswer, func() { p.cast(p.answer(page)) }))
	}
	q, _ := page.Question()
	if q.Form != course.ChoiceForm && q.Form != course.LineForm {
		return append(actions, step(action.Confirm, text.Pick, func() { p.touch(page, action.Press) }).AtTheCursor())
	}
	count := choices(page, q)
	move := func(r action.Request) { p.ballot.highlight = (p.ballot.highlight + r.Forward() + count) % count }
	byNumber := func(r action.Request) {
		p.choose(page, slices.IndexFunc(page.Options(), func(o scene.Option) bool { return o.Number == r.Number }))
	}
	return append(actions,
		screen.Do(action.Confirm, text.Choose, func() { p.choose(page, p.ballot.highlight) }).AtTheCursor(),
		screen.Action{ID: action.Move, Label: text.Move, Do: move},
		screen.Action{ID: action.Number, Label: text.Choose, Rank: action.Unlisted, Do: byNumber},
	)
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
	switch {
	case !ok || q.Form == course.ChoiceForm || q.Form == course.LineForm:
	case gesture == action.Press && q.Form == course.SquareForm:
		p.cast(course.AnswerOf([]engine.Point{square}))
	case gesture == action.Press || gesture == action.Drag && q.Form == course.DrawingForm:
		squares := page.Page().SquaresOf(p.answer(page))
		if gesture == action.Press {
			p.ballot.draws = !slices.Contains(squares, square)
		}
		squares = slices.DeleteFunc(squares, square.Eq)
		if p.ballot.draws {
			squares = append(squares, square)
		}
		p.cast(course.AnswerOf(squares))
	}
}
