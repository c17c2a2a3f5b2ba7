package cli

import (
	"os"
	"strings"
	"testing"

	"lifelesson/engine"
)

func limitMemory(t *testing.T, bytes int) {
	engine.SetMemoryLimit(bytes)
	t.Cleanup(func() { engine.SetMemoryLimit(engine.MaxBytes) })
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestWorkPastAMemoryLimitIsRefused(t *testing.T) {
	expectFailure(t, "run testdata/blk14.mc --census", exitBadInput, "16,777,216 cells, past the limit")

	t.Chdir(t.TempDir())
	limitMemory(t, 8<<20)
	writeFile(t, "line.rle", "250000o!")
	expectOutput(t, "", "run line.rle", "250,000 cells")
	for line, limit := range map[string]string{
		"run line.rle --until-settled": "limited to 1 MiB",
		"run line.rle --rule B36/S23":  "limited to 4 MiB",
		"explain line.rle --json":      "limited to 2 MiB",
	} {
		expectFailure(t, line, exitBadInput, limit)
	}
}

func TestARunThatOutgrowsItsCensusStillReports(t *testing.T) {
	limitMemory(t, 1<<20)
	got := invoke(t, "2000o!", "run - --steps 2 --census --json")
	reported := strings.Contains(got.stdout, `"generation":2`) && !strings.Contains(got.stdout, "objects")
	if got.code != exitBadInput || !reported || !strings.Contains(got.stderr, "census") {
		t.Errorf("%+v", got)
	}
}

func TestARunThatStopsAtALimitSavesAFileThatOpens(t *testing.T) {
	t.Chdir(t.TempDir())
	limitMemory(t, 1<<20)
	for limit, source := range map[string]string{
		"limit of 1 MiB": "x = 1, y = 1, rule = B2/S\n2o$o$2bo$obo!",
		"limit of 10^12": "#CXRLE Pos=999999999990,0\nbo$2bo$3o!",
		"limit of 10^18": "3o!",
	} {
		stopped := invoke(t, source, "run - --steps 2000000000000000000 -o a.rle")
		opened := invoke(t, "", "run a.rle")
		if stopped.code != exitBadInput || !strings.Contains(stopped.stderr, limit) || opened != (result{stdout: stopped.stdout}) {
			t.Errorf("%s: stopped with %+v, and opened with %+v", limit, stopped, opened)
		}
	}
}
