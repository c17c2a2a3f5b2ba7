package tui

import (
	"fmt"
	"image"
	"runtime"
	"strings"
	"testing"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/sandbox"
	"lifelesson/lesson/store"
	"lifelesson/lesson/tui/theme"
	"lifelesson/patterns"
)

func atSoup(b *testing.B, side int) *driver {
	w, err := engine.New(engine.Space{Edge: engine.Wrap, Size: engine.Pt(side, side)}, engine.Life)
	if err == nil {
		err = sandbox.Scatter(b.Context(), w, w.Space().Rect(), 30, 1)
	}
	if err != nil {
		b.Fatal(err)
	}
	return drive(b, Standard, Options{Tool: new(lesson.PlayTool), Pattern: &patterns.Pattern{World: w}, Theme: theme.Dark})
}

// BenchmarkFrameByWorld draws the same window, at the same zoom, on ever larger worlds.
func BenchmarkFrameByWorld(b *testing.B) {
	for _, side := range []int{64, 512, 4096} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			d := atSoup(b, side)
			for d.View(); !strings.Contains(d.text(), "neighbor"); {
				d.press("]")
			}
			for b.Loop() {
				d.stale = true
				d.View()
			}
		})
	}
}

// BenchmarkLongRun reports the heap after 100,000 generations at 50x50, over the heap after 10,000.
func BenchmarkLongRun(b *testing.B) {
	for b.Loop() {
		d, heap := atSoup(b, 50), [2]float64{}
		for i, generation := range []int{10_000, 100_000} {
			for d.play.Generation() < generation {
				d.play.Step()
				d.play.Samples()
			}
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			heap[i] = float64(stats.HeapAlloc)
		}
		runtime.KeepAlive(d)
		b.ReportMetric(heap[1]/heap[0], "heap-ratio")
	}
}

// BenchmarkKeys times what a key costs before the next one can be answered: its update and its frame,
// without the work that it leaves to the background. Each job is some keys that undo each other.
func BenchmarkKeys(b *testing.B) {
	for _, side := range []int{50, 500, 2048} {
		for _, job := range [][]string{
			{"step", "space"}, {"back", "backspace"}, {"draw", "enter"}, {"zoom", "]", "["}, {"undo", "delete", "u"}, {"menu", "esc", "esc"},
		} {
			b.Run(fmt.Sprint(job[0], "/", side), func(b *testing.B) {
				d := atSoup(b, side)
				d.autosave.store = store.In(b.TempDir())
				for d.play.GoTo(1000); d.play.Running(); {
					d.play.Tick()
				}
				d.resize(image.Pt(160, 45))
				var worst time.Duration
				for i := 0; b.Loop(); i++ {
					began := time.Now()
					d.app.Update(keyMsg(job[1+i%(len(job)-1)]))
					d.View()
					worst = max(worst, time.Since(began))
				}
				b.ReportMetric(worst.Seconds()*60, "worst-frames")
			})
		}
	}
}
