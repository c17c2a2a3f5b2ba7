package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"lifelesson/engine"
)

// BenchmarkWaiting times the commands that people wait for, as whole processes. If LIFELESSON_BASELINE names an older
// binary, it runs the two in turn, checks that they agree, and reports how many times faster our best time is.
func BenchmarkWaiting(b *testing.B) {
	binary := buildProgram(b)
	torus := soupFile(b, 1024, engine.Wrap, "B3/S23")
	for _, c := range []waitingCase{
		{name: "settle-acorn", args: []string{"run", "acorn", "--until-settled"}, saves: "a.rle"},
		{name: "settle-gun", args: []string{"run", "gosper-gun", "--until-settled"}, saves: "a.rle"},
		{name: "settle-torus", args: []string{"run", torus, "--until-settled"}, saves: "a.rle"},
		{name: "settle-small", args: []string{"run", soupFile(b, 50, engine.Wrap, "B3/S23"), "--until-settled"}, saves: "a.rle"},
		{name: "census-fresh", args: []string{"run", soupFile(b, 2048, engine.Infinite, "B3/S23"), "--census"}},
		{name: "census-ash", args: []string{"run", torus, "--steps", "20000", "--census"}},
		{name: "gif", args: []string{"run", "acorn", "--steps", "500"}, saves: "a.gif"},
		{name: "explain", args: []string{"explain", torus}},
	} {
		b.Run(c.name, func(b *testing.B) { c.compare(b, binary, os.Getenv("LIFELESSON_BASELINE")) })
	}
}

type waitingCase struct {
	name  string
	args  []string
	saves string // the name of a file, if any
}

// newerFields matches the JSON that an older binary does not print.
var newerFields = regexp.MustCompile(`,"settledSince":\d+`)

func (c waitingCase) compare(b *testing.B, binary, baseline string) {
	ours := time.Hour
	theirs := time.Hour
	for b.Loop() {
		got, took := c.run(b, binary)
		ours = min(ours, took)
		if baseline == "" {
			continue
		}
		want, took := c.run(b, baseline)
		theirs = min(theirs, took)
		if !bytes.Equal(newerFields.ReplaceAll(got, nil), want) {
			b.Fatalf("got %.300q, and the baseline %.300q", got, want)
		}
	}
	b.ReportMetric(float64(ours), "ns/op")
	if baseline != "" {
		b.ReportMetric(float64(theirs)/float64(ours), "x-baseline")
	}
}

// run returns what a binary prints and then what it saves, and how long it takes.
func (c waitingCase) run(b *testing.B, binary string) ([]byte, time.Duration) {
	args := slices.Concat(c.args, []string{"--json"})
	if c.saves == "" {
		return timed(b, binary, args...)
	}
	path := filepath.Join(b.TempDir(), c.saves)
	out, took := timed(b, binary, append(args, "-o", path)...)
	saved, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	return append(out, saved...), took
}
