package journal

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
)

// Class is what a report needs of one.
type Class struct {
	ID     string
	Began  time.Time
	Lesson *course.Bundle // nil for the built-in course
	Pupils []Pupil
}

// Pupil is one who joined a class.
type Pupil struct {
	ID     string
	Record learner.Record
	Votes  []protocol.Vote // their last in each ballot, with the server's time and no verdict
}

// List returns the classes under the folder of saved work, newest first. The error names each that it had to leave out.
// A page's first answer is the pupil's vote in the earliest round there, unless their record has an earlier one.
func List(root string) ([]Class, error) {
	var classes []Class
	var faults []error
	for contents, err := range All(root) {
		if err != nil {
			faults = append(faults, err)
			continue
		}
		for i, pupil := range contents.Pupils {
			contents.Pupils[i].Record = pupil.recordWithVotes()
		}
		classes = append(classes, Class{ID: contents.ID, Began: contents.Began, Lesson: contents.Lesson, Pupils: contents.Pupils})
	}
	slices.SortStableFunc(classes, func(a, b Class) int { return b.Began.Compare(a.Began) })
	return classes, errors.Join(faults...)
}

func (p Pupil) recordWithVotes() learner.Record {
	earliestFirst := func(a, b protocol.Vote) int {
		return cmp.Or(cmp.Compare(a.Round, b.Round), a.Answer.Given.Compare(b.Answer.Given))
	}
	voted := map[string]learner.Page{}
	for _, vote := range slices.Backward(slices.SortedFunc(slices.Values(p.Votes), earliestFirst)) {
		page := p.Record.Pages[vote.Page]
		if page.First == nil || !page.First.Given.Before(vote.Answer.Given) {
			page.First = &vote.Answer
		}
		voted[vote.Page] = page
	}
	if len(voted) == 0 {
		return p.Record
	}
	record := p.Record
	record.Pages = map[string]learner.Page{}
	maps.Copy(record.Pages, p.Record.Pages)
	maps.Copy(record.Pages, voted)
	return record
}
