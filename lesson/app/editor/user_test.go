package editor_test

import (
	"context"
	"encoding/json"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/app/apptest"
	"lifelesson/lesson/course"
	"lifelesson/lesson/grader"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/store"
	"lifelesson/patterns/phrase"
)

// worker stands in for a Web Worker: it evaluates its input in a scope with nothing of Node's.
const worker = `
const source = require("fs").readFileSync(0, "utf8");
let result;
try {
  result = { Value: require("vm").runInNewContext("(0, eval)(source)", { source }, { timeout: Number(process.argv[1]) }) };
} catch (error) {
  result = error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? { TimedOut: true } : { Thrown: String(error) };
}
console.log(JSON.stringify(result));`

func node(t *testing.T) grader.ScriptRunner {
	t.Helper()
	if _, err := exec.LookPath("node"); err != nil || runtime.GOOS == "js" {
		t.Skip("node cannot be run")
	}
	return func(ctx context.Context, source string, limit time.Duration) (result grader.ScriptResult, err error) {
		process := exec.CommandContext(ctx, "node", "-e", worker, strconv.FormatInt(limit.Milliseconds(), 10))
		process.Stdin = strings.NewReader(source)
		out, err := process.Output()
		if err != nil {
			return result, err
		}
		err = json.Unmarshal(out, &result)
		return result, err
	}
}

// stuck is a runner for tests that need no verdict of their own.
func stuck(context.Context, string, time.Duration) (grader.ScriptResult, error) {
	return grader.ScriptResult{TimedOut: true}, nil
}

// user drives the whole app, as a front end would.
type user struct {
	*app.App

	t     *testing.T
	clock *apptest.Scheduler
	saved store.Folder
}

// start opens the course at its last chapter.
func start(t *testing.T, scripts grader.ScriptRunner, saved store.Folder) *user {
	t.Helper()
	lesson, err := course.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	u := &user{t: t, clock: apptest.NewScheduler(), saved: saved}
	platform := app.Platform{Scheduler: u.clock, Saved: saved, Scripts: scripts}
	u.App, err = app.New(platform, app.Options{Course: lesson, Chapter: len(lesson) - 1})
	if err != nil {
		t.Fatal(err)
	}
	u.Show(nil) // these screens never ask how much fits
	return u
}

func inEditor(t *testing.T, scripts grader.ScriptRunner, saved store.Folder) *user {
	t.Helper()
	u := start(t, scripts, saved)
	if !u.chooseEditor() {
		t.Fatal("the menu has no editor")
	}
	return u
}

// chooseEditor reports whether the menu had it.
func (u *user) chooseEditor() bool {
	u.do(action.Menu)
	items := u.View().Dialog.List.Columns[0].Items
	i := slices.IndexFunc(items, func(item scene.Item) bool { return item.Label == course.EditorTool.Title() })
	if i >= 0 {
		u.press(action.Item{Index: i})
	}
	return i >= 0
}

func (u *user) press(target action.Target) {
	u.Point(action.Pointer{Gesture: action.Press, Target: target})
}

func (u *user) do(id action.ID) {
	u.Do(action.Request{ID: id})
	u.clock.FinishJobs()
}

func (u *user) check(source string) {
	u.Type(source)
	u.do(action.Submit)
}

func (u *user) scene() *scene.Scene { return u.View().Scene }

// record lets the app save, and reads what it saved.
func (u *user) record() learner.Record {
	for range 2 {
		u.clock.FinishJobs()
		u.clock.FireTimers()
	}
	u.clock.FinishJobs()
	return store.New(u.saved).Record(learner.First)
}

// words returns the English of the title, the notice and the prose.
func (u *user) words() string {
	all := []phrase.Phrase{u.scene().Header.Title, u.View().Notice}
	for _, paragraph := range u.scene().Prose {
		all = append(all, paragraph.Words.Plain())
	}
	return phrase.Sentences(all...).EN
}

func (u *user) expect(words string) {
	u.t.Helper()
	if !strings.Contains(u.words(), words) {
		u.t.Fatalf("no %q in: %s", words, u.words())
	}
}

func (u *user) expectNone(words ...string) {
	u.t.Helper()
	for _, unwanted := range words {
		if strings.Contains(u.words(), unwanted) {
			u.t.Errorf("%q in: %s", unwanted, u.words())
		}
	}
}

func (u *user) expectSource(want string) {
	u.t.Helper()
	if field, _ := u.TextField(); field.Value != want || !field.Multiline || u.scene().Editor.Source != want {
		u.t.Fatalf("the editor has %q, want %q", field.Value, want)
	}
}

// turnTo goes on until some words show.
func (u *user) turnTo(words string) {
	u.t.Helper()
	for i := 0; i < 300 && !strings.Contains(u.words(), words); i++ {
		u.do(action.Next)
	}
	u.expect(words)
}
