package cli

import (
	"bytes"
	"context"
	"strings"
	"testing"
)

func TestARunSaysWhenItSettledWhileShipsLeave(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, want := range map[string]string{
		"acorn --json":          `"outcome":"running","since":null,"period":null,"dx":0,"dy":0,"settledSince":5206}`,
		"r-pentomino":           "Has not repeated by gen 100,000. Settles at gen 1,103, while its spaceships fly away",
		"r-pentomino --lang ja": "第1,103世代で落ち着く（宇宙船は飛び去っていく）",
		"b-heptomino --steps 600 --cell 1 -o a.png": "Settles at gen 148",
		"b-heptomino --steps 600 --cell 1 -o a.gif": "Settles at gen 148",
	} {
		expectOutput(t, "", "run --until-settled "+line, want)
	}
	for _, source := range []string{"gosper-gun", "simkin-gun", "growth-10", "rabbits", "gun-and-eater", "glider"} {
		got := invoke(t, "", "run --until-settled --steps 10000 --json "+source)
		if got.code != 0 || strings.Contains(got.stdout, "settledSince") {
			t.Errorf("%s: %s", source, got.stdout)
		}
	}
}

func TestASearchCanBeInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	var stdout, stderr bytes.Buffer
	code := Main(ctx, moduleSource, strings.Fields("run gosper-gun --until-settled --lang en"), nil, &stdout, &stderr)
	if code != exitInterrupted || stdout.Len() > 0 {
		t.Errorf("exit %d: %q, %q", code, &stdout, &stderr)
	}
}

func TestAVastPatternIsRefusedWhatWouldGoThroughItsCells(t *testing.T) {
	t.Chdir(t.TempDir())
	expectOutput(t, "", "run gosper-gun --steps 1000000000 -o vast.mc", "166,666,713 cells")
	expectFailure(t, "run vast.mc --census", exitBadInput, "limit of 0 for its census")
	expectFailure(t, "run vast.mc --until-settled", exitBadInput, "--until-settled is limited to")
	expectFailure(t, "explain vast.mc", exitBadInput, "limit")
}
