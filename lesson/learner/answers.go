package learner

// Answers returns what a teacher gets of a record: the name, the progress, and the answers with their evidence.
// It has no saved drawings, programs or finds, and nothing of creations.
func (r Record) Answers() Record {
	pages := map[string]Page{}
	for key, page := range r.Pages {
		if page.First != nil || page.Solution != nil || len(page.Mistakes) > 0 || page.Passed {
			pages[key] = Page{First: page.First, Solution: page.Solution, Mistakes: page.Mistakes, Passed: page.Passed}
		}
	}
	return Record{}.Merge(Record{
		Name:     r.Name,
		Named:    r.Named,
		Identity: r.Identity,
		Chapters: r.Chapters,
		Pages:    pages,
		Practice: r.Practice,
		Solved:   r.Solved,
	})
}
