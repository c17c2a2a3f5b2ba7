package scene

import (
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Header says where the user is, and what is going on.
type Header struct {
	Chip, Title, Detail phrase.Phrase
	Page, Pages         int      // the place in a chapter, from 1, shown in place of Detail; 0 for none
	Status              []Status // most useful first
}

// Status is one fact in the header.
type Status struct {
	Kind  StatusKind
	Words phrase.Phrase
	Brief phrase.Phrase // stands in for Words when room is short, if there is one
	Long  bool          // it is worth the room of the title
}

// StatusKind says what a status is about.
type StatusKind uint8

// The kinds of status.
const (
	TimeStatus StatusKind = iota
	PopulationStatus
	RunningStatus
	StoppedStatus
	WarningStatus
	NameStatus
	ClassStatus
)

// GenerationStatus shows the generation that a board has reached.
func GenerationStatus(generation int) Status {
	const long, tooLong = 1e6, 1e13
	number := phrase.Number(generation)
	status := Status{Kind: TimeStatus, Words: text.Generation.With(number), Brief: text.Gen.With(number), Long: generation >= long}
	if generation >= tooLong {
		status.Brief = text.Gen.With(text.Roughly(generation))
	}
	return status
}

// FrameStatus shows the frame that particles have reached.
func FrameStatus(frame int) Status {
	return Status{Kind: TimeStatus, Words: text.FrameNumber.With(phrase.Number(frame))}
}
