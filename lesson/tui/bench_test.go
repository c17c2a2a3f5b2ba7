package tui

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/app/freeplay"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/store"
	"lifelesson/lesson/tui/widget"
	"lifelesson/patterns"
	"lifelesson/patterns/format"
	"lifelesson/patterns/phrase"
)

func atSoup(b *testing.B, side int, work store.Folder) *driver {
	w, err := engine.New(engine.Space{Edge: engine.Wrap, Size: engine.Pt(side, side)}, engine.Life)
	if err == nil {
		err = freeplay.FillAtRandom(b.Context(), w, w.Space().Rect(), 30, 1)
	}
	if err != nil {
		b.Fatal(err)
	}
	options := app.Options{Tool: course.PlayTool, Pattern: &patterns.Pattern{World: w}, Theme: scene.Dark}
	return drive(b, setup{Options: options, saved: work})
}

// BenchmarkFrameByWorld draws the same window, at the same zoom, on ever larger worlds.
func BenchmarkFrameByWorld(b *testing.B) {
	for _, side := range []int{64, 512, 4096} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			d := atSoup(b, side, nil)
			for !strings.Contains(d.text(), "neighbor") {
				d.press("]")
			}
			for b.Loop() {
				d.model.paint()
			}
		})
	}
}

// BenchmarkLongRun reports the heap after 100,000 generations at 50x50, over the heap after 10,000.
func BenchmarkLongRun(b *testing.B) {
	heapAfter := func(d *driver, steps int) float64 {
		for range steps {
			d.model.app.Do(action.Request{ID: action.Next})
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		runtime.KeepAlive(d)
		return float64(stats.HeapAlloc)
	}
	for b.Loop() {
		d := atSoup(b, 50, nil)
		early := heapAfter(d, 10_000)
		b.ReportMetric(heapAfter(d, 90_000)/early, "heap-ratio")
	}
}

// BenchmarkKeys times what a key costs before the next one can be answered: its update and its frame,
// without the work that it leaves to the background.
func BenchmarkKeys(b *testing.B) {
	jobs := []struct {
		name string
		keys []string // pressed in turn, so that they undo each other
	}{
		{"step", []string{"space"}},
		{"back", []string{"backspace"}},
		{"draw", []string{"enter"}},
		{"zoom", []string{"]", "["}},
		{"undo", []string{"delete", "u"}},
		{"menu", []string{"esc", "esc"}},
		{"list", []string{"esc", "down", "down", "esc"}},
	}
	for _, side := range []int{50, 500, 2048} {
		for _, job := range jobs {
			b.Run(fmt.Sprint(job.name, "/", side), func(b *testing.B) {
				d := atSoup(b, side, store.FolderAt(b.TempDir()))
				d.slowJobs = true
				d.press("g 1000 enter")
				d.tick(1000)
				d.resize(widget.Window{X: 160, Y: 45})
				var worst time.Duration
				for i := 0; b.Loop(); i++ {
					began := time.Now()
					d.send(keyMsg(job.keys[i%len(job.keys)]))
					worst = max(worst, time.Since(began))
				}
				b.ReportMetric(worst.Seconds()*60, "worst-frames")
			})
		}
	}
}

// BenchmarkVastKeys is BenchmarkKeys for worlds that are trees, stopped and in the middle of a jump. It needs
// LIFELESSON_GOLLY for all but the gun.
func BenchmarkVastKeys(b *testing.B) {
	dive := strings.Fields(strings.Repeat("] ", 26) + strings.Repeat("[ ", 26))
	jobs := []struct {
		name, first string
		keys        []string
	}{
		{"step", "", []string{"space"}},
		{"back", "", []string{"backspace"}},
		{"draw", "", []string{"enter"}},
		{"zoom", "", dive},
		{"undo", "", []string{"delete", "u"}},
		{"zoom-in-jump", "g 1e12 enter", dive},
	}
	for _, source := range []string{"gosper-gun", "metapixel-galaxy.mc.gz", "metapixel-p216-gun.mc.gz"} {
		for _, job := range jobs {
			b.Run(job.name+"/"+source, func(b *testing.B) {
				d := atTree(b, source)
				d.resize(widget.Window{X: 160, Y: 45})
				d.press(job.first)
				var times []time.Duration
				timed := func(event func()) {
					began := time.Now()
					event()
					times = append(times, time.Since(began))
				}
				for i := 0; b.Loop(); i++ {
					d.slowJobs = true
					timed(func() { d.send(keyMsg(job.keys[i%len(job.keys)])) })
					timed(func() { d.tick(1) })
					d.finishJobs()
				}
				slices.Sort(times)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(times[len(times)*95/100].Seconds()*60, "p95-frames")
				b.ReportMetric(times[len(times)-1].Seconds()*60, "worst-frames")
			})
		}
	}
}

// atTree opens free play on the gun after a billion generations, or on a file of Golly's.
func atTree(b *testing.B, source string) *driver {
	if _, ok := patterns.Lookup(source); ok {
		d := atEntry(b, source)
		d.jumpTo("1e9")
		return d
	}
	pattern, err := format.Options{Vast: true}.Open(filepath.Join(os.Getenv("LIFELESSON_GOLLY"), "HashLife", source), nil)
	if err != nil {
		b.Skip(err)
	}
	d := drive(b, setup{Options: app.Options{Tool: course.PlayTool, Pattern: &pattern, Theme: scene.Dark}})
	d.jumpTo("4096")
	return d
}

// BenchmarkFileChooser times an arrow key in ever larger folders.
func BenchmarkFileChooser(b *testing.B) {
	for _, count := range []int{20, 8000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.Chdir(b.TempDir())
			for i := range count {
				writeFile(b, fmt.Sprintf("pattern %d.rle", i), "")
			}
			d := atTool(b, course.PlayTool)
			d.press("o")
			for b.Loop() {
				d.press("down")
			}
		})
	}
}

// BenchmarkPageByLanguage draws a page of prose in the smallest window, where fitting it takes the most tries.
func BenchmarkPageByLanguage(b *testing.B) {
	for name, language := range map[string]phrase.Language{"en": phrase.English, "ja": phrase.Japanese} {
		b.Run(name, func(b *testing.B) {
			d := drive(b, setup{Options: app.Options{Chapter: 3, Language: language}})
			d.resize(widget.Window{X: 53, Y: 15})
			for b.Loop() {
				d.model.paint()
			}
		})
	}
}

// BenchmarkCourse goes through the whole course in Japanese at 160x45. At each beat it touches the board, and opens and
// closes a scratch copy. It reports the mean key, and the slowest by its least time over the runs.
func BenchmarkCourse(b *testing.B) {
	var least []time.Duration
	for b.Loop() {
		d := drive(b, setup{Options: app.Options{Language: phrase.Japanese, Theme: scene.Dark}, window: widget.Window{X: 160, Y: 45}})
		presses := 0
		press := func(key string) {
			began := time.Now()
			d.press(key)
			if presses == len(least) {
				least = append(least, time.Hour)
			}
			least[presses] = min(least[presses], time.Since(began))
			presses++
		}
		for ; d.view().Notice.Empty(); press("pgdown") {
			if _, typing := d.model.app.TextField(); typing || d.view().Scene.Boards == nil {
				continue
			}
			for _, key := range []string{"!", "enter", "space", "esc"} {
				press(key)
			}
		}
	}
	var total time.Duration
	for _, took := range least {
		total += took
	}
	b.ReportMetric(total.Seconds()*1000/float64(len(least)), "ms/key")
	b.ReportMetric(slices.Max(least).Seconds()*1000, "slowest-ms")
}
