package tui

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/tui/theme"
	"lifelesson/patterns"
)

func atSoup(b *testing.B, side int) *driver {
	w, err := engine.New(engine.Space{Edge: engine.Wrap, Size: engine.Pt(side, side)}, engine.Life)
	if err == nil {
		err = lesson.Scatter(b.Context(), w, w.Space().Rect(), 30, 1)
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
