package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"
)

// moduleSource stands in for the module, with a program that is quick to build. main_test.go builds the real one.
var moduleSource = fstest.MapFS{
	"go.mod":                     {Data: []byte("module small\n\ngo 1.26.0\n")},
	"lesson/web/browser/main.go": {Data: []byte("package main\n\nfunc main() {}\n")},
}

// startWebTest moves to an empty folder, and returns the empty cache of programs. Go keeps its own cache.
func startWebTest(t *testing.T) (cache string) {
	t.Helper()
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOCACHE", strings.TrimSpace(string(goCache)))
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, t.TempDir())
	}
	t.Chdir(t.TempDir())
	folder, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(folder, "lifelesson", "web")
}

func expectInFile(t *testing.T, path string, wants ...string) {
	t.Helper()
	data, err := os.ReadFile(path)
	for _, want := range wants {
		if !strings.Contains(string(data), want) {
			t.Errorf("no %q in %s: %v", want, path, err)
		}
	}
}

func TestWebWritesItsSettings(t *testing.T) {
	startWebTest(t)
	expectOutput(t, "", "web --lang ja --theme dark --short", "lesson.htmlを作りました")
	expectInFile(t, "lesson.html", `<html lang="ja">`, `>{"language":"ja","theme":"dark","short":true}<`)

	expectOutput(t, "", "teach --new mine.toml", "mine.toml")
	expectOutput(t, "", "web mine.toml", "Wrote lesson.html")
	expectInFile(t, "lesson.html", `"lesson":{"name":"mine.toml"`)
}

func TestWebReplacesOnlyAnEarlierPage(t *testing.T) {
	startWebTest(t)
	putFile(t, "lesson.html", "<p>My own page</p>")
	expectOutput(t, "", "worksheet -o sheet.html")
	expectFailure(t, "web", exitBadInput, "--force")
	expectFailure(t, "web -o sheet.html", exitBadInput, "--force")
	expectOutput(t, "", "web --force", "Wrote")
	expectFailure(t, "worksheet -o lesson.html", exitBadInput, "--force")
}

func TestWebFailuresWriteNothing(t *testing.T) {
	startWebTest(t)
	putFile(t, "wrong.toml", "format = 2\n[[page]]\nsay = 'It has {population=9} cells.'\nboard.pattern = 'glider'\n")
	expectFailure(t, "web -o page.txt", exitBadUsage, ".html")
	expectFailure(t, "web missing.toml", exitBadInput, "missing.toml")
	expectFailure(t, "web wrong.toml", exitBadInput, invoke(t, "", "teach wrong.toml").stderr)
	t.Setenv("PATH", t.TempDir())
	expectFailure(t, "web", exitBadInput, "install Go")
	if _, err := os.Stat(defaultWebPage); err == nil {
		t.Error("a page was written")
	}
}

func TestWebIgnoresTheUsersGoSettings(t *testing.T) {
	startWebTest(t)
	putFile(t, "env", "GOFLAGS=-mod=vendor\nGOEXPERIMENT=unknown\nGO111MODULE=off\n")
	settings, err := filepath.Abs("env")
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOENV", settings)
	t.Setenv("GOWORK", settings+".work")
	t.Setenv("GOFLAGS", "-race")
	t.Setenv("GOOS", "plan9")
	expectOutput(t, "", "web", "Wrote")
}

func TestWebBuildsOnceForEachSource(t *testing.T) {
	cache := startWebTest(t)
	var runs sync.WaitGroup
	runs.Go(func() { expectOutput(t, "", "web -o one.html", "Wrote") })
	runs.Go(func() { expectOutput(t, "", "web -o two.html", "Wrote") })
	runs.Wait()
	entries, err := os.ReadDir(cache)
	if err != nil || len(entries) != 1 {
		t.Fatalf("the cache holds %v: %v", entries, err)
	}
	entry := filepath.Join(cache, entries[0].Name())

	putFile(t, entry, `{"Wasm": "from the cache"}`)
	expectOutput(t, "", "web", "Wrote")
	expectInFile(t, defaultWebPage, "from the cache")

	putFile(t, entry, `{"Wasm": "cut sho`)
	expectOutput(t, "", "web", "Wrote")
	expectInFile(t, entry, "globalThis.Go")

	if err := os.Chtimes(entry, time.Time{}, time.Now().AddDate(0, 0, -2)); err != nil {
		t.Fatal(err)
	}
	const added = "lesson/web/browser/added.go"
	defer delete(moduleSource, added)
	moduleSource[added] = &fstest.MapFile{Data: []byte("package main\n\nvar _ = unknown\n")}
	expectFailure(t, "web", exitBadInput, "undefined: unknown")
	moduleSource[added] = &fstest.MapFile{Data: []byte("package main\n")}
	expectOutput(t, "", "web", "Wrote")
	if _, err := os.Stat(entry); err == nil {
		t.Error("the old program is still in the cache")
	}
}
