package cli

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"

	"lifelesson/lesson/app"
	"lifelesson/lesson/classroom/classtest"
	"lifelesson/lesson/classroom/journal"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/store"
	"lifelesson/lesson/web/page"
)

// useNewSavedWork gives a test its own folder of saved work, and returns its path.
func useNewSavedWork(t *testing.T) string {
	t.Helper()
	home := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, home)
	}
	root, err := store.UserFolder().Root()
	if err != nil {
		t.Fatal(err)
	}
	return root
}

// period is one run of the class command.
type period struct {
	options        app.Options
	address        string
	stage          protocol.Stage // as it began
	pupils         int            // likewise
	stdout, stderr string
	err            error
}

// teachPeriod runs the command on the loopback address, with a function for the terminal and a page with no program.
func teachPeriod(line string, teacher func(protocol.Room) (quit bool)) period {
	var got period
	var stdout, stderr strings.Builder
	c := &classCommand{
		program: &program{stdout: &stdout, stderr: &stderr},
		webPage: func(*cobra.Command, []string) (page.Page, error) { return page.Page{}, nil },
		show: func(options app.Options, _ bool) (bool, error) {
			room := options.Room
			got = period{options: options, address: room.Addresses()[0], stage: room.Stage(), pupils: len(room.Pupils())}
			return teacher(room), nil
		},
	}
	command := c.command()
	command.SilenceErrors = true
	command.SilenceUsage = true
	command.SetArgs(strings.Fields("--listen 127.0.0.1:0 " + line))
	err := command.Execute()
	got.err = err
	got.stdout = stdout.String()
	got.stderr = stderr.String()
	return got
}

var openPoll = protocol.Stage{
	Place: "birth/2",
	Poll:  protocol.Poll{Ballot: protocol.Ballot{Page: "birth/2", Round: 1}, Phase: protocol.Voting},
}

// oneVote returns a teacher who takes a vote from a new pupil.
func oneVote(t *testing.T, quit bool) func(protocol.Room) bool {
	return func(room protocol.Room) bool {
		room.Show(openPoll)
		pupil := classtest.NewPupil(room.Addresses()[0])
		defer pupil.Close()
		if err := pupil.Vote(t.Context(), openPoll.Poll.Ballot, learner.Answer{Choice: 1}); err != nil {
			t.Error(err)
		}
		return quit
	}
}

func quitAtOnce(protocol.Room) bool { return true }

func expectCarriedOn(t *testing.T, got, earlier period, want bool) {
	t.Helper()
	same := [3]bool{got.address == earlier.address, got.stage == openPoll, strings.Contains(got.stderr, "carrying on class")}
	if got.err != nil || same != [3]bool{want, want, want} || (got.pupils > 0) != want {
		t.Errorf("carried on: %v, want %v; %v; %s", same, want, got.err, got.stderr)
	}
}

func expectRefusal(t *testing.T, got period, want string) {
	t.Helper()
	if got.err == nil || !strings.Contains(got.err.Error(), want) {
		t.Errorf("got %v, want %q", got.err, want)
	}
}

func TestAClassSaysThatItsPortIsOpenAndKeepsNothingOfNobody(t *testing.T) {
	root := useNewSavedWork(t)
	got := teachPeriod("--chapter birth --short", quitAtOnce)
	if got.err != nil || !strings.Contains(got.stderr, "is open until you quit; pupils join at "+got.address+"\n") {
		t.Errorf("%v; %s", got.err, got.stderr)
	}
	if got.options.Course[got.options.Chapter].ID != "birth" || !got.options.Short {
		t.Error("the flags did not reach the app")
	}
	if _, err := os.Stat(root); err == nil || !strings.Contains(got.stdout, "Nobody joined") {
		t.Errorf("something was kept: %s", got.stdout)
	}
}

func TestOnlyAQuitEndsAClass(t *testing.T) {
	useNewSavedWork(t)
	first := teachPeriod("", oneVote(t, false))
	expectCarriedOn(t, teachPeriod("--new", quitAtOnce), first, false)
	expectCarriedOn(t, teachPeriod("--short", quitAtOnce), first, false)
	second := teachPeriod("", quitAtOnce)
	expectCarriedOn(t, second, first, true)
	if first.stdout != "" || !strings.HasSuffix(second.stdout, "lifelesson report\n") || !second.options.Room.Stage().Over {
		t.Errorf("they said %q and %q", first.stdout, second.stdout)
	}
	expectCarriedOn(t, teachPeriod("", quitAtOnce), first, false)
	expectCarriedOn(t, teachPeriod("--continue", quitAtOnce), first, true)
}

func TestAClassWaits45Minutes(t *testing.T) {
	root := useNewSavedWork(t)
	first := teachPeriod("", oneVote(t, false))
	ids, _ := journal.IDs(root)
	for _, minutes := range []time.Duration{46, 44} {
		then := time.Now().Add(-minutes * time.Minute)
		if err := os.Chtimes(filepath.Join(root, "classes", ids[0], "journal.jsonl"), then, then); err != nil {
			t.Fatal(err)
		}
		expectCarriedOn(t, teachPeriod("", quitAtOnce), first, minutes < 45)
	}
}

func TestAClassKeepsItsOwnLesson(t *testing.T) {
	useNewSavedWork(t)
	example := newLesson(t, "en")
	expectRefusal(t, teachPeriod("--continue", quitAtOnce), "there is no class to carry on")
	first := teachPeriod("mine.toml", oneVote(t, false))
	expectCarriedOn(t, teachPeriod("", quitAtOnce), first, false)
	expectCarriedOn(t, teachPeriod("mine.toml", oneVote(t, false)), first, true)

	putFile(t, "mine.toml", example+"\n# edited\n")
	expectCarriedOn(t, teachPeriod("mine.toml", quitAtOnce), first, false)
	expectRefusal(t, teachPeriod("mine.toml --continue", quitAtOnce), "no class was taught from mine.toml as it is now")
	again := teachPeriod("--continue", quitAtOnce)
	expectCarriedOn(t, again, first, true)
	if len(again.options.Course) != 1 {
		t.Error("it carried on with the built-in course")
	}
	putFile(t, "mine.toml", strings.Replace(example, "is = 3", "is = 2", 1))
	expectRefusal(t, teachPeriod("mine.toml", quitAtOnce), "but the engine finds")
}

func TestAClassThatCannotOpenSaysWhatToDo(t *testing.T) {
	useNewSavedWork(t)
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	expectRefusal(t, teachPeriod(fmt.Sprint("--listen ", taken.Addr()), quitAtOnce), "another port, as in --listen 127.0.0.1:")
	teachPeriod("", func(room protocol.Room) bool {
		oneVote(t, true)(room)
		expectRefusal(t, teachPeriod("", quitAtOnce), "is running in another window")
		expectFailure(t, "class --delete all", exitBadInput, "is running in another window")
		return true
	})
	expectFailure(t, "class --listen 8642", exitBadUsage, "is not HOST:PORT")
	expectFailure(t, "class --listen 127.0.0.1:0 --new --continue", exitBadUsage, "give only one of")
	expectFailure(t, "class --list --delete all", exitBadUsage, "give only one of")
	expectFailure(t, "class --listen 127.0.0.1:0 --chapter 99", exitBadUsage, "99")
}

func TestClassesAreListedAndDeleted(t *testing.T) {
	root := useNewSavedWork(t)
	expectOutput(t, "", "class --list", "No classes are kept.")
	for range 3 {
		teachPeriod("", oneVote(t, true))
	}
	ids, _ := journal.IDs(root)
	expectOutput(t, "", "class --list", append(ids, "  1 pupil  the built-in course\n")...)
	expectOutput(t, "", "class --delete "+ids[0], "Deleted class "+ids[0])
	expectFailure(t, "class --delete "+ids[0], exitBadInput, "no class has the ID")
	putFile(t, filepath.Join(root, "classes", ids[1], "journal.jsonl"), "damaged")
	if got := invoke(t, "", "class --list"); !strings.Contains(got.stdout, ids[2]) || !strings.Contains(got.stderr, ids[1]) {
		t.Errorf("with a damaged class: %+v", got)
	}
	expectOutput(t, "", "class --delete all", ids[1], ids[2])
	expectOutput(t, "", "class --list", "No classes are kept.")
}
