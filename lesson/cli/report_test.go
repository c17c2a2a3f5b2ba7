package cli

import (
	"os"
	"strings"
	"testing"

	"lifelesson/lesson/store"
)

const handedInByAnn = `{"kind":"lifelesson-hand-in","format":1,"name":"Ann","id":"ann","record":{"pages":{
"survival/fate-d4":{"first":{"choice":2,"verdict":"right"}},"lesson:Meet the blinker/3":{"first":{"choice":2}}}}}`

// inReportFolder moves to a new folder that has one good file and one bad, on a computer with no saved work.
func inReportFolder(t *testing.T) {
	t.Helper()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{"ann.json": handedInByAnn, "notes.csv": "Ann,3\n"} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestReport(t *testing.T) {
	inReportFolder(t)
	expectOutput(t, "", "report ann.json", "What happens to D4?", "0 of 1", `"Meet the blinker" are not counted`)
	expectOutput(t, "", "report ann.json --lang ja", "D4はどうなりますか？")
	expectOutput(t, "", "teach --new mine.toml")
	expectOutput(t, "", "report --json ann.json mine.toml",
		`[{"page":"survival/fate-d4","right":false},{"page":"lesson:Meet the blinker/3","right":true}]`)
	if got := invoke(t, "", "report ann.json notes.csv"); got.code != 0 || !strings.Contains(got.stderr, "skipped notes.csv: ") {
		t.Errorf("got %+v", got)
	}
	got := invoke(t, "", "report --json notes.csv")
	if got.code != 1 || got.stdout != "" || !strings.Contains(got.stderr, "notes.csv") {
		t.Errorf("got %+v", got)
	}
	expectFailure(t, "report mine.toml mine.toml", 1, "an id of its own")
	expectFailure(t, "report --class last ann.json", 2, "--class")
	expectFailure(t, "report --class last", 1, "no class last")
	expectFailure(t, "report", 1, "no class yet")
	root, _ := store.UserFolder().Root()
	if _, err := os.Stat(root); err == nil {
		t.Error("the report made a folder of saved work")
	}
}

func TestReportReplacesOnlyItsOwnFiles(t *testing.T) {
	inReportFolder(t)
	for _, name := range []string{"r.html", "r.html", "r.csv", "r.csv"} {
		got := invoke(t, "", "report . -o "+name)
		if got.code != 0 || strings.Contains(got.stderr, name) || !strings.Contains(got.stderr, "not counted") {
			t.Errorf("got %+v", got)
		}
	}
	expectFailure(t, "report ann.json -o r.pdf", 2, ".html or .csv")
	expectFailure(t, "report ann.json -o notes.csv", 1, "--force")
	expectFailure(t, "report ann.json r.csv -o r.csv", 1, "--force")
	expectOutput(t, "", "report ann.json -o notes.csv --force", "Wrote notes.csv")
}
