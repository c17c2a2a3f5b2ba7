package app_test

import (
	"bytes"
	"errors"
	"image"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/app/apptest"
	"lifelesson/lesson/classroom/handin"
	"lifelesson/lesson/course"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/store"
)

var week1 = app.Options{Homework: handin.Homework{Chapters: []string{"survival", "birth"}, Challenges: []string{"still-4"}}}

// nextUntilAList goes on until a dialog opens, and fails if that takes it out of the open chapter.
func (u *user) nextUntilAList() {
	u.t.Helper()
	chapter := u.scene().Header.Chip
	for range 600 {
		if u.app.View().Dialog != nil {
			return
		}
		if u.scene().Header.Chip != chapter {
			break
		}
		u.do(action.Next)
	}
	u.t.Fatalf("no list came:\n%s", u.words())
}

func (u *user) handInAs(name string) {
	u.t.Helper()
	if u.app.View().Dialog != nil {
		u.do(action.Cancel)
	}
	u.do(action.Home)
	u.choose("Hand in")
	u.answer(name)
}

// handedIn reads the file that the open dialog names.
func (u *user) handedIn() handin.File {
	u.t.Helper()
	for path, saved := range u.files.MapFS {
		if strings.Contains(u.app.View().Dialog.List.Note.EN, path) {
			file, err := handin.Read(bytes.NewReader(saved.Data))
			if err != nil {
				u.t.Fatal(err)
			}
			return file
		}
	}
	u.t.Fatalf("no file is named in %+v", u.app.View().Dialog.List)
	return handin.File{}
}

func recheck(t *testing.T, record learner.Record) (learner.Record, course.Claims) {
	t.Helper()
	lesson, _ := course.BuiltIn() // the app has loaded both
	challenges, _ := course.Challenges()
	return course.Recheck(lesson, challenges, record)
}

func TestHomeworkComesBackToItsListAndCarriesOnNextDay(t *testing.T) {
	u := start(t, week1)
	u.expect("0 of 3 done")
	u.do(action.Confirm)
	u.expectPlace("3/15", 1)
	u.do(action.Back)
	u.choose("Survival")
	if u.offered(action.SlideShow) {
		t.Error("a set chapter can be skipped")
	}
	u.nextUntilAList()
	u.expectListed("✓ Survival", "Birth: 0 of 4 pages")
	u.do(action.Confirm)
	for u.scene().Header.Page < 3 {
		u.do(action.Next)
	}

	u = u.nextDay(week1)
	u.expectListed("✓ Survival", "Birth: 2 of 4 pages")
	u.do(action.Confirm)
	u.expectPlace("4/15", 3)
	u.nextUntilAList()
	u.choose("Four at rest")
	u.tap(image.Pt(5, 5), image.Pt(5, 6), image.Pt(6, 5), image.Pt(6, 6))
	u.nextUntilAList()
	u.expect("3 of 3 done")
	u.do(action.Confirm)
	u.answer("Aya Sato")
	file := u.handedIn()
	checked, _ := recheck(t, file.Record)
	if file.Name != "Aya Sato" || !reflect.DeepEqual(file.Homework, week1.Homework) || !checked.Solved.Has("still-4") {
		t.Errorf("handed in %+v", file)
	}
}

func TestWhatIsNotSetRunsOnAsUsual(t *testing.T) {
	u := start(t, week1)
	u.choose("Everything else")
	u.choose("Neighbors")
	for u.scene().Header.Chip.EN == "2/15" {
		u.do(action.Next)
	}
	u.expectPlace("3/15", 1)
	u.goTo("Homework")
	u.do(action.PageDown) // a clicker
	u.expectPlace("3/15", 1)
}

func TestLinksWorkWithHomework(t *testing.T) {
	options := app.Options{Homework: handin.Homework{Chapters: []string{"intro"}}}
	u := startOn(t, apptest.NewFolder(), options, inBrowser)
	u.expectLink("")
	u.do(action.Confirm)
	reloaded := startOn(t, u.saved, options, inBrowser)
	reloaded.send(func() { reloaded.app.Resume(u.app.Link()) })
	reloaded.expectPlace("1/15", 1)
	reloaded.nextUntilAList()
	reloaded.follow("chapter=edges")
	reloaded.expectPlace("8/15", 1)
}

func TestUnfinishedHomeworkCanBeHandedInAndAgainLater(t *testing.T) {
	u := start(t, week1)
	handIn := func(name string) handin.File {
		u.choose("Hand in")
		u.expectListed("Chapters still to do", "Survival", "Four at rest")
		u.choose("Hand in what I have done")
		u.answer(name)
		return u.handedIn()
	}
	first := handIn("Aya")
	u.do(action.Confirm, action.Confirm)
	second := handIn("")
	if second.ID != first.ID || second.Name != "Aya" || len(u.files.MapFS) != 1 {
		t.Errorf("%+v came after %+v, in %d files", second, first, len(u.files.MapFS))
	}

	folder := u.files.MapFS
	u = start(t, week1) // another Aya, whose computer saves to the same folder
	maps.Copy(u.files.MapFS, folder)
	if other := handIn("Aya"); other.ID == first.ID || len(u.files.MapFS) != 2 {
		t.Errorf("another pupil has the ID %q, with %d files", other.ID, len(u.files.MapFS))
	}
}

func TestAHandInBearsOutTheMarkAndTheMistakes(t *testing.T) {
	u := atPractice(t)
	mistake := explain.Mistakes[6]
	u.tap(cellsOf(mistake.Next(u.world()))...)
	u.nextUntil("Here is the answer")
	for range learner.BoardsToProve {
		u.do(action.Next)
		u.drawRight()
	}
	u.handInAs("Aya")
	checked, claims := recheck(t, u.handedIn().Record)
	page := checked.Pages["predict/prove-it"]
	proved := checked.Practice["dead"].Proved
	if !proved || page.First.Verdict != learner.Wrong || !slices.Equal(page.Mistakes, learner.Set{mistake.ID}) {
		t.Errorf("checked %+v, with the claims %+v", checked, claims)
	}
}

func TestAnOlderRecordsDrawingProvesItsChallenge(t *testing.T) {
	u := start(t, app.Options{})
	u.solveStillLife()
	drawing := u.record().Pages["challenges/still-4"].Drawing
	saved := apptest.NewFolder()
	older := store.New(saved)
	older.Note(learner.First, learner.Record{
		Solved: learner.Set{"still-4", "still-5"},
		Pages:  map[string]learner.Page{"challenges/still-4": {Drawing: drawing}, "challenges/still-5": {Drawing: drawing}},
	})
	if err := older.Flush(); err != nil {
		t.Fatal(err)
	}
	u = startIn(t, saved, app.Options{})
	u.handInAs("Aya")
	checked, claims := recheck(t, u.handedIn().Record)
	if !slices.Equal(checked.Solved, learner.Set{"still-4"}) || !slices.Equal(claims.Solved, learner.Set{"still-5"}) {
		t.Errorf("solved %v, and claimed %v", checked.Solved, claims.Solved)
	}
}

func TestHandingInOnASharedComputer(t *testing.T) {
	u := start(t, app.Options{})
	u.handInAs("Aya")
	aya := u.handedIn()
	u.handInAs("Ben")
	u.choose("It is not mine: start afresh as Ben")
	u.handInAs("")
	if ben := u.handedIn(); ben.Name != "Ben" || ben.ID == aya.ID {
		t.Errorf("Ben handed in %+v", ben)
	}

	u.handInAs("aya")
	u.choose("I am aya: hand in that other work")
	u.answer("")
	if again := u.handedIn(); again.Name != "Aya" || again.ID != aya.ID {
		t.Errorf("Aya handed in %+v", again)
	}

	u.do(action.Cancel, action.Home)
	u.choose("Take a name, or switch learner")
	u.choose("(no name)")
	u.solveStillLife()
	u.handInAs("Aya")
	u.choose("I am Aya: hand in both together")
	if both := u.handedIn(); both.ID != aya.ID || !both.Record.Solved.Has("still-4") {
		t.Errorf("Aya handed in %+v", both)
	}

	u.handInAs("Aya Sato")
	u.choose("It is mine: change my name to Aya Sato")
	if renamed := u.handedIn(); renamed.Name != "Aya Sato" || renamed.ID != aya.ID {
		t.Errorf("Aya handed in %+v", renamed)
	}
}

type readOnlyFiles struct{ apptest.Files }

func (readOnlyFiles) Replace(string, func(io.Writer) error) error { return errors.New("read-only") }

func TestAFolderThatTakesNoFileLeadsToTheChooser(t *testing.T) {
	u := startOn(t, apptest.NewFolder(), app.Options{}, func(u *user, p *app.Platform) { p.Files = readOnlyFiles{u.files} })
	u.handInAs("Aya")
	u.expect("Choose another place: read-only")
	if u.app.View().Dialog.Files == nil {
		t.Error("no chooser is open")
	}
}
