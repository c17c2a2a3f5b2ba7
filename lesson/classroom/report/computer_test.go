package report

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"lifelesson/lesson/classroom/journal"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/store"
	"lifelesson/patterns/phrase"
)

// holdClass keeps a class of nameless pupils, each with a choice in each round of one question. Zero is no vote.
func holdClass(t *testing.T, root string, header journal.Header, page string, choices ...[]int) (id string) {
	t.Helper()
	header.Code = "code"
	j, contents, err := journal.Create(root, header)
	if err != nil {
		t.Fatal(err)
	}
	for pupil, rounds := range choices {
		var votes []protocol.Vote
		for i, choice := range rounds {
			answer := learner.Answer{Choice: choice, Given: monday, Verdict: learner.Right}
			vote := protocol.Vote{Ballot: protocol.Ballot{Page: page, Round: i + 1}, Answer: answer}
			if choice > 0 {
				votes = append(votes, vote)
			}
		}
		must(j.Put(must(journal.NewChange(strconv.Itoa(pupil), &learner.Record{}, votes...))))
	}
	if err := j.Close(); err != nil {
		t.Fatal(err)
	}
	return contents.ID
}

func TestASecondVote(t *testing.T) {
	root := t.TempDir()
	id := holdClass(t, root, journal.Header{Began: monday}, fatePage,
		[]int{1, 1}, []int{2, 1}, []int{2, 1}, []int{1, 3}, []int{3, 0}, []int{0, 1})
	r := must(syllabus().OfClass(root, id))
	g := r.Groups[0]
	q := g.Questions[0]
	second := Revote{Answered: 6, Right: 4, ToRight: 2, ToWrong: 1}
	if len(g.Pupils) != 6 || q.Answered != 5 || q.Right != 2 || q.CommonCount != 2 || q.Second != second {
		t.Errorf("got %d pupils, and %+v", len(g.Pupils), q)
	}
	expectNote(t, g, "(no name) #6")
	if got := written(t, r, Report.WriteText, phrase.English); !strings.Contains(got, "second vote: 4 of 6 (2 changed to right, 1") {
		t.Error(got)
	}
	if _, err := syllabus().OfClass(root, "other"); err == nil {
		t.Error("a class that is not there was found")
	}
}

func classOf(pieces ...work) Group {
	var r Report
	r.addGroup(syllabus(), "class", phrase.Phrase{}, pieces)
	return r.Groups[0]
}

func TestAClassIsToDoOnlyTheChaptersThatItGotThrough(t *testing.T) {
	there := learner.Record{Chapters: map[string]learner.Chapter{"neighbors": {Done: true}, "survival": {Visited: monday}}}
	late := learner.Record{Chapters: map[string]learner.Chapter{"survival": {Visited: monday}}}
	g := classOf(work{id: "1", name: "A", record: there}, work{id: "2", name: "B", record: late})
	if a, b := g.Pupils[0], g.Pupils[1]; !a.Finished() || len(a.Done) != 1 || len(b.ToDo) != 1 || b.ToDo[0].ID != "neighbors" {
		t.Errorf("got %+v", g.Pupils)
	}
	if got := classOf(work{id: "2", record: late}).finishedSection().Summary.EN; !strings.Contains(got, "no chapter") {
		t.Error(got)
	}
}

func TestAQuestionThatWasVotedOnGoesByTheVotesThatStand(t *testing.T) {
	vote := func(choice int) []protocol.Vote {
		return []protocol.Vote{{Ballot: protocol.Ballot{Page: fatePage, Round: 1}, Answer: learner.Answer{Choice: choice}}}
	}
	afterwards := newSample("C", 3).chooses(fatePage, 1).Record
	g := classOf(work{id: "1", votes: vote(2)}, work{id: "2", votes: vote(0)}, work{id: "3", record: afterwards})
	if q := g.Questions[0]; q.Answered != 1 || q.Right != 0 || q.Second != (Revote{}) || g.Pupils[1].unjudged != 0 {
		t.Errorf("got %+v", q)
	}
}

func contentsOf(t *testing.T, root string) map[string]string {
	t.Helper()
	all := map[string]string{}
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(path) // a folder has none
		all[path] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestAComputerIsReadAndLeftAsItWas(t *testing.T) {
	root := t.TempDir()
	lesson := must(course.NewBundle(writeFile(t, filepath.Join(t.TempDir(), "mine.toml"), must(course.Example(phrase.English)))))
	older := holdClass(t, root, journal.Header{Began: monday}, fatePage, []int{2})
	newer := holdClass(t, root, journal.Header{Began: monday.Add(time.Hour), Lesson: lesson}, "lesson:Meet the blinker/3", []int{2})
	saved := store.New(store.FolderAt(root))
	saved.Note("ann", smallClass()[0].Record)
	saved.Note("idle", learner.Record{Name: "Idle"})
	saved.Note("teacher", learner.Record{Creations: 1})
	if err := saved.Flush(); err != nil {
		t.Fatal(err)
	}
	writeFile(t, filepath.Join(root, "learners", "ann", "cut.json"), []byte("{"))
	writeFile(t, filepath.Join(root, "classes", "cut", "journal.jsonl"), []byte("{"))
	if err := os.Chtimes(writeFile(t, filepath.Join(root, ".lifelesson-1"), nil), time.Time{}, time.Unix(1e9, 0)); err != nil {
		t.Fatal(err)
	}
	before := contentsOf(t, root)

	r := syllabus().OfComputer(root)
	got := listOf(r.Groups, func(g Group) string { return g.ID + ":" + strconv.Itoa(g.Pupils[0].Right()) })
	if want := newer + ":1 " + older + ":0 learners:3"; strings.Join(got, " ") != want || len(r.Groups[2].Pupils) != 1 {
		t.Errorf("got %v, want %v", got, want)
	}
	skipped := listOf(r.Skipped, func(s Skipped) string { return s.Words().EN })
	if len(skipped) != 2 || !strings.Contains(skipped[0], "class cut") || !strings.Contains(skipped[1], "Ann: Some saved work") {
		t.Errorf("skipped %q", skipped)
	}
	if last := must(syllabus().OfClass(root, LastClass)); last.Groups[0].ID != newer {
		t.Errorf("the last class is %v", last.Groups[0].ID)
	}
	if !maps.Equal(before, contentsOf(t, root)) {
		t.Error("the folder was changed")
	}
}
