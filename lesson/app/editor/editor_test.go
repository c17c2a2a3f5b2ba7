package editor_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/apptest"
	"lifelesson/lesson/course"
	"lifelesson/lesson/grader"
	"lifelesson/lesson/learner"
	"lifelesson/patterns/phrase"
)

var starter = grader.ScriptStarter(phrase.English)

func TestThePageOffersTheEditorAndCanBePassed(t *testing.T) {
	u := start(t, stuck, apptest.NewFolder())
	u.turnTo("Now write one!")
	u.expect("JavaScript")
	u.expectNone("terminal", " q")
	if u.scene().Listing != nil {
		t.Error("the commands are showing")
	}
	for range 2 {
		u.press(action.Option(0))
		u.expectSource(starter)
		u.chooseEditor() // from itself
		u.do(action.Cancel)
		u.expect("Now write one!")
	}
	u.do(action.Next)
	u.expect("What you did")
}

func TestThereIsNoEditorWhereScriptsCannotRun(t *testing.T) {
	u := start(t, nil, apptest.NewFolder())
	u.turnTo("at the terminal")
	if len(u.scene().Options) > 0 || u.chooseEditor() {
		t.Error("the editor is on offer")
	}
}

func TestChecksAreNotedUnderThePageThatSetsTheTask(t *testing.T) {
	lesson, err := course.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	chapter := lesson[len(lesson)-1]
	i := slices.IndexFunc(chapter.Pages, func(page *course.Page) bool { return !page.Editor.Empty() })
	if key := chapter.PageKey(chapter.Pages[i]); key != learner.ProgramPage {
		t.Errorf("the page's key is %q", key)
	}
}

func TestOnlyAnUntouchedStarterFollowsTheLanguage(t *testing.T) {
	u := inEditor(t, stuck, apptest.NewFolder())
	u.do(action.Language)
	japanese := grader.ScriptStarter(phrase.Japanese)
	u.expectSource(japanese)
	u.Type(japanese + "// mine")
	u.do(action.Language)
	u.expectSource(japanese + "// mine")
}

func TestResetLosesNothing(t *testing.T) {
	u := inEditor(t, stuck, apptest.NewFolder())
	u.Type("// first")
	u.do(action.Reset)
	u.expectSource(starter)
	u.do(action.Undo)
	u.expectSource("// first")

	u.do(action.Reset)
	u.Type("// second")
	u.do(action.Undo)
	u.expectSource("// second")
	u.do(action.Open)
	u.press(action.Item{})
	u.expectSource("// first")
}

func TestTwoTabsKeepBothPrograms(t *testing.T) {
	saved := apptest.NewFolder()
	one := inEditor(t, stuck, saved)
	other := inEditor(t, stuck, saved)
	other.clock.Time = other.clock.Time.Add(time.Minute)
	one.Type("// one")
	other.Type("// other")
	one.record()
	other.record()

	later := inEditor(t, stuck, saved)
	later.expectSource("// other")
	later.do(action.Open)
	later.press(action.Item{})
	later.expectSource("// one")
}

func TestAProgramThatIsTooLongIsRefused(t *testing.T) {
	u := inEditor(t, stuck, apptest.NewFolder())
	longest := strings.Repeat("あ", 10_000)
	u.Type(longest)
	u.Type(longest + "!")
	u.expect("longer than")
	u.expectSource(longest)
}

func TestACheckThatIsCanceledOrCannotRunHasNoVerdict(t *testing.T) {
	broken := func(context.Context, string, time.Duration) (grader.ScriptResult, error) {
		return grader.ScriptResult{}, errors.New("no workers")
	}
	u := inEditor(t, broken, apptest.NewFolder())
	u.Type("// mine")
	u.Do(action.Request{ID: action.Submit})
	u.do(action.Cancel)
	u.expectNone("no workers")
	u.do(action.Submit)
	u.expect("no workers")
	u.expect("Finish the function")
	if pages := u.record().Pages; len(pages) > 0 {
		t.Errorf("noted %v", pages)
	}
}

func TestALineIsNamedOnlyIfItIsTheLearners(t *testing.T) {
	line := 2
	unparsed := func(context.Context, string, time.Duration) (grader.ScriptResult, error) {
		return grader.ScriptResult{Thrown: "SyntaxError: Unexpected token", Line: line}, nil
	}
	u := inEditor(t, unparsed, apptest.NewFolder())
	u.check("one\ntwo")
	u.expect("line 2")
	line = 3
	u.do(action.Submit)
	u.expectNone("line 3")
	if len(u.scene().Boards) > 0 {
		t.Error("a board is blamed")
	}
}
