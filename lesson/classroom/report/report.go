// Package report says what a teacher can learn from pupils' work: what to teach again, which questions were hardest,
// who finished and who has proved the rule. docs/report.md describes it.
package report

import (
	"errors"
	"io/fs"

	"lifelesson/lesson/learner"
	"lifelesson/patterns/phrase"
)

// Report is all that was found in some work.
type Report struct {
	Groups  []Group
	Skipped []Skipped
}

// Skipped is a file that could not be used.
type Skipped struct {
	File string
	Why  phrase.Phrase
}

// skip notes why a file could not be used. It does nothing for nil.
func (r *Report) skip(file string, why error) {
	if fault, ok := errors.AsType[*fs.PathError](why); ok && fault.Path == file {
		why = fault.Err
	}
	if why != nil {
		r.Skipped = append(r.Skipped, Skipped{File: safeLine(file), Why: phrase.Of(why)})
	}
}

// Group is pupils whose answers are counted together.
type Group struct {
	ID        string // a class's own, or else HandedIn or Learners
	Title     phrase.Phrase
	Pupils    []Pupil    // in order of name
	Mistakes  []Mistake  // the commonest first
	Questions []Question // the hardest first
	Notes     []phrase.Phrase
}

// The IDs of the groups that are not classes.
const (
	HandedIn = "handed-in"
	Learners = "learners"
)

func (g Group) isClass() bool { return g.ID != HandedIn && g.ID != Learners }

// Pupil is one pupil's work, as the report has judged it.
type Pupil struct {
	Name     string // safe to show; it may be empty
	Namesake int    // from 1, if others in the group have the same name
	Files    []string

	Mastered     bool // they have proved the rule
	MasteredWrap bool
	Mistakes     map[string]int // on how many pages each was made
	Solved       learner.Set
	Answers      []Answer // the first to each question, in the lesson's order, with no bets or challenges

	Homework   bool // the parts are those that were set, and not all the chapters
	Done, ToDo []Part

	programMistakes learner.Set
	revotes         []revote
	work            work        // that was judged
	unfounded       bool        // their record claims what its answers do not show
	unjudged        int         // answers that fit no question
	unknownLessons  learner.Set // the keys of those that they worked on, but that the report does not have
}

// Finished reports whether the pupil had something to do, and has done it all.
func (p Pupil) Finished() bool { return len(p.ToDo) == 0 && len(p.Done) > 0 }

// Right returns how many of the pupil's answers were right.
func (p Pupil) Right() int { return count(p.Answers, func(a Answer) bool { return a.Right }) }

// Part is a chapter or a challenge.
type Part struct {
	ID      string
	Title   phrase.Phrase
	Chapter int // its number in the built-in course, or 0
}

// Answer is a pupil's first try at a question.
type Answer struct {
	Page  string `json:"page"`
	Row   int    `json:"row,omitempty"` // of a circuit
	Right bool   `json:"right"`

	given learner.Answer
}

// Mistake is a known mistake, and how many pupils made it.
type Mistake struct {
	remedy

	Pupils     int
	InPrograms int  // how many of them made it in a program of their own
	Chapter    Part // that teaches it
}

// Question is how a group did at one question.
type Question struct {
	Page         string
	Row          int
	Place, Words phrase.Phrase

	Answered, Right int // at the first try
	CommonWrong     phrase.Phrase
	CommonCount     int // how many gave it; 0 if no wrong answer can be put in words
	Second          Revote
}

// Revote is how a second vote went. A first vote that was not changed counts in it.
type Revote struct {
	Answered int `json:"answered"`
	Right    int `json:"right"`
	ToRight  int `json:"toRight"`
	ToWrong  int `json:"toWrong"`
}

func (q Question) wrong() int { return q.Answered - q.Right }

func count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}
