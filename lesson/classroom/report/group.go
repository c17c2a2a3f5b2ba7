package report

import (
	"cmp"
	"slices"

	"lifelesson/lesson/course"
	"lifelesson/patterns/phrase"
)

// addGroup judges some work, if there is any, and counts it together.
func (r *Report) addGroup(s Syllabus, id string, title phrase.Phrase, pieces []work) {
	if len(pieces) == 0 {
		return
	}
	g := Group{ID: id, Title: title}
	chapters := s.expected(pieces, g.isClass())
	polls := pollsOf(pieces)
	for _, namesakes := range byPupil(pieces) {
		for i, w := range namesakes {
			pupil := s.judge(w, chapters, polls)
			if len(namesakes) > 1 {
				pupil.Namesake = i + 1
			}
			g.Pupils = append(g.Pupils, pupil)
		}
	}
	g.Mistakes = s.mistakes(g.Pupils)
	g.Questions = s.questions(g.Pupils)
	g.Notes = s.notes(g.Pupils)
	r.Groups = append(r.Groups, g)
}

// expected returns the keys of the chapters that a pupil with no homework is to do: the teacher's own lessons, or else
// the course. A class seldom takes all of that, so it has only those that one of its pupils finished: where the
// teacher skipped on or stopped, nobody has left work undone.
func (s Syllabus) expected(pieces []work, isClass bool) []string {
	if len(s.own) > 0 {
		return listOf(s.own, (*course.Chapter).Key)
	}
	return slices.DeleteFunc(listOf(s.builtIn, (*course.Chapter).Key), func(key string) bool {
		return isClass && !slices.ContainsFunc(pieces, func(w work) bool { return w.record.Chapters[key].Done })
	})
}

func (s Syllabus) mistakes(pupils []Pupil) (all []Mistake) {
	for _, remedy := range remedies {
		m := Mistake{remedy: remedy}
		m.Pupils = count(pupils, func(p Pupil) bool { return p.Mistakes[remedy.id] > 0 })
		m.InPrograms = count(pupils, func(p Pupil) bool { return p.programMistakes.Has(remedy.id) })
		m.Chapter, _ = s.chapter(remedy.chapter)
		if m.Pupils > 0 {
			all = append(all, m)
		}
	}
	slices.SortStableFunc(all, func(a, b Mistake) int { return cmp.Compare(b.Pupils, a.Pupils) })
	return all
}

// questions puts first those that most pupils got wrong, so that one pupil's slip on a far page does not lead.
func (s Syllabus) questions(pupils []Pupil) (all []Question) {
	type key struct{ place, row int }
	answers := map[key][]Answer{}
	for _, pupil := range pupils {
		for _, answer := range pupil.Answers {
			k := key{s.places[answer.Page], answer.Row}
			answers[k] = append(answers[k], answer)
		}
	}
	for k, given := range answers {
		q := s.pages[k.place].question(k.row, given)
		q.Second = revoteOn(q, pupils)
		all = append(all, q)
	}
	slices.SortFunc(all, func(a, b Question) int {
		return cmp.Or(b.wrong()-a.wrong(), a.Right-b.Right, s.places[a.Page]-s.places[b.Page], a.Row-b.Row)
	})
	return all
}

func (p page) question(row int, answers []Answer) Question {
	q := Question{Page: p.key, Row: row, Place: p.place, Words: p.QuoteQuestion(row), Answered: len(answers)}
	tally := map[string]int{}
	for _, answer := range answers {
		if answer.Right {
			q.Right++
			continue
		}
		words, gist := p.QuoteAnswer(answer.given)
		tally[gist]++
		if gist != "" && tally[gist] > q.CommonCount {
			q.CommonWrong = words
			q.CommonCount = tally[gist]
		}
	}
	return q
}
