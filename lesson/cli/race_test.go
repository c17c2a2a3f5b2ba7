package cli

import (
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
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

// BenchmarkRace runs each job in bgolly and in lifelesson, whole process against whole process,
// and reports how many times faster lifelesson's best time is than bgolly's.
func BenchmarkRace(b *testing.B) {
	collection := os.Getenv("LIFELESSON_GOLLY")
	if _, err := exec.LookPath("bgolly"); err != nil || collection == "" {
		b.Skip("needs bgolly, and Golly's Patterns folder in LIFELESSON_GOLLY")
	}
	binary := filepath.Join(b.TempDir(), "lifelesson")
	timed(b, "go", "build", "-o", binary, "lifelesson")
	for _, job := range []struct {
		name, path string
		steps      int
	}{
		{"soup-wrap", soupFile(b, 2048, engine.Wrap, "B3/S23"), 1000},
		{"soup-plane", soupFile(b, 2048, engine.Infinite, "B3/S23"), 1000},
		{"breeder", find(collection, "breeder.lif"), 10_000},
		{"lidka", find(collection, "lidka-predecessor.rle"), 30_000},
		{"small-wrap", soupFile(b, 50, engine.Wrap, "B3/S23"), 100_000},
		{"odd-wrap", soupFile(b, 777, engine.Wrap, "B3/S23"), 2000},
		{"small-plane", soupFile(b, 300, engine.Infinite, "B3/S23"), 20_000},
		{"highlife", soupFile(b, 1024, engine.Infinite, "B36/S23"), 1000},
		{"rabbits", find(collection, "rabbits.lif"), 20_000},
	} {
		b.Run(job.name, func(b *testing.B) {
			steps, ours, theirs := strconv.Itoa(job.steps), time.Hour, time.Hour
			var result struct{ Population int }
			for b.Loop() {
				out, took := timed(b, binary, "run", job.path, "--steps", steps, "--json")
				ours = min(ours, took)
				if json.Unmarshal(out, &result) != nil {
					b.Fatalf("%s", out)
				}
				_, took = timed(b, "bgolly", "-q", "-q", "-m", steps, job.path)
				theirs = min(theirs, took)
			}
			// Printing populations slows bgolly, so that is a run of its own.
			out, _ := timed(b, "bgolly", "-m", steps, "-i", steps, job.path)
			if !strings.HasSuffix(strings.ReplaceAll(strings.TrimSpace(string(out)), ",", ""), ": "+strconv.Itoa(result.Population)) {
				b.Fatalf("we end with %d cells, and bgolly with:\n%s", result.Population, out)
			}
			b.ReportMetric(float64(ours), "ns/op")
			b.ReportMetric(float64(theirs)/float64(ours), "x-bgolly")
		})
	}
}

func timed(b *testing.B, program string, args ...string) ([]byte, time.Duration) {
	began := time.Now()
	out, err := exec.Command(program, args...).Output()
	if err != nil {
		b.Fatal(program, args, err)
	}
	return out, time.Since(began)
}

func find(folder, name string) (found string) {
	_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error { // a missing file fails its job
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
	if err == nil {
		err = freeplay.FillAtRandom(b.Context(), w, engine.Rect{Max: engine.Pt(side, side)}, 50, 1)
	}
	path := filepath.Join(b.TempDir(), "soup.rle")
	if err == nil {
		_, err = format.Save(files.Disk{}, path, patterns.Pattern{World: w})
	}
	if err != nil {
		b.Fatal(err)
	}
	return path
}
