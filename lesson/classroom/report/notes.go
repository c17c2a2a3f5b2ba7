package report

import (
	"fmt"
	"maps"
	"slices"

	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// notes says what was merged, kept apart or left out, so that nothing is decided in silence.
func (s Syllabus) notes(pupils []Pupil) []phrase.Phrase {
	notes := s.leftOut(pupils)
	if who := names(pupils, func(p Pupil) bool { return p.work.copies > 0 }); !who.Empty() {
		notes = append(notes, text.ReportMerged.With(who))
	}
	if who := names(pupils, func(p Pupil) bool { return p.work.devices > 0 }); !who.Empty() {
		notes = append(notes, text.ReportJoined.With(who))
	}
	for _, p := range pupils {
		if len(union(listOf(p.work.names, learner.NameKey))) > 1 {
			notes = append(notes, text.ReportRenamed.With(phrase.List(listOf(p.work.names, phrase.Plain)...), p.label()))
		}
	}
	if who := names(pupils, func(p Pupil) bool { return p.Namesake > 0 }); !who.Empty() {
		notes = append(notes, text.ReportNamesakes.With(who))
	}
	if who := names(pupils, func(p Pupil) bool { return p.unfounded }); !who.Empty() {
		notes = append(notes, text.ReportUnfounded.With(who))
	}
	usual := usualHomework(pupils)
	if who := names(pupils, func(p Pupil) bool { return p.homeworkKey() != usual }); !who.Empty() {
		notes = append(notes, text.ReportOtherHomework.With(who))
	}
	return notes
}

// leftOut tells of the answers that could not be judged.
func (s Syllabus) leftOut(pupils []Pupil) (notes []phrase.Phrase) {
	unjudged := 0
	lessons := map[string]int{}
	for _, p := range pupils {
		unjudged += p.unjudged
		for _, key := range p.unknownLessons {
			lessons[key]++
		}
	}
	for _, key := range slices.Sorted(maps.Keys(lessons)) {
		lesson, _ := s.chapter(key)
		notes = append(notes, text.ReportNoLesson.With(text.ReportPupils.Of(lessons[key]), lesson.Title))
	}
	if unjudged > 0 {
		notes = append(notes, text.ReportUnjudged.Of(unjudged))
	}
	return notes
}

// homeworkKey is the same for pupils who were set the same. A file says what its homework was, and could say less.
func (p Pupil) homeworkKey() string {
	return fmt.Sprint(union(p.work.homework.Chapters), union(p.work.homework.Challenges))
}

func usualHomework(pupils []Pupil) (usual string) {
	tally := map[string]int{}
	for _, p := range pupils {
		key := p.homeworkKey()
		tally[key]++
		if tally[key] > tally[usual] {
			usual = key
		}
	}
	return usual
}
