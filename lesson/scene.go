package lesson

import (
	"strconv"

	"lifelesson/engine/particle"
	"lifelesson/patterns/phrase"
)

// Phrase is one thing to say, in both languages.
type Phrase = phrase.Phrase

// Scene is what to show at one moment, with no word on how to draw it.
type Scene struct {
	Panes  []Pane
	Fields []Field // particles, in place of panes
	Prose  []Paragraph
	Legend []Case
	Card   bool // the legend is the point of the page, and is never dropped for room
}

// Say adds a paragraph, unless it is empty.
func (s *Scene) Say(tone Tone, words Phrase) {
	if !words.Empty() {
		s.Prose = append(s.Prose, Paragraph{Words: words, Tone: tone})
	}
}

func (s *Scene) offer(options ...Phrase) {
	for _, option := range options {
		s.Say(Option, option)
	}
}

// Options returns the key that chooses each option: its place in the list,
// or, where the options are numbers, the number itself.
func (s *Scene) Options() (keys []string) {
	for _, p := range s.Prose {
		if p.Tone != Option {
			continue
		}
		key := strconv.Itoa(len(keys) + 1)
		if _, err := strconv.Atoi(p.Words.EN); err == nil {
			key = p.Words.EN
		}
		keys = append(keys, key)
	}
	return keys
}

// Paragraph is some words and how they are meant. Words between asterisks are stressed.
type Paragraph struct {
	Words  Phrase
	Brief  Phrase // stands in for Words when room is short, if there is one
	Tone   Tone
	Joined bool // follows the paragraph before it with no gap
}

// Tone is the part that a paragraph plays.
type Tone uint8

// The tones.
const (
	Telling   Tone = iota
	Asking         // the question or the task
	Option         // an answer to choose
	Right          // praise
	Wrong          // a correction
	Aside          // dropped first when room is short
	Inspected      // about the square under the cursor
)

// Field is one world of particles to show.
type Field struct {
	Title    Phrase
	World    *particle.World
	Span     float64 // if not 0, a close-up that shows this much of the middle of the world
	Followed []int   // the particles whose pushes are shown
}
