package cli

import (
	"bytes"
	"context"
	"runtime"
	"strings"
	"testing"
)

type result struct {
	code           int
	stdout, stderr string
}

// invoke runs a command line, whose words have no spaces in them, in English.
func invoke(t *testing.T, stdin, line string) result {
	t.Helper()
	var stdout, stderr bytes.Buffer
	code := Main(t.Context(), moduleSource, strings.Fields("--lang en "+line), strings.NewReader(stdin), &stdout, &stderr)
	return result{code: code, stdout: stdout.String(), stderr: stderr.String()}
}

func expectOutput(t *testing.T, stdin, line string, wants ...string) {
	t.Helper()
	got := invoke(t, stdin, line)
	for _, want := range wants {
		if got.code != 0 || !strings.Contains(got.stdout, want) {
			t.Errorf("%s: no %q in %+v", line, want, got)
		}
	}
}

func expectFailure(t *testing.T, line string, code int, cause string) {
	t.Helper()
	got := invoke(t, "", line)
	if got.code != code || got.stdout != "" || strings.Count(got.stderr, "\n") != 1 || !strings.Contains(got.stderr, cause) {
		t.Errorf("%s: got %+v, want exit %d and one line with %q", line, got, code, cause)
	}
}

func TestExplain(t *testing.T) {
	expectOutput(t, "", "explain",
		"Generation 0: 6 cells", " 4 ///  .   .  (2) (3) x1x", "F4 has 1 neighbor (E4), so it dies: too lonely.")
	expectOutput(t, "", "explain --lang ja", "第0世代：セル6個")
	expectOutput(t, "", "explain --json",
		`{"generation":0,"population":6,"cells":[{"x":4,"y":2,"alive":false,"neighbors":3,"fate":"born"},`)
	expectOutput(t, "", "explain --json --steps 18", "\n"+`{"generation":18,"population":0,"cells":[]}`+"\n")
	expectOutput(t, "!a row\nOOO\n", "explain - --edge dead --size 5x5 --at 1,0 --json --steps 1",
		`{"x":2,"y":0,"alive":true,"neighbors":2,"fate":"dies","reason":"edge"}`, `"generation":1,"population":1`)
}

func TestFailuresAreOneLineWithTheRightCode(t *testing.T) {
	for line, cause := range map[string]string{
		"--colour":             "--colour",
		"--theme pink":         "auto, dark, light, mono",
		"--chapter 99":         "recap",
		"explian":              "explain",
		"explain --steps -1":   "from 0 up",
		"explain --size 10":    "10x10",
		"explain --rule B0/S1": "B0",
		"explain a b":          `"b" is one argument too many`,
	} {
		expectFailure(t, line, exitBadUsage, cause)
	}
	for line, cause := range map[string]string{
		"":                       "needs a terminal",
		"explain missing.cells":  "missing.cells",
		"explain --size 2x2":     "does not fit",
		"explain --at 9,9":       "does not fit",
		"explain --size 0x5":     "from 1",
		"explain --size 20000x5": "16,384",
	} {
		expectFailure(t, line, exitBadInput, cause)
	}
}

func TestHelpHasExamplesInBothLanguages(t *testing.T) {
	expectOutput(t, "", "--help", "lifelesson --chapter birth", "Game of Life")
	expectOutput(t, "", "--help --lang ja", "使い方:")
	expectOutput(t, "", "--version --lang ja", "lifelesson ", runtime.GOOS)
	expectOutput(t, "", "explain --help --lang ja", "lifelesson explain --steps", "となりの数")
}

func TestRun(t *testing.T) {
	for line, want := range map[string]string{
		"run tutorial":                                                   "Generation 0: 6 cells",
		"run tutorial --steps 8 --json":                                  `{"generation":8,"population":10,`,
		"run tutorial --until-settled --json":                            `"outcome":"extinct","since":18,"period":1`,
		"run tutorial --until-settled --edge wrap":                       "Dies out at gen 107",
		"run glider --until-settled --json":                              `"outcome":"travels","since":0,"period":4,"dx":1,"dy":1`,
		"run glider --size 10x10 --at 3,3 --until-settled":               "Stops at gen 15",
		"run gosper-gun --size 50x50 --edge wrap --until-settled --json": `"outcome":"oscillates","since":282,"period":2`,
		"run block --steps 1000000000000":                                "Generation 1000000000000: 4 cells",
	} {
		expectOutput(t, "", line, want)
	}
	expectOutput(t, "", "run tutorial --until-settled --edge infinite --steps 1200 --json",
		`"population":116,"rule":"B3/S23","edge":"infinite","outcome":"running"`)
	expectOutput(t, "", "run testdata/two-gliders-heading.rle --until-settled --json", `"period":4,"dx":1,"dy":1`)
}

func TestAnInterruptedRunSaysWhereItStopped(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	var stdout, stderr bytes.Buffer
	code := Main(ctx, moduleSource, strings.Fields("run glider --steps 1000000000 --lang en"), nil, &stdout, &stderr)
	if code != exitInterrupted || stdout.Len() > 0 || stderr.String() != "lifelesson: at generation 0: interrupted\n" {
		t.Errorf("exit %d: %q, %q", code, &stdout, &stderr)
	}
}

func TestPatterns(t *testing.T) {
	expectOutput(t, "", "patterns", "gosper-gun", "Bill Gosper, 1970", "Still lifes")
	expectOutput(t, "", "patterns pulsar --json --lang ja", `"name":"パルサー"`, `"period":3`)
	expectFailure(t, "run pulser", exitBadInput, `Did you mean "pulsar"?`)
}

func TestASavedRunGoesOnWhereItStopped(t *testing.T) {
	t.Chdir(t.TempDir())
	expectOutput(t, "", "run tutorial --steps 5 -o half.rle", "Generation 5")
	expectOutput(t, "", "run half.rle --until-settled", "Dies out at gen 18")
	if got := invoke(t, "", "run half.rle -o half.cells"); got.code != 0 || !strings.Contains(got.stderr, "edge") {
		t.Errorf("no word of the edge that .cells cannot hold: %+v", got)
	}
	expectFailure(t, "run tutorial -o half.doc", exitBadUsage, ".rle")
}

func TestCensus(t *testing.T) {
	expectOutput(t, "", "run tutorial --edge infinite --steps 1200 --census --json",
		`"objects":{"beehive":4,"blinker":4,"block":8,"boat":1,"glider":6,"loaf":1,"ship":1}`)
	expectOutput(t, "", "run tutorial --steps 18 --census --json", `"objects":{}`)
	expectOutput(t, "", "run two-gliders --census", "Glider: 2")
	expectOutput(t, "", "run testdata/edge-still.rle --until-settled --census --json", `"objects":{"other-still-life":1}`)
}
