// Package learner is what is kept for one learner, as plain data: a record of their progress, and their creations.
package learner

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// ID tells the learners of one computer apart. It stays the same when a name changes.
type ID string

// First is the learner that a computer has before anyone is added.
const First ID = "first"

// NewID returns an ID that nobody has.
func NewID() ID { return ID(strings.ToLower(rand.Text()[:12])) }

// OwnLesson starts the key of a teacher's own lesson, so that it never stands for a chapter of the course.
const OwnLesson = "lesson:"

// Record is one learner's progress. It only grows, so two versions of it can always be merged with nothing lost.
// Change it only through Merge. Times are in UTC.
type Record struct {
	Name      string    `json:"name,omitempty"`
	Named     time.Time `json:"named,omitzero"`
	Identity  ID        `json:"identity,omitempty"`  // tells them from learners on any computer; given when they first hand in
	Creations int       `json:"creations,omitempty"` // the highest number that one has been given

	Code     CodeChoice `json:"code,omitzero"`
	Programs Programs   `json:"programs,omitempty"`

	Chapters map[string]Chapter  `json:"chapters,omitempty"` // by the chapter's key
	Pages    map[string]Page     `json:"pages,omitempty"`    // by the page's key
	Practice map[string]Practice `json:"practice,omitempty"` // by the edge
	Solved   Set                 `json:"solved,omitempty"`   // challenges
	Found    Set                 `json:"found,omitempty"`    // entries of the field guide
}

// Chapter is how far a learner is in a chapter.
type Chapter struct {
	Page    string    `json:"page,omitempty"` // the ID or the number of the page that they were last on
	Visited time.Time `json:"visited,omitzero"`
	Reached Set       `json:"reached,omitempty"` // the pages that they have come to from the first, with no gap
	Done    bool      `json:"done,omitempty"`
}

// Page is what a learner has done on a page.
type Page struct {
	First    *Answer   `json:"first,omitempty"`
	Solution *Answer   `json:"solution,omitempty"` // the first that met the page's goal
	Mistakes Set       `json:"mistakes,omitempty"` // diagnosed in any of their answers
	Passed   bool      `json:"passed,omitempty"`   // a program of theirs passed its check
	Drawing  string    `json:"drawing,omitempty"`  // the latest, as RLE
	Drawn    time.Time `json:"drawn,omitzero"`
}

// Answer is what a learner gave on a page: a choice, or some squares.
type Answer struct {
	Given   time.Time `json:"given"`
	Choice  int       `json:"choice,omitempty"`  // from 1
	Row     int       `json:"row,omitempty"`     // of a circuit's table
	Squares [][2]int  `json:"squares,omitempty"` // x and y of those picked, or of those changed in a drawing
	Verdict Verdict   `json:"verdict,omitempty"`
}

// Verdict is how an answer was judged.
type Verdict string

// The verdicts. A bet has no right answer.
const (
	Right Verdict = "right"
	Wrong Verdict = "wrong"
	Bet   Verdict = "bet"
)

// RightIf returns the verdict on an answer that is right, or is not.
func RightIf(right bool) Verdict {
	if right {
		return Right
	}
	return Wrong
}

// Set is IDs in order, each once.
type Set []string

// Has reports whether the set holds an ID.
func (s Set) Has(id string) bool { return slices.Contains(s, id) }

// Without returns the IDs that another set lacks.
func (s Set) Without(other Set) Set { return slices.DeleteFunc(s.union(nil), other.Has) }

func (s Set) union(other Set) Set {
	all := slices.Concat(s, other)
	slices.Sort(all)
	return slices.Compact(all)
}

// HasWork reports whether the learner has done anything beyond taking a name.
func (r Record) HasWork() bool {
	return r.Creations+len(r.Chapters)+len(r.Pages)+len(r.Solved)+len(r.Found)+len(r.Programs) > 0
}

// Merge returns all that two records hold, and changes neither. Their order makes no difference.
func (r Record) Merge(other Record) Record {
	merged := Record{
		Name:      r.Name,
		Named:     r.Named,
		Identity:  max(r.Identity, other.Identity),
		Creations: max(r.Creations, other.Creations),
		Code:      r.Code.merge(other.Code),
		Programs:  r.Programs.merge(other.Programs),
		Chapters:  mergeMaps(r.Chapters, other.Chapters, Chapter.merge),
		Pages:     mergeMaps(r.Pages, other.Pages, Page.merge),
		Practice:  mergeMaps(r.Practice, other.Practice, Practice.Merge),
		Solved:    r.Solved.union(other.Solved),
		Found:     r.Found.union(other.Found),
	}
	if later(other.Named, other.Name, r.Named, r.Name) {
		merged.Name = other.Name
		merged.Named = other.Named
	}
	return merged
}

func mergeMaps[V Chapter | Page | Practice](a, b map[string]V, merge func(V, V) V) map[string]V {
	if len(a)+len(b) == 0 {
		return nil
	}
	merged := map[string]V{}
	maps.Copy(merged, a)
	for key, value := range b {
		merged[key] = merge(merged[key], value)
	}
	return merged
}

// later reports whether a value was set after another. The values break a tie, so that every merge agrees.
func later[V cmp.Ordered](at time.Time, value V, otherAt time.Time, other V) bool {
	return cmp.Or(at.Compare(otherAt), cmp.Compare(value, other)) > 0
}

func (c Chapter) merge(other Chapter) Chapter {
	if later(other.Visited, other.Page, c.Visited, c.Page) {
		c.Page = other.Page
		c.Visited = other.Visited
	}
	c.Reached = c.Reached.union(other.Reached)
	c.Done = c.Done || other.Done
	return c
}

func (a Answer) after(other Answer) bool {
	return later(a.Given, fmt.Sprint(a), other.Given, fmt.Sprint(other))
}

// earlier returns the earlier of two answers, either of which may be nil.
func earlier(a, b *Answer) *Answer {
	if a == nil || b != nil && a.after(*b) {
		return b
	}
	return a
}

func (p Page) merge(other Page) Page {
	p.First = earlier(p.First, other.First)
	p.Solution = earlier(p.Solution, other.Solution)
	if later(other.Drawn, other.Drawing, p.Drawn, p.Drawing) {
		p.Drawing = other.Drawing
		p.Drawn = other.Drawn
	}
	p.Passed = p.Passed || other.Passed
	p.Mistakes = p.Mistakes.union(other.Mistakes)
	return p
}
