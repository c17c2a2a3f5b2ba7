package report

import (
	"encoding/json"
	"io"

	"lifelesson/patterns/phrase"
)

// No list or object in these is ever null.
type (
	reportJSON struct {
		Learners []learnerJSON `json:"learners"`
		Groups   []groupJSON   `json:"groups"`
		Skipped  []skippedJSON `json:"skipped"`
	}
	learnerJSON struct {
		Name         string         `json:"name"`
		Namesake     int            `json:"namesake,omitempty"`
		Group        string         `json:"group"`
		Mastered     bool           `json:"mastered"`
		MasteredWrap bool           `json:"masteredWrap"`
		Mistakes     map[string]int `json:"mistakes"`
		Solved       []string       `json:"solved"`
		Answers      []Answer       `json:"answers"`
		Homework     bool           `json:"homework"`
		Finished     bool           `json:"finished"`
		Done         []string       `json:"done"`
		ToDo         []string       `json:"toDo"`
		Files        []string       `json:"files"`
	}
	groupJSON struct {
		ID        string         `json:"id"`
		Title     string         `json:"title"`
		Mistakes  map[string]int `json:"mistakes"`
		Questions []questionJSON `json:"questions"`
		Notes     []string       `json:"notes"`
	}
	questionJSON struct {
		Page        string `json:"page"`
		Row         int    `json:"row,omitempty"`
		Words       string `json:"words"`
		Answered    int    `json:"answered"`
		Right       int    `json:"right"`
		CommonWrong string `json:"commonWrong,omitempty"`
		CommonCount int    `json:"commonCount,omitempty"`
		Second      Revote `json:"secondVote,omitzero"`
	}
	skippedJSON struct {
		File string `json:"file"`
		Why  string `json:"why"`
	}
)

// WriteJSON writes the whole report as one line.
func (r Report) WriteJSON(out io.Writer, language phrase.Language) error {
	all := reportJSON{
		Learners: []learnerJSON{},
		Groups:   listOf(r.Groups, func(g Group) groupJSON { return g.json(language) }),
		Skipped:  listOf(r.Skipped, func(s Skipped) skippedJSON { return skippedJSON{s.File, s.Why.In(language)} }),
	}
	for _, group := range r.Groups {
		all.Learners = append(all.Learners, listOf(group.Pupils, func(p Pupil) learnerJSON { return p.json(group.ID) })...)
	}
	return json.NewEncoder(out).Encode(all)
}

func (p Pupil) json(group string) learnerJSON {
	id := func(part Part) string { return part.ID }
	return learnerJSON{
		Name:         p.Name,
		Namesake:     p.Namesake,
		Group:        group,
		Mastered:     p.Mastered,
		MasteredWrap: p.MasteredWrap,
		Mistakes:     p.Mistakes,
		Solved:       append([]string{}, p.Solved...),
		Answers:      append([]Answer{}, p.Answers...),
		Homework:     p.Homework,
		Finished:     p.Finished(),
		Done:         listOf(p.Done, id),
		ToDo:         listOf(p.ToDo, id),
		Files:        append([]string{}, p.Files...),
	}
}

func (g Group) json(language phrase.Language) groupJSON {
	mistakes := map[string]int{}
	for _, mistake := range g.Mistakes {
		mistakes[mistake.id] = mistake.Pupils
	}
	return groupJSON{
		ID:        g.ID,
		Title:     g.Title.In(language),
		Mistakes:  mistakes,
		Questions: listOf(g.Questions, func(q Question) questionJSON { return q.json(language) }),
		Notes:     listOf(g.Notes, func(note phrase.Phrase) string { return note.In(language) }),
	}
}

func (q Question) json(language phrase.Language) questionJSON {
	return questionJSON{
		Page:        q.Page,
		Row:         q.Row,
		Words:       q.Words.In(language),
		Answered:    q.Answered,
		Right:       q.Right,
		CommonWrong: q.CommonWrong.In(language),
		CommonCount: q.CommonCount,
		Second:      q.Second,
	}
}

// listOf converts each item. Its result is never nil.
func listOf[From, To any](items []From, convert func(From) To) []To {
	list := make([]To, 0, len(items))
	for _, item := range items {
		list = append(list, convert(item))
	}
	return list
}
