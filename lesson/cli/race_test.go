package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/app/freeplay"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
	"lifelesson/patterns/format"
)

// BenchmarkRace runs each case in lifelesson and in the faster of bgolly's two algorithms, whole process against whole
// process. It reports how many times faster lifelesson's best time is, and that time over the time of --version.
func BenchmarkRace(b *testing.B) {
	collection := os.Getenv("LIFELESSON_GOLLY")
	if _, err := exec.LookPath("bgolly"); err != nil || collection == "" {
		b.Skip("needs bgolly, and Golly's Patterns folder in LIFELESSON_GOLLY")
	}
	binary := buildProgram(b)
	gun := filepath.Join(b.TempDir(), "gun.rle")
	timed(b, binary, "run", "gosper-gun", "-o", gun)
	inGolly := func(name string, steps int) raceCase {
		return raceCase{name: name, steps: steps, path: find(collection, name)}
	}
	soup := func(side int, edge engine.Edge, rule string, steps int) raceCase {
		return raceCase{name: fmt.Sprint("soup-", side, "-", edge, "-", rule[:3]), steps: steps, path: soupFile(b, side, edge, rule)}
	}
	for _, c := range []raceCase{
		{name: "gun", steps: 1 << 30, path: gun},
		inGolly("breeder.lif", 1_000_000),
		inGolly("acorn.lif", 1_000_000),
		inGolly("lidka-predecessor.rle", 1_000_000),
		inGolly("Turing-Machine-3-state.rle", 1<<17),
		inGolly("twinprimes.rle", 1<<17),
		inGolly("metacatacryst.mc", 1<<30),
		inGolly("metapixel-galaxy.mc.gz", 1<<18),
		inGolly("metapixel-p216-gun.mc.gz", 1<<16),
		inGolly("lidka-predecessor.rle", 30_000),
		inGolly("iwona.rle", 30_000),
		soup(1024, engine.Infinite, "B3/S23", 1000),
		soup(2048, engine.Infinite, "B3/S23", 1000),
		soup(2048, engine.Wrap, "B3/S23", 1000),
		soup(50, engine.Wrap, "B3/S23", 100_000),
		soup(300, engine.Infinite, "B3/S23", 20_000),
		soup(1024, engine.Infinite, "B36/S23", 1000),
	} {
		b.Run(fmt.Sprint(strings.ReplaceAll(c.name, "/", ""), "x", c.steps), func(b *testing.B) { race(b, binary, c) })
	}
}

type raceCase struct {
	name, path string
	steps      int
}

// fasterGolly returns the arguments for the faster of bgolly's algorithms. It runs both at once, and ends the slower.
func fasterGolly(b *testing.B, c raceCase) []string {
	ctx, cancel := context.WithCancel(b.Context())
	defer cancel()
	steps := strconv.Itoa(c.steps)
	algorithms := [][]string{{"-a", "HashLife", "-M", "2000", "-m", steps, c.path}}
	if !strings.Contains(c.path, ".mc") { // QuickLife cannot read one
		algorithms = append(algorithms, []string{"-m", steps, "-i", steps, c.path})
	}
	finished := make(chan []string, len(algorithms))
	for _, args := range algorithms {
		go func() {
			_ = exec.CommandContext(ctx, "bgolly", args...).Run() // a fault shows when the race runs it
			finished <- args
		}()
	}
	return <-finished
}

// race times one case in both programs, and checks that they end with the same population.
func race(b *testing.B, binary string, c raceCase) {
	golly := fasterGolly(b, c)
	ours := time.Hour
	theirs := time.Hour
	start := time.Hour
	var result struct{ Population int }
	for b.Loop() {
		out, took := timed(b, binary, "run", c.path, "--steps", strconv.Itoa(c.steps), "--json")
		ours = min(ours, took)
		if err := json.Unmarshal(out, &result); err != nil {
			b.Fatalf("%v in %s", err, out)
		}
		_, took = timed(b, "bgolly", append([]string{"-q", "-q"}, golly...)...)
		theirs = min(theirs, took)
		_, took = timed(b, binary, "--version")
		start = min(start, took)
	}
	// Printing populations slows bgolly, so that is a run of its own.
	out, _ := timed(b, "bgolly", golly...)
	populations := strings.ReplaceAll(strings.TrimSpace(string(out)), ",", "")
	if !strings.HasSuffix(populations, ": "+strconv.Itoa(result.Population)) {
		b.Fatalf("we end with %d cells, and bgolly with:\n%s", result.Population, out)
	}
	b.ReportMetric(float64(ours), "ns/op")
	b.ReportMetric(float64(theirs)/float64(ours), "x-bgolly")
	b.ReportMetric(float64(ours)/float64(start), "x-version")
}

// BenchmarkThreads reports how many times faster all the cores are than one, beside some processes that each hog a core.
// It compares the medians of whole runs, taken in turn.
func BenchmarkThreads(b *testing.B) {
	binary := buildProgram(b)
	for _, args := range [][]string{
		{"run", soupFile(b, 2048, engine.Wrap, "B3/S23"), "--steps", "3000"},
		{"particles", "cells", "--count", "4000", "--frames", "300"},
	} {
		for hogs := range 3 {
			b.Run(fmt.Sprintf("%s/hogs=%d", args[0], hogs), func(b *testing.B) {
				for range hogs {
					startHog(b)
				}
				compareThreads(b, binary, args)
			})
		}
	}
}

// startHog keeps a core busy until the benchmark ends.
func startHog(b *testing.B) {
	hog := exec.CommandContext(b.Context(), "sh", "-c", "while :; do :; done")
	if err := hog.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = hog.Wait() })
}

func compareThreads(b *testing.B, binary string, args []string) {
	var one, all []time.Duration
	for b.Loop() {
		_, took := timed(b, "env", slices.Concat([]string{"GOMAXPROCS=1", binary}, args)...)
		one = append(one, took)
		_, took = timed(b, "env", slices.Concat([]string{binary}, args)...)
		all = append(all, took)
	}
	median := func(times []time.Duration) float64 { return float64(slices.Sorted(slices.Values(times))[len(times)/2]) }
	b.ReportMetric(median(all), "ns/op")
	b.ReportMetric(median(one)/median(all), "x-one-thread")
}

func buildProgram(b testing.TB) (binary string) {
	binary = filepath.Join(b.TempDir(), "lifelesson")
	timed(b, "go", "build", "-o", binary, "lifelesson")
	return binary
}

func timed(b testing.TB, program string, args ...string) ([]byte, time.Duration) {
	began := time.Now()
	out, err := exec.Command(program, args...).Output()
	if err != nil {
		b.Fatal(program, args, err)
	}
	return out, time.Since(began)
}

func find(folder, name string) (found string) {
	_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error { // a missing file fails its case
		if filepath.Base(path) == name {
			found = path
		}
		return err
	})
	return found
}

// soupFile saves a square at half density.
func soupFile(b *testing.B, side int, edge engine.Edge, notation string) string {
	rule, _ := engine.ParseRule(notation)
	w, err := engine.New(engine.Space{Edge: edge, Size: engine.Pt(side, side)}, rule)
	if err != nil {
		b.Fatal(err)
	}
	if err := freeplay.FillAtRandom(b.Context(), w, engine.Rect{Max: engine.Pt(side, side)}, 50, 1); err != nil {
		b.Fatal(err)
	}
	path := filepath.Join(b.TempDir(), "soup.rle")
	if _, err := format.Save(files.Disk{}, path, patterns.Pattern{World: w}); err != nil {
		b.Fatal(err)
	}
	return path
}
