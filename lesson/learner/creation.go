package learner

import (
	"cmp"
	"time"

	"lifelesson/patterns/phrase"
)

// Creation describes something that a learner made. The design itself is text that is kept beside it: a scene file
// for particles, and else RLE or, for a large world, macrocell.
type Creation struct {
	ID string `json:"-"` // good for this run of the program

	Origin    Origin    `json:"origin"`
	Challenge string    `json:"challenge,omitempty"` // the ID of the one that it was drawn for
	Number    int       `json:"number,omitempty"`    // from 1; it names a creation that has no name
	Name      Name      `json:"name,omitzero"`
	Earlier   bool      `json:"earlier,omitempty"` // it is how another creation was before that was changed
	Made      time.Time `json:"made"`
	Changed   time.Time `json:"changed"`
	Deleted   time.Time `json:"deleted,omitzero"`
}

// LatestFirst orders creations by their latest change.
func LatestFirst(a, b Creation) int {
	return cmp.Or(b.Changed.Compare(a.Changed), cmp.Compare(a.ID, b.ID))
}

// Origin is the screen that a creation was made on, and opens in.
type Origin string

// The origins. A drawing from a page of a lesson opens in free play.
const (
	InFreePlay  Origin = "play"
	InCompare   Origin = "compare"
	InChallenge Origin = "challenge"
	InLesson    Origin = "lesson"
	InParticles Origin = "particles"
)

// Name is a creation's name. One that the program gave it has both languages.
type Name struct {
	EN string `json:"en"`
	JA string `json:"ja"`
}

// Phrase returns the name, safe to show.
func (n Name) Phrase() phrase.Phrase { return phrase.Phrase(n).Map(phrase.Clean) }

// Design gives the text of a creation's design. Any goroutine may call it.
type Design func() (string, error)
