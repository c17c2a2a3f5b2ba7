package classroom

import (
	"errors"
	"hash/maphash"
	"maps"
	"reflect"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"lifelesson/lesson/classroom/journal"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/learner"
)

var errTooFast = errors.New("too many messages")

// room is the state of a class. It is ahead of the journal's file by at most the commits under way, so the projector
// waits for no disk.
type room struct {
	journal *journal.Journal
	turns   [256]sync.Mutex // a pupil's messages are merged one at a time, and outside lock, which the teacher's keys need
	seed    maphash.Seed

	lock      sync.Mutex // guards the rest
	stage     protocol.Stage
	version   int
	order     []string // the pupils' IDs, as they joined
	pupils    map[string]pupil
	streams   map[string][]*stream // by the pupil's ID, the oldest first
	strangers int
}

// pupil is one who has joined. Their record and votes are replaced, and never changed.
type pupil struct {
	record  learner.Record
	votes   map[protocol.Ballot]learner.Answer
	limiter *rate.Limiter
}

func newPupil() pupil {
	return pupil{votes: map[protocol.Ballot]learner.Answer{}, limiter: rate.NewLimiter(pupilRate, pupilBurst)}
}

func newRoom(j *journal.Journal, kept journal.Contents) *room {
	r := &room{
		journal: j,
		seed:    maphash.MakeSeed(),
		stage:   kept.Stage,
		pupils:  map[string]pupil{},
		streams: map[string][]*stream{},
	}
	for _, saved := range kept.Pupils {
		p := newPupil()
		p.record = saved.Record
		for _, vote := range saved.Votes {
			p.votes[vote.Ballot] = vote.Answer
		}
		r.order = append(r.order, saved.ID)
		r.pupils[saved.ID] = p
	}
	return r
}

// Stage implements protocol.Room.
func (r *room) Stage() protocol.Stage {
	r.lock.Lock()
	defer r.lock.Unlock()
	return r.stage
}

// Show implements protocol.Room.
func (r *room) Show(stage protocol.Stage) {
	r.lock.Lock()
	defer r.lock.Unlock()
	if stage == r.stage {
		return
	}
	r.stage = stage
	r.journal.SetStage(stage)
	for _, streams := range r.streams {
		for _, s := range streams {
			s.notify()
		}
	}
}

// Version implements protocol.Room.
func (r *room) Version() int {
	r.lock.Lock()
	defer r.lock.Unlock()
	return r.version + r.journal.TroubleVersion()
}

// Pupils implements protocol.Room. They are in the order that they joined.
func (r *room) Pupils() []protocol.Pupil {
	r.lock.Lock()
	defer r.lock.Unlock()
	all := make([]protocol.Pupil, len(r.order))
	for i, id := range r.order {
		p := r.pupils[id]
		p.record.Name = ""
		p.record.Named = time.Time{}
		all[i] = protocol.Pupil{Present: len(r.streams[id]) > 0, Votes: p.votes, Record: p.record}
	}
	return all
}

// Trouble implements protocol.Room.
func (r *room) Trouble() error { return r.journal.Trouble() }

// take applies a message that has been cleaned, whole or not at all.
func (r *room) take(message protocol.Message) (*journal.Commit, error) {
	id := journal.PupilID(message.Token)
	turn := &r.turns[maphash.String(r.seed, id)%uint64(len(r.turns))]
	turn.Lock()
	defer turn.Unlock()
	p, joined := r.find(id)
	if !p.limiter.Allow() {
		return nil, errTooFast
	}
	var record *learner.Record
	if message.Record != nil {
		p.record = p.record.Merge(*message.Record)
	}
	if message.Record != nil || !joined {
		record = &p.record
	}
	if len(p.record.Chapters)+len(p.record.Pages)+len(p.record.Practice) > maxRecordEntries {
		return nil, journal.ErrTooLarge
	}
	var votes []protocol.Vote
	if vote := message.Vote; vote != nil && !p.hasCast(*vote) {
		votes = append(votes, *vote)
		p.votes = maps.Clone(p.votes)
		p.votes[vote.Ballot] = vote.Answer
	}
	change, err := journal.NewChange(id, record, votes...)
	if err != nil {
		return nil, protocol.ErrRefused
	}
	return r.put(id, p, votes, change)
}

// find returns a pupil, or else a new one.
func (r *room) find(id string) (p pupil, joined bool) {
	r.lock.Lock()
	defer r.lock.Unlock()
	p, joined = r.pupils[id]
	if !joined {
		p = newPupil()
	}
	return p, joined
}

// hasCast reports whether a vote is one that is sent again, as it is when an acknowledgement was lost.
func (p pupil) hasCast(vote protocol.Vote) bool {
	cast, ok := p.votes[vote.Ballot]
	cast.Given = vote.Answer.Given
	return ok && reflect.DeepEqual(cast, vote.Answer)
}

// put replaces a pupil, if the class has room for them and the stage allows their new votes.
func (r *room) put(id string, p pupil, votes []protocol.Vote, change journal.Change) (*journal.Commit, error) {
	r.lock.Lock()
	defer r.lock.Unlock()
	_, joined := r.pupils[id]
	if !joined && len(r.pupils) >= maxPupils {
		return nil, protocol.ErrFull
	}
	if slices.ContainsFunc(votes, r.isClosedTo) {
		return nil, protocol.ErrClosed
	}
	commit, err := r.journal.Put(change)
	if err != nil {
		return nil, err
	}
	if !joined {
		r.order = append(r.order, id)
	}
	r.pupils[id] = p
	r.version++
	return commit, nil
}

func (r *room) isClosedTo(vote protocol.Vote) bool {
	return r.stage.Over || r.stage.Poll != protocol.Poll{Ballot: vote.Ballot, Phase: protocol.Voting}
}

// update returns what a pupil's device should hear now.
func (r *room) update(id string) protocol.Update {
	r.lock.Lock()
	update := protocol.Update{Stage: r.stage}
	votes := r.pupils[id].votes
	r.lock.Unlock()
	poll := update.Stage.Poll
	for ballot, answer := range votes {
		sameQuestion := ballot.Page == poll.Page && ballot.Row == poll.Row
		if sameQuestion && (update.Vote == nil || ballot.Round > update.Vote.Round) {
			update.Vote = &protocol.Vote{Ballot: ballot, Answer: answer}
		}
	}
	return update
}
