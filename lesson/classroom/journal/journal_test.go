package journal

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/store"
)

var nine = time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func create(t *testing.T, root string, began time.Time) (*Journal, string) {
	t.Helper()
	j, contents, err := Create(root, Header{Code: "k7m3xy", Port: 8642, Began: began})
	must(t, err)
	return j, contents.ID
}

// put returns once a change is stored.
func put(j *Journal, pupil string, record *learner.Record, votes ...protocol.Vote) error {
	change, err := NewChange(pupil, record, votes...)
	if err != nil {
		return err
	}
	commit, err := j.Put(change)
	if err != nil {
		return err
	}
	return commit.Wait()
}

// keepClass leaves a closed class of one pupil, and returns its ID and its file.
func keepClass(t *testing.T, root string, began time.Time) (id, path string) {
	t.Helper()
	j, id := create(t, root, began)
	must(t, put(j, "a", &learner.Record{Name: "Aiko"}))
	must(t, j.Close())
	return id, j.folder.path(journalFile)
}

func vote(page string, round, choice, minute int) protocol.Vote {
	given := nine.Add(time.Duration(minute) * time.Minute)
	return protocol.Vote{Ballot: protocol.Ballot{Page: page, Round: round}, Answer: learner.Answer{Choice: choice, Given: given}}
}

func TestAllThatIsAcknowledgedReadsBackWithNoClose(t *testing.T) {
	root := t.TempDir()
	lesson := &course.Bundle{Name: "mine.toml", Files: map[string][]byte{"mine.toml": []byte("a\nb")}}
	header := Header{Code: "k7m3xy", Port: 9000, Began: nine, Short: true, Lesson: lesson}
	j, made, err := Create(root, header)
	must(t, err)
	defer j.Close()
	stage := protocol.Stage{Place: "birth/2", OwnPace: true}
	must(t, put(j, "b", &learner.Record{Name: "Ben"}, vote("p", 1, 1, 0)))
	j.SetStage(stage)
	must(t, put(j, "a", &learner.Record{}))
	must(t, put(j, "b", nil, vote("p", 1, 2, 1), vote("p", 2, 3, 2)))

	got, err := read(root, made.ID)
	must(t, err)
	want := Contents{Header: header, ID: made.ID, Active: got.Active, Stage: stage, Pupils: []Pupil{
		{ID: "b", Record: learner.Record{Name: "Ben"}, Votes: []protocol.Vote{vote("p", 1, 2, 1), vote("p", 2, 3, 2)}},
		{ID: "a"},
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestAClassThatNobodyJoinedLeavesNothing(t *testing.T) {
	root := t.TempDir()
	j, _ := create(t, root, nine)
	j.SetStage(protocol.Stage{Place: "intro"})
	must(t, j.Close())
	if entries, _ := os.ReadDir(root); len(entries) > 0 {
		t.Errorf("it left %v", entries)
	}
}

func TestTheFilesArePrivateAndTheStoreLeavesThemAlone(t *testing.T) {
	root := filepath.Join(t.TempDir(), "lifelesson")
	keepClass(t, root, nine)
	saved := store.New(store.FolderAt(root))
	saved.Start(nil)
	must(t, errors.Join(saved.Flush(), saved.TakeTrouble()))
	classes, err := List(root)
	if err != nil || len(classes) != 1 || len(saved.Learners()) != 0 {
		t.Errorf("classes %v, %v; learners %v", classes, err, saved.Learners())
	}
	must(t, filepath.WalkDir(root, func(path string, entry fs.DirEntry, _ error) error {
		info, err := entry.Info()
		if err == nil && runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is %v", path, info.Mode())
		}
		return err
	}))
}

func TestAKillAnywhereInTheLastLineIsHarmless(t *testing.T) {
	root := t.TempDir()
	id, path := keepClass(t, root, nine)
	whole, err := os.ReadFile(path)
	must(t, err)
	change, err := NewChange("torn", &learner.Record{Name: "x"})
	must(t, err)
	line := change.lines[0]
	for cut := range len(line) - 1 {
		must(t, os.WriteFile(path, append(bytes.Clone(whole), line[:cut]...), 0o600))
		if got, err := read(root, id); err != nil || len(got.Pupils) != 1 {
			t.Fatalf("cut at %d: %+v, %v", cut, got, err)
		}
	}
	j, _, err := Open(root, id, 9001)
	must(t, err)
	defer j.Close()
	must(t, put(j, "b", &learner.Record{}))
	must(t, put(j, "c", &learner.Record{}))
	if got, err := read(root, id); err != nil || len(got.Pupils) != 3 || got.Port != 9001 {
		t.Errorf("after carrying on: %+v, %v", got, err)
	}
}

func TestGrowthIsBounded(t *testing.T) {
	root := t.TempDir()
	j, id := create(t, root, nine)
	defer j.Close()
	const size = 100_000
	for i := range 60 {
		must(t, put(j, "a", &learner.Record{Creations: i, Found: learner.Set{strings.Repeat("x", size)}}))
		info, err := os.Stat(j.folder.path(journalFile))
		must(t, err)
		if info.Size() > 2*(size+500)+slack {
			t.Fatalf("%d bytes after %d records", info.Size(), i+1)
		}
	}
	err := put(j, "a", nil, vote(strings.Repeat("y", MaxPupilBytes-size), 1, 1, 0))
	if !errors.Is(err, ErrTooLarge) {
		t.Errorf("past the limit: %v", err)
	}
	if got, err := read(root, id); err != nil || got.Pupils[0].Record.Creations != 59 || len(got.Pupils[0].Votes) > 0 {
		t.Errorf("the class reads back wrong: %v", err)
	}
}

func TestChangesShareCommits(t *testing.T) {
	j, _ := create(t, t.TempDir(), nine)
	defer j.Close()
	commits := map[*Commit]bool{}
	for i := range 300 {
		change, err := NewChange(fmt.Sprint(i), &learner.Record{})
		must(t, err)
		commit, err := j.Put(change)
		must(t, err)
		commits[commit] = true
	}
	if len(commits) > 150 {
		t.Errorf("%d commits for 300 changes", len(commits))
	}
}

func TestOnlyOneProgramWritesAClass(t *testing.T) {
	root := t.TempDir()
	j, id := create(t, root, nine)
	must(t, put(j, "a", &learner.Record{}))
	_, _, err := Open(root, id, 1)
	for _, err := range []error{err, CheckIdle(root, id), Delete(root, id)} {
		expectError(t, err, "is running in another window")
	}
	must(t, j.Close())
	if err := put(j, "b", &learner.Record{}); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("after Close: %v", err)
	}
	must(t, CheckIdle(root, id))
	for _, wrong := range []string{"", ".", "..", "../classes/" + id} {
		expectError(t, Delete(root, wrong), "no class has the ID")
	}
	must(t, Delete(root, id))
	if entries, _ := os.ReadDir(filepath.Join(root, classesFolder)); len(entries) > 0 {
		t.Errorf("Delete left %v", entries)
	}
}

func TestListGivesTheNewestFirstAndNamesTheDamaged(t *testing.T) {
	root := t.TempDir()
	newer, _ := keepClass(t, root, nine.Add(time.Hour))
	older, _ := keepClass(t, root, nine)
	var wants []string
	for content, cause := range map[string]string{
		"":                                      "its file is damaged",
		`{"format":1,"code":"a"}` + "\n{\n{}\n": "its file is damaged",
		`{"format":2,"code":7}` + "\n":          "a newer lifelesson wrote it",
	} {
		id, path := keepClass(t, root, nine)
		must(t, os.WriteFile(path, []byte(content), 0o600))
		wants = append(wants, "class "+id+" cannot be read: "+cause)
	}
	classes, err := List(root)
	if len(classes) != 2 || classes[0].ID != newer || classes[1].ID != older {
		t.Errorf("got %+v", classes)
	}
	for _, want := range wants {
		expectError(t, err, want)
	}
}

func TestTheFirstAnswerIsTheEarliestRoundUnlessTheRecordHasAnEarlier(t *testing.T) {
	root := t.TempDir()
	j, _ := create(t, root, nine)
	answered := func(minute int) learner.Page {
		return learner.Page{First: new(vote("", 0, 9, minute).Answer), Mistakes: learner.Set{"in-place"}}
	}
	record := learner.Record{Pages: map[string]learner.Page{"before": answered(1), "after": answered(9), "alone": answered(9)}}
	must(t, put(j, "a", &record,
		vote("before", 1, 1, 5), vote("after", 1, 1, 5), vote("after", 2, 2, 6), vote("clock", 2, 2, 3), vote("clock", 1, 1, 4)))
	must(t, j.Close())
	classes, err := List(root)
	must(t, err)
	pages := classes[0].Pupils[0].Record.Pages
	for page, want := range map[string]int{"before": 9, "after": 1, "alone": 9, "clock": 1} {
		if got := pages[page].First.Choice; got != want {
			t.Errorf("%s: choice %d, want %d", page, got, want)
		}
	}
	if !pages["after"].Mistakes.Has("in-place") {
		t.Error("the rest of the page was lost")
	}
}
