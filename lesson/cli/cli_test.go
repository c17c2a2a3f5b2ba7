package cli

import (
	"bytes"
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
	code := Main(t.Context(), strings.Fields("--lang en "+line), strings.NewReader(stdin), &stdout, &stderr)
	return result{code, stdout.String(), stderr.String()}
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

func expectFailure(t *testing.T, stdin, line string, code int, cause string) {
	t.Helper()
	got := invoke(t, stdin, line)
	if got.code != code || got.stdout != "" || strings.Count(got.stderr, "\n") != 1 || !strings.Contains(got.stderr, cause) {
		t.Errorf("%s: got %+v, want exit %d and one line with %q", line, got, code, cause)
	}
}

func TestExplain(t *testing.T) {
	expectOutput(t, "", "explain", "Generation 0: 6 cells", " 4 ///  .   .  (2) (3) x1x", "F4 has 1 neighbor (E4), so it dies: too lonely.")
	expectOutput(t, "", "explain --lang ja", "第0世代：セル6個")
	expectOutput(t, "", "explain --json", `{"generation":0,"population":6,"cells":[{"x":4,"y":2,"alive":false,"neighbors":3,"fate":"born"},`)
	expectOutput(t, "", "explain --json --steps 18", "\n"+`{"generation":18,"population":0,"cells":[]}`+"\n")
	expectOutput(t, "!a row\nOOO\n", "explain - --size 5x5 --at 1,0 --json --steps 1",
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
		"explain a b":          "at most 1",
	} {
		expectFailure(t, "", line, exitBadUsage, cause)
	}
	for line, cause := range map[string]string{
		"":                       "needs a terminal",
		"explain missing.cells":  "missing.cells",
		"explain --size 2x2":     "does not fit",
		"explain --at 9,9":       "does not fit",
		"explain --size 0x5":     "from 1",
		"explain --size 20000x5": "16,384",
	} {
		expectFailure(t, "", line, exitBadInput, cause)
	}
}

func TestHelpHasExamplesInBothLanguages(t *testing.T) {
	expectOutput(t, "", "--help", "lifelesson --chapter birth", "Game of Life")
	expectOutput(t, "", "explain --help --lang ja", "lifelesson explain --steps", "となりの数")
}
