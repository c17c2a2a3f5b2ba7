package class

import (
	"slices"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// updatePoll returns the poll on the open page's question, whose phase follows the page. With no question it is zero.
func (t *Teacher) updatePoll() protocol.Poll {
	page, ok := t.app.Page()
	if !ok || t.ownPace {
		return protocol.Poll{}
	}
	q, open := page.Question()
	asked := question{page: page.Key, row: q.Row}
	poll, known := t.polls[asked]
	switch {
	case !known && !open:
		return protocol.Poll{}
	case !known:
		poll = protocol.Poll{Ballot: protocol.Ballot{Page: page.Key, Row: q.Row, Round: t.latestRound(asked)}, Phase: protocol.Voting}
	case !open && !page.Controls().Asking:
		poll.Phase = protocol.Revealed
	case open && poll.Phase == protocol.Revealed && len(t.answers(poll.Ballot)) > 0: // the teacher has gone back
		poll.Phase = protocol.Split
	case open && poll.Phase == protocol.Revealed:
		poll.Phase = protocol.Voting
	}
	t.polls[asked] = poll
	return poll
}

// latestRound is 1, unless the class voted again on the question before a restart.
func (t *Teacher) latestRound(asked question) int {
	round := 1
	for _, pupil := range t.pupils {
		for ballot := range pupil.Votes {
			if questionOf(ballot) == asked {
				round = max(round, ballot.Round)
			}
		}
	}
	return round
}

// answers returns those that stand in a ballot.
func (t *Teacher) answers(ballot protocol.Ballot) []learner.Answer {
	var answers []learner.Answer
	for _, pupil := range t.pupils {
		if answer, voted := pupil.Votes.Standing(ballot); voted {
			answers = append(answers, answer)
		}
	}
	return answers
}

// votedAgain returns how many pupils have voted in the present round itself.
func (t *Teacher) votedAgain() int {
	count := 0
	for _, pupil := range t.pupils {
		if !protocol.Blank(pupil.Votes[t.stage.Poll.Ballot]) {
			count++
		}
	}
	return count
}

func roundBefore(ballot protocol.Ballot) protocol.Ballot {
	ballot.Round--
	return ballot
}

// pollActions gives the steps of a poll to a clicker's two buttons: forward shows the votes and then the answer, and back
// opens the vote again. With no votes, the page works as it always does.
func (t *Teacher) pollActions(page Page, screens []screen.Action) []screen.Action {
	poll := t.stage.Poll
	_, open := page.Question()
	set := func(phase protocol.Phase, round int) func() {
		changed := poll
		changed.Phase = phase
		changed.Round = round
		return func() { t.polls[questionOf(poll.Ballot)] = changed }
	}
	answers := t.answers(poll.Ballot)
	var steps []screen.Action
	switch {
	case open && poll.Phase == protocol.Split && divided(page, answers):
		steps = append(steps, step(action.Next, text.Reveal, page.Reveal))
		steps = append(steps, step(action.Back, text.VoteAgain, set(protocol.Voting, poll.Round+1)))
	case open && poll.Phase == protocol.Split:
		steps = append(steps, step(action.Next, text.Reveal, page.Reveal))
		steps = append(steps, step(action.Back, text.ReopenVote, set(protocol.Voting, poll.Round)))
	case open && len(answers) > 0:
		steps = append(steps, step(action.Next, text.ShowVotes, set(protocol.Split, poll.Round)))
	case !page.Controls().Asking && len(t.results.mistakes) > 0 && !t.cured[page.Key]:
		steps = append(steps, step(action.Next, text.ShowMistakes, func() { t.showMistakes(page) }))
	default:
		return screens
	}
	steps = append(steps, without(screens, action.Confirm, action.Number)...)
	if !page.Controls().Touch { // some clickers send the arrows
		steps = append(without(steps, action.Move), turnPages(steps))
	}
	return steps
}

// step returns an action that a held key does not repeat.
func step(id action.ID, label phrase.Phrase, do func()) screen.Action {
	return screen.Action{ID: id, Label: label, Do: func(r action.Request) {
		if r.Repeat == action.Fresh {
			do()
		}
	}}
}

// turnPages makes the arrows do what the first Next and Back among some actions do.
func turnPages(actions []screen.Action) screen.Action {
	actions = slices.Clone(actions)
	return screen.Action{ID: action.Move, Label: text.TurnPages, Rank: action.Secondary, Do: func(r action.Request) {
		wanted := action.Back
		if r.Forward() > 0 {
			wanted = action.Next
		}
		if i := slices.IndexFunc(actions, func(a screen.Action) bool { return a.ID == wanted }); i >= 0 {
			actions[i].Do(r)
		}
	}}
}

// agreement is the share of a class, in percent, above which one answer leaves little to talk about.
const agreement = 70

// divided takes no notice of which answer is right, or the offer of a second vote would tell.
func divided(page Page, answers []learner.Answer) bool {
	for _, count := range alike(page.Page(), answers) {
		if 100*count > agreement*len(answers) {
			return false
		}
	}
	return len(answers) > 1
}
