package report

import (
	"maps"
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
)

// judge works out all that is said of one pupil. With no homework, they are to do the chapters with some keys.
func (s Syllabus) judge(w work, chapters []string, polls polls) Pupil {
	checked, claims := course.Recheck(s.lessons(), s.challenges, w.record)
	p := Pupil{
		Name:            w.name,
		Files:           w.files,
		Mastered:        checked.Practice[engine.Dead.String()].Proved,
		MasteredWrap:    checked.Practice[engine.Wrap.String()].Proved,
		Mistakes:        map[string]int{},
		Solved:          checked.Solved,
		Homework:        !w.homework.Empty(),
		programMistakes: claims.Mistakes[learner.ProgramPage],
		work:            w,
		unfounded:       len(claims.Marks)+len(claims.Solved) > 0,
	}
	for _, page := range s.pages {
		noted := checked.Pages[page.key]
		if page.diagnoses() {
			noted.Mistakes = union(noted.Mistakes, claims.Mistakes[page.key]) // of later tries, which are not kept
		}
		p.addPage(page, noted, polls)
	}
	p.noteStrayPages(s)
	if p.Homework {
		chapters = union(w.homework.Chapters)
	}
	for _, key := range chapters {
		part, _ := s.chapter(key)
		p.addPart(part, checked.Chapters[key].Done)
	}
	for _, id := range union(w.homework.Challenges) {
		p.addPart(s.challenge(id), p.Solved.Has(id))
	}
	return p
}

// diagnoses reports whether work on the page can show a known mistake.
func (p page) diagnoses() bool {
	_, practice := p.Mark()
	return practice || p.Kind() == course.Predict{} || p.key == learner.ProgramPage
}

// addPage takes in a page of a checked record. A question that was put to the vote goes by the votes alone.
func (p *Pupil) addPage(page page, noted learner.Page, polls polls) {
	if noted.First != nil && page.key != learner.ProgramPage {
		said := p.work.record.Pages[page.key].First.Verdict
		p.unfounded = p.unfounded || said == learner.Right && noted.First.Verdict == learner.Wrong
		row := page.rowOf(noted.First.Row)
		if polls[page.key][row] == 0 && !page.challenge {
			p.addAnswer(Answer{Page: page.key, Row: row, given: *noted.First})
		}
	}
	for _, row := range slices.Sorted(maps.Keys(polls[page.key])) {
		last := protocol.Ballot{Page: page.key, Row: row, Round: polls[page.key][row]}
		noted.Mistakes = union(noted.Mistakes, p.addVotes(page, last))
	}
	for _, id := range union(noted.Mistakes) {
		if hasRemedy(id) {
			p.Mistakes[id]++
		}
	}
}

// rowOf returns an answer's row, which means nothing outside a circuit.
func (p page) rowOf(row int) int {
	if len(p.Rows) == 0 {
		return 0
	}
	return row
}

func (p *Pupil) addAnswer(answer Answer) {
	switch answer.given.Verdict {
	case learner.Bet:
	case learner.Right, learner.Wrong:
		answer.Right = answer.given.Verdict == learner.Right
		p.Answers = append(p.Answers, answer)
	default:
		p.unjudged++
	}
}

// noteStrayPages notes the answers to pages that the syllabus does not have.
func (p *Pupil) noteStrayPages(s Syllabus) {
	for key, page := range p.work.record.Pages {
		if _, known := s.places[key]; known || page.First == nil {
			continue
		}
		if lesson, unknown := s.unknownLesson(key); unknown {
			p.unknownLessons = union(p.unknownLessons, []string{lesson})
		} else {
			p.unjudged++
		}
	}
}

func (p *Pupil) addPart(part Part, done bool) {
	if done {
		p.Done = append(p.Done, part)
	} else {
		p.ToDo = append(p.ToDo, part)
	}
}
