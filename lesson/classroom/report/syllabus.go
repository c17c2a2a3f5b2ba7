package report

import (
	"slices"
	"strings"

	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Syllabus is all that answers are judged against: the course, the challenges and any of the teacher's own lessons.
type Syllabus struct {
	builtIn, own, challenges course.Course

	pages  []page         // in the order that they are taught
	places map[string]int // in pages, by key
}

type page struct {
	*course.Page

	key       string
	place     phrase.Phrase
	challenge bool // it is meant to take several tries, so the first says nothing
}

// NewSyllabus returns the syllabus with some lessons of the teacher's own, whose keys must differ.
func NewSyllabus(own course.Course) (Syllabus, error) {
	builtIn, err := course.BuiltIn()
	if err != nil {
		return Syllabus{}, err
	}
	challenges, err := course.Challenges()
	if err != nil {
		return Syllabus{}, err
	}
	return Syllabus{builtIn: builtIn, challenges: challenges}.with(own), nil
}

// with returns the syllabus with other lessons of the teacher's own.
func (s Syllabus) with(own course.Course) Syllabus {
	s.own = own
	s.pages = nil
	s.places = map[string]int{}
	for _, chapter := range slices.Concat(s.lessons(), s.challenges) {
		part := s.partOf(chapter)
		for i, p := range chapter.Pages {
			place := text.ReportOwnPlace.With(part.Title, i+1)
			if part.Chapter > 0 {
				place = text.ReportPlace.With(part.Chapter, part.Title, i+1)
			}
			s.places[chapter.PageKey(p)] = len(s.pages)
			s.pages = append(s.pages, page{Page: p, key: chapter.PageKey(p), place: place, challenge: chapter == s.challenges[0]})
		}
	}
	return s
}

func (s Syllabus) lessons() course.Course { return slices.Concat(s.builtIn, s.own) }

func (s Syllabus) partOf(chapter *course.Chapter) Part {
	return Part{ID: chapter.Key(), Title: chapter.Title.Map(safeLine), Chapter: slices.Index(s.builtIn, chapter) + 1}
}

// chapter returns the part with a key, even one that the syllabus lacks.
func (s Syllabus) chapter(key string) (part Part, known bool) {
	for _, chapter := range s.lessons() {
		if chapter.Key() == key {
			return s.partOf(chapter), true
		}
	}
	return Part{ID: shortLine(key), Title: phrase.Plain(shortLine(strings.TrimPrefix(key, learner.OwnLesson)))}, false
}

// challenge returns the part with an ID, even one that the syllabus lacks.
func (s Syllabus) challenge(id string) Part {
	if i, known := s.places[s.challenges[0].Key()+"/"+id]; known {
		return Part{ID: id, Title: s.pages[i].Title}
	}
	return Part{ID: shortLine(id), Title: phrase.Plain(shortLine(id))}
}

// unknownLesson returns the key of the teacher's own lesson that a page is in, if the syllabus lacks that lesson.
func (s Syllabus) unknownLesson(pageKey string) (key string, unknown bool) {
	key = pageKey[:max(strings.LastIndex(pageKey, "/"), 0)]
	_, known := s.chapter(key)
	return key, !known && strings.HasPrefix(key, learner.OwnLesson)
}
