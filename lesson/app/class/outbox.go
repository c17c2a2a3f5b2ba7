package class

import (
	"cmp"
	"errors"
	"reflect"
	"time"

	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
)

const (
	recordInterval = time.Second // between two messages with no vote
	longestRetry   = 4 * time.Second
)

// outbox gets a pupil's votes and record to the teacher's computer, one message at a time, trying until each is stored.
type outbox struct {
	app   App
	line  protocol.Line
	token string
	mine  func() bool // the learner's record is this pupil's

	votes   map[question]protocol.Vote // the latest that are stored
	waiting *protocol.Vote             // not stored yet
	record  *learner.Record            // as it was last stored; nil before the pupil has joined

	busy     bool // a message is on its way, or a failed one waits to be tried again
	resting  bool // a record went a moment ago
	failures int  // in a row
	shutOut  bool // the class has gone, or has no room
}

// learn takes in a vote that the teacher's computer has, as after a reload.
func (o *outbox) learn(vote *protocol.Vote) {
	if vote == nil {
		return
	}
	if o.votes == nil {
		o.votes = map[question]protocol.Vote{}
	}
	o.votes[questionOf(vote.Ballot)] = *vote
}

// voteOn returns the latest vote on a question, stored or not, or nil.
func (o *outbox) voteOn(asked question) *protocol.Vote {
	if o.waiting != nil && questionOf(o.waiting.Ballot) == asked {
		return o.waiting
	}
	return o.stored(asked)
}

// stored returns the latest vote on a question that the teacher's computer has, or nil.
func (o *outbox) stored(asked question) *protocol.Vote {
	if vote, ok := o.votes[asked]; ok {
		return &vote
	}
	return nil
}

func (o *outbox) post(vote protocol.Vote) { o.waiting = &vote }

// send starts the next message, if there is anything to say.
func (o *outbox) send() {
	if o.busy || o.shutOut || o.waiting == nil && o.resting {
		return
	}
	message := protocol.Message{Token: o.token, Vote: o.waiting}
	if message.Vote == nil { // a vote goes alone, since a late one is refused with all that it carries
		message.Record = new(o.app.Record().Answers())
		if !o.mine() || reflect.DeepEqual(message.Record, o.record) {
			return
		}
		o.resting = true
		o.app.After(recordInterval, func() { o.resting = false })
	}
	o.busy = true
	o.line.Send(message, func(err error) { o.sent(message, err) })
}

func (o *outbox) sent(message protocol.Message, err error) {
	switch {
	case err == nil:
		o.learn(message.Vote)
	case errors.Is(err, protocol.ErrClosed):
		o.app.Notify(text.TooLate)
	case errors.Is(err, protocol.ErrRefused):
		o.app.Notify(text.AnswerRefused)
	case errors.Is(err, protocol.ErrNoClass):
		o.shutOut = true
		o.app.Notify(text.ClassIsGone)
	case errors.Is(err, protocol.ErrFull):
		o.shutOut = true
		o.app.Notify(text.ClassIsFull)
	default:
		o.failures++
		o.app.After(min(time.Duration(o.failures)*time.Second/2, longestRetry), func() { o.busy = false })
		return
	}
	o.busy = false
	o.failures = 0
	o.record = cmp.Or(message.Record, o.record)
	if o.waiting == message.Vote {
		o.waiting = nil
	}
}
