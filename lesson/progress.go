package lesson

import (
	"slices"

	"lifelesson/lesson/content"
	"lifelesson/patterns"
	"lifelesson/patterns/census"
)

// Progress is what a learner has achieved outside the course, by ID.
type Progress struct {
	Solved map[string]bool // challenges
	Found  map[string]bool // entries of the field guide
}

// NewProgress returns a fresh start.
func NewProgress() *Progress { return &Progress{map[string]bool{}, map[string]bool{}} }

// Discover ticks off the objects of a census.
func (p *Progress) Discover(census []census.Tally) {
	for _, tally := range census {
		if tally.Entry != nil {
			p.Found[tally.Entry.ID] = true
		}
	}
}

// Note ticks off the challenges that have been solved in a session.
func (p *Progress) Note(s *Session) {
	if b, ok := s.Attempt().task.(*build); ok && b.verdict.Passed && b.Page.ID != "" {
		p.Solved[b.Page.ID] = true
	}
}

// FieldGuide returns the entries that a learner can find.
func FieldGuide() []patterns.Entry {
	return slices.DeleteFunc(slices.Clone(patterns.Catalog()), func(e patterns.Entry) bool { return !e.Nameable() })
}

// Challenges returns the challenges, as a course of one chapter.
func Challenges() (Course, error) {
	chapter, err := Load(content.Files, "challenges.toml")
	return Course{chapter}, err
}
