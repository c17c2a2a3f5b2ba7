package format

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"lifelesson/engine"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
)

func TestPublicFilesHaveTheExpectedPopulations(t *testing.T) {
	shared := os.Getenv("LIFELESSON_SHARED")
	if shared == "" {
		t.Skip("LIFELESSON_SHARED is not set")
	}
	folder := filepath.Join(shared, "pattern-files")
	table, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	succeed(t, err)
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		name, want, _ := strings.Cut(strings.TrimSpace(row), "\t")
		p, err := OpenFile(files.Disk{}, filepath.Join(folder, name), "")
		if what, refused := strings.CutPrefix(want, "refuse:"); refused {
			if err == nil || !strings.Contains(err.Error(), "the "+what+` "`) {
				t.Errorf("%s: got %v, want a refusal of its %s", name, err, what)
			}
			continue
		}
		if err != nil {
			t.Error(err)
			continue
		}
		start := p.World.Population()
		succeed(t, p.World.Advance(50))
		if got := fmt.Sprintf("%d\t%d", start, p.World.Population()); got != want {
			t.Errorf("%s: populations %s, want %s", name, got, want)
		}
	}
}

func needGolly(t testing.TB) {
	if _, err := exec.LookPath("bgolly"); err != nil {
		t.Skip("bgolly is not installed")
	}
}

// gollyPopulation returns the population that bgolly finds in a file at a generation.
func gollyPopulation(t rapid.TB, path string, generation int) int {
	args := []string{"-m", strconv.Itoa(generation), "-i", "1", path}
	if strings.Contains(path, ".mc") || strings.Contains(path, "HashLife") {
		args = []string{"-a", "HashLife", "-m", strconv.Itoa(generation), path}
	}
	out, err := exec.Command("bgolly", args...).CombinedOutput()
	words := strings.Fields(strings.ReplaceAll(string(out), ",", ""))
	if err != nil || len(words) < 2 || words[len(words)-2] != strconv.Itoa(generation)+":" {
		t.Fatalf("bgolly %v: %v\n%s", args, err, out)
	}
	population, err := strconv.Atoi(words[len(words)-1])
	succeed(t, err)
	return population
}

func TestGollyRunsOurRLEToTheSamePopulation(t *testing.T) {
	needGolly(t)
	path := filepath.Join(t.TempDir(), "ours.rle")
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t, 1_000_000)
		w.SetGeneration(w.Generation() % 1000)
		for p := range w.Clone().Cells() {
			succeed(t, w.Set(p, !w.Space().OnRing(p))) // Golly has no ring
		}
		_, err := Save(files.Disk{}, path, patterns.Pattern{Name: "Soup", World: w})
		succeed(t, err)
		succeed(t, w.Advance(12))
		if want := gollyPopulation(t, path, w.Generation()); w.Population() != want {
			t.Fatalf("population %d, and bgolly has %d", w.Population(), want)
		}
	})
}

func TestGollyJumpsOurMacrocellToTheSamePopulation(t *testing.T) {
	needGolly(t)
	path := filepath.Join(t.TempDir(), "ours.mc")
	gun, _ := patterns.Lookup("gosper-gun")
	w := gun.Pattern().World.After(123_456_789)
	_, err := Save(files.Disk{}, path, patterns.Pattern{Name: "Gun", World: w})
	succeed(t, err)
	succeed(t, w.Advance(987_654_321))
	if want := gollyPopulation(t, path, w.Generation()); w.Population() != want {
		t.Errorf("population %d, and bgolly has %d", w.Population(), want)
	}
}

func TestGollysCollectionMatchesGolly(t *testing.T) {
	needGolly(t)
	folder := os.Getenv("LIFELESSON_GOLLY")
	if folder == "" {
		t.Skip("LIFELESSON_GOLLY does not name Golly's Patterns folder")
	}
	compared, refused := 0, 0
	succeed(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(path, ".zip") || strings.HasSuffix(path, ".lua") {
			return err
		}
		p, err := Options{Vast: true}.OpenFile(files.Disk{}, path)
		if err != nil {
			refused++
			if !strings.Contains(err.Error(), "not supported") {
				t.Error(err)
			}
			return nil
		}
		compared++
		// bgolly cannot count LifeHistory's live cells apart from its marks.
		if text, _ := os.ReadFile(path); strings.Contains(string(text), "rule = LifeHistory") {
			return nil
		}
		generations := 10
		if strings.Contains(path, "HashLife") {
			generations = 4099
		}
		succeed(t, p.World.Advance(generations))
		if want := gollyPopulation(t, path, p.World.Generation()); p.World.Population() != want {
			t.Errorf("%s: population %d, and bgolly has %d", path, p.World.Population(), want)
		}
		return nil
	}))
	t.Logf("opened %d files and refused %d", compared, refused)
	if compared == 0 {
		t.Error("found no patterns")
	}
}

// BenchmarkLoadSoup reports as "x-bgolly" our time to load a 2048x2048 soup, over bgolly's.
func BenchmarkLoadSoup(b *testing.B) {
	needGolly(b)
	w := engine.Plane(engine.Life)
	random := rand.New(rand.NewPCG(1, 2))
	path := filepath.Join(b.TempDir(), "soup.rle")
	for p := range engine.Squares(engine.Rect{Max: engine.Pt(2048/64, 2048)}) {
		succeed(b, w.Add(engine.Strip{At: engine.Pt(p.X*64, p.Y), Bits: random.Uint64()}))
	}
	_, err := Save(files.Disk{}, path, patterns.Pattern{World: w})
	succeed(b, err)
	var golly time.Duration
	for b.Loop() {
		p, err := OpenFile(files.Disk{}, path, "")
		succeed(b, err)
		b.StopTimer()
		start := time.Now()
		if want := gollyPopulation(b, path, 0); p.World.Population() != want {
			b.Fatalf("population %d, and bgolly has %d", p.World.Population(), want)
		}
		golly += time.Since(start)
		b.StartTimer()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(golly), "x-bgolly")
}
