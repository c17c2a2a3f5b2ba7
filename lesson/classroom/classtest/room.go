package classtest

import (
	"errors"
	"maps"
	"slices"

	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/learner"
)

// Room is a protocol.Room in memory, for one goroutine.
type Room struct {
	Code string

	stage   protocol.Stage
	version int
	pupils  map[string]protocol.Pupil // by token
}

// NewRoom returns a room that nobody has joined.
func NewRoom() *Room { return &Room{Code: "k7m3xq", pupils: map[string]protocol.Pupil{}} }

// Addresses returns one that a school's Wi-Fi might give.
func (r *Room) Addresses() []string { return []string{"http://192.168.100.123:8642/" + r.Code} }

// Stage returns the latest that was shown.
func (r *Room) Stage() protocol.Stage { return r.stage }

// Show keeps a stage.
func (r *Room) Show(stage protocol.Stage) { r.stage = stage }

// Version counts the messages.
func (r *Room) Version() int { return r.version }

// Pupils returns all who have sent one.
func (r *Room) Pupils() []protocol.Pupil { return slices.Collect(maps.Values(r.pupils)) }

// Trouble returns nil.
func (*Room) Trouble() error { return nil }

// Take takes a pupil's message.
func (r *Room) Take(message protocol.Message) error {
	pupil := r.pupils[message.Token]
	votes := map[protocol.Ballot]learner.Answer{}
	maps.Copy(votes, pupil.Votes)
	if vote := message.Vote; vote != nil {
		if r.stage.Poll != (protocol.Poll{Ballot: vote.Ballot, Phase: protocol.Voting}) {
			return protocol.ErrClosed
		}
		votes[vote.Ballot] = vote.Answer
	}
	if message.Record != nil {
		pupil.Record = pupil.Record.Merge(*message.Record)
	}
	r.pupils[message.Token] = protocol.Pupil{Present: true, Votes: votes, Record: pupil.Record}
	r.version++
	return nil
}

// Line is a protocol.Line to a Room, which carries nothing until Deliver.
type Line struct {
	Room *Room
	Cut  bool // messages fail, and no update comes

	token string
	heard func(protocol.Update)
	sent  []func()
}

// Listen keeps the callback for Deliver.
func (l *Line) Listen(token string, heard func(protocol.Update), _ func()) {
	l.token = token
	l.heard = heard
}

// Send keeps a message for Deliver.
func (l *Line) Send(message protocol.Message, done func(error)) {
	l.sent = append(l.sent, func() {
		if l.Cut {
			done(errors.New("the line is cut"))
		} else {
			done(l.Room.Take(message))
		}
	})
}

// Deliver carries the messages that wait, and then an update.
func (l *Line) Deliver() {
	for len(l.sent) > 0 {
		send := l.sent[0]
		l.sent = l.sent[1:]
		send()
	}
	if l.Cut {
		return
	}
	update := protocol.Update{Stage: l.Room.stage}
	for ballot := l.Room.stage.Poll.Ballot; ballot.Round > 0 && update.Vote == nil; ballot.Round-- {
		if answer, voted := l.Room.pupils[l.token].Votes[ballot]; voted {
			update.Vote = &protocol.Vote{Ballot: ballot, Answer: answer}
		}
	}
	l.heard(update)
}
