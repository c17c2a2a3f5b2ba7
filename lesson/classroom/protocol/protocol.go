// Package protocol is what the teacher's computer and the pupils' devices say to each other, and how the app sees each end.
//
// Under the class's address, a GET gives the page, a GET of EventsPath with the query "token" gives a stream of
// server-sent events that each hold an Update, and a POST to AnswersPath takes a Message. All of it is JSON.
// A stored message gets status 204. After 429 or 503, try again. A slow stream may skip to the latest stage.
package protocol

import (
	"errors"
	"time"

	"lifelesson/lesson/learner"
)

// The paths under a class's address.
const (
	EventsPath  = "/events"
	AnswersPath = "/answers"
)

// Heartbeat is the longest that a stream is silent. Its Update is sent again, so that a device can tell a dead line.
const Heartbeat = 15 * time.Second

// Stage is what the teacher has set the class to do.
type Stage struct {
	Place   string `json:"place,omitempty"`   // the fragment of a link; empty until the lesson has begun
	OwnPace bool   `json:"ownPace,omitempty"` // pupils may go anywhere
	Poll    Poll   `json:"poll,omitzero"`     // zero for none
	Over    bool   `json:"over,omitempty"`    // the class has ended

	Finished Chapters `json:"finished,omitempty"` // those that the teacher has taken to their end
	Cure     string   `json:"cure,omitempty"`     // the ID of the mistake whose small board is over the place
}

// Chapters is a set of a lesson's chapters, with a bit for each of the first 32.
type Chapters uint32

// Plus returns the set with the chapter at an index.
func (c Chapters) Plus(index int) Chapters { return c | 1<<index }

// Has reports whether the set holds the chapter at an index.
func (c Chapters) Has(index int) bool { return c&(1<<index) != 0 }

// Poll is a question that is put to the class.
type Poll struct {
	Ballot
	Phase Phase `json:"phase"`
}

// Ballot names one vote on one question.
type Ballot struct {
	Page  string `json:"page"`          // its key in a learner's record
	Row   int    `json:"row,omitempty"` // of a circuit
	Round int    `json:"round"`         // from 1
}

// Phase is how far a poll has got.
type Phase string

// The phases. Votes are taken only in the first.
const (
	Voting   Phase = "voting"
	Split    Phase = "split" // the projector shows how the class voted
	Revealed Phase = "revealed"
)

// Vote is a pupil's answer in a ballot. A later one replaces it. The server drops its verdict, and sets its time.
type Vote struct {
	Ballot
	Answer learner.Answer `json:"answer"`
}

// Blank reports whether an answer says nothing, as when a drawing has been rubbed out. Such a vote takes back any before.
func Blank(answer learner.Answer) bool { return answer.Choice == 0 && len(answer.Squares) == 0 }

// Votes is all of one pupil's.
type Votes map[Ballot]learner.Answer

// Standing returns the answer that counts in a ballot: a vote stands in later rounds until it is changed.
func (v Votes) Standing(ballot Ballot) (answer learner.Answer, voted bool) {
	for ; ballot.Round > 0; ballot.Round-- {
		if answer, cast := v[ballot]; cast {
			return answer, !Blank(answer)
		}
	}
	return answer, false
}

// Message is what a pupil's device sends. The first with some token joins the class, and sending one twice does no harm.
type Message struct {
	Token  string          `json:"token"`            // a secret from crypto/rand.Text, which tells one pupil from another
	Vote   *Vote           `json:"vote,omitempty"`   // refused unless its ballot is open, or it is stored already
	Record *learner.Record `json:"record,omitempty"` // merged with those before, less drawings and programs; it has any name
}

// Update is what a pupil's device hears: as it connects, whenever the stage changes, and at each Heartbeat.
type Update struct {
	Stage Stage `json:"stage"`
	Vote  *Vote `json:"vote,omitempty"` // this pupil's own latest on the poll's question, in any round
}

// Pupil is what the teacher's screen may know of one. It has no name and no token.
type Pupil struct {
	Present bool // their device is connected
	Votes   Votes
	Record  learner.Record // without its name
}

// Room is the teacher's end. Its methods never wait for the network or the disk.
type Room interface {
	// Addresses returns where pupils can join, the likeliest first.
	Addresses() []string
	// Stage returns the stage, which after a restart is as it was left.
	Stage() Stage
	// Show tells every device of a stage. From its return, no vote is taken that the stage does not allow.
	Show(Stage)
	// Version returns a number that changes whenever Pupils or Trouble would.
	Version() int
	// Pupils returns all who have joined. Nothing in the result ever changes.
	Pupils() []Pupil
	// Trouble returns why answers cannot be stored just now, or nil.
	Trouble() error
}

// Line is a pupil's end. It calls back on the app's goroutine.
type Line interface {
	// Listen passes on each update, and says when the line is lost. It keeps trying, and replaces any earlier Listen.
	Listen(token string, heard func(Update), lost func())
	// Send calls back with nil once the teacher's computer has stored a message.
	Send(message Message, done func(error))
}

// The errors of Send that trying again would not mend, with their HTTP statuses.
var (
	ErrNoClass = errors.New("no class has this code")   // 404
	ErrFull    = errors.New("the class is full")        // 403
	ErrClosed  = errors.New("the ballot is not open")   // 409; nothing of the message is stored
	ErrRefused = errors.New("the message is not sound") // 400 or 413
)
