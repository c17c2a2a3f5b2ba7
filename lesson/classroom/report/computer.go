package report

import (
	"cmp"
	"io/fs"
	"os"
	"slices"

	"lifelesson/lesson/classroom/journal"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/store"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// LastClass stands for the ID of the class that began last.
const LastClass = "last"

// OfComputer reports on a folder of saved work: each class, newest first, and then the learners.
func (s Syllabus) OfComputer(root string) Report {
	var r Report
	for _, class := range r.listClasses(root) {
		r.addClass(s, class)
	}
	r.addLearners(s, root)
	return r
}

func (r *Report) addLearners(s Syllabus, root string) {
	folder := readOnly{os.DirFS(root)}
	saved := store.New(folder)
	saved.Start(nil)
	r.skip(root, saved.TakeTrouble())
	var pieces []work
	for _, l := range saved.Learners() {
		alone := store.New(folder) // a store tells of one trouble, and not whose it is
		alone.Record(l.ID)
		r.skip(cmp.Or(l.Record.Name, string(l.ID)), alone.TakeTrouble())
		if isPupil(l.Record) {
			pieces = append(pieces, work{id: string(l.ID), name: shortLine(l.Record.Name), record: l.Record})
		}
	}
	r.addGroup(s, Learners, text.ReportLearners, pieces)
}

// isPupil leaves out a nameless learner who has only drawn, as a teacher does in showing a class the tools.
func isPupil(record learner.Record) bool {
	if record.Name == "" {
		record.Creations = 0
		record.Found = nil
	}
	return record.HasWork()
}

// OfClass reports on one class in a folder of saved work. If that fails, the report may still say what was skipped.
func (s Syllabus) OfClass(root, id string) (Report, error) {
	var r Report
	classes := r.listClasses(root)
	i := slices.IndexFunc(classes, func(class journal.Class) bool { return class.ID == id || id == LastClass })
	if i < 0 {
		return r, text.ReportNoSuchClass.With(phrase.Plain(id)).Err()
	}
	r.addClass(s, classes[i])
	return r, nil
}

func (r *Report) listClasses(root string) []journal.Class {
	classes, err := journal.List(root)
	if faults, ok := err.(interface{ Unwrap() []error }); ok {
		for _, fault := range faults.Unwrap() {
			r.skip(root, fault)
		}
	}
	return classes
}

// addClass judges a class by the lesson that it was given, which it keeps.
func (r *Report) addClass(s Syllabus, class journal.Class) {
	id := safeLine(class.ID)
	var own course.Course
	if class.Lesson != nil {
		chapter, err := class.Lesson.Open()
		if err != nil {
			r.skip(id, err)
			return
		}
		own = course.Course{chapter}
	}
	pieces := listOf(class.Pupils, func(p journal.Pupil) work {
		return work{id: p.ID, name: shortLine(p.Record.Name), record: p.Record, votes: p.Votes}
	})
	title := text.ReportClass.With(class.Began.Local().Format("2006-01-02 15:04"), id)
	r.addGroup(s.with(own), id, title, pieces)
}

// readOnly keeps a store from tidying its folder, as it does when it meets a damaged or a half-written file.
type readOnly struct{ fs.FS }

func (readOnly) Write(string, []byte) error { return fs.ErrPermission }

func (readOnly) Remove(string) error { return fs.ErrPermission }
