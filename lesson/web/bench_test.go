//go:build !js

package web_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"lifelesson/engine"
	"lifelesson/lesson/app/freeplay"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/particlescene"
	"lifelesson/lesson/web"
	"lifelesson/lesson/web/webtest"
	"lifelesson/patterns"
)

// slowTab returns a tab whose processor is four times slower, as a school's Chromebook is.
func slowTab(chromium *webtest.Chromium, device webtest.Device) *webtest.Tab {
	tab := chromium.NewTab(device)
	webtest.Call(tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	runFirst(tab, probes)
	return tab
}

// probes notes when the first page is on screen, and the time from each lift of a finger to the end of the next frame.
const probes = `
	const afterFrame = (then) => requestAnimationFrame(() => scheduler.postTask(then, {priority: "user-blocking"}));
	new MutationObserver((_, observer) => {
		if (document.querySelector("main")) {
			observer.disconnect();
			afterFrame(() => (window.started = performance.now()));
		}
	}).observe(document, {childList: true, subtree: true});
	window.taps = [];
	addEventListener("pointerup", (event) => afterFrame(() => taps.push(performance.now() - event.timeStamp)));`

func slowPage(b *testing.B, device webtest.Device, fragment string) *webtest.Tab {
	tab := slowTab(webtest.StartChromium(b), device)
	tab.Go(webtest.WritePage(b, web.Settings{}) + fragment)
	return tab
}

func report(b *testing.B, times []float64) (median float64) {
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)*95/100], "p95-ms")
	b.ReportMetric(times[len(times)-1], "longest-ms")
	return times[len(times)/2]
}

// Each start is in a fresh browser, with nothing cached.
func BenchmarkFirstPage(b *testing.B) {
	var times []float64
	for b.Loop() {
		tab := slowPage(b, webtest.Tablet, "")
		tab.Await("window.started")
		times = append(times, webtest.Eval[float64](tab, "started"))
		tab.Close()
	}
	report(b, times)
}

func soupFile(b testing.TB, side int) string {
	w, err := engine.New(engine.Space{Edge: engine.Wrap, Size: engine.Pt(side, side)}, engine.Life)
	if err != nil {
		b.Fatal(err)
	}
	if err := freeplay.FillAtRandom(b.Context(), w, w.Space().Rect(), 35, 7); err != nil {
		b.Fatal(err)
	}
	rle, err := screen.RLE(patterns.Pattern{World: w})
	if err != nil {
		b.Fatal(err)
	}
	return writeFile(b, "soup.rle", rle)
}

// A page with one button and no program shows what the browser and the emulated finger take by themselves.
func BenchmarkTap(b *testing.B) {
	const barePage = `<meta name="viewport" content="width=device-width">
		<main><button onclick="this.textContent++">1</button></main>`
	var bare float64
	b.Run("bare-page", func(b *testing.B) {
		tab := slowTab(webtest.StartChromium(b), webtest.Tablet)
		tab.Go("file://" + writeFile(b, "bare.html", barePage))
		for range 40 {
			tab.Tap(webtest.Selected("button"))
		}
		bare = report(b, webtest.Eval[[]float64](tab, "taps"))
	})
	reportTaps := func(b *testing.B, tab *webtest.Tab) {
		b.ReportMetric(report(b, webtest.Eval[[]float64](tab, "taps"))/bare, "x-bare")
	}
	b.Run("course", func(b *testing.B) {
		tab := slowPage(b, webtest.Tablet, "")
		for !strings.Contains(tab.Text(), "Where next?") {
			tab.Tap(webtest.Selected(".footer .first"))
		}
		reportTaps(b, tab)
	})
	for _, side := range []int{60, 500} {
		b.Run(fmt.Sprint("draw-on-soup-", side), func(b *testing.B) {
			tab := slowPage(b, webtest.Tablet, "#play")
			drop(tab, soupFile(b, side))
			tab.Expect(fmt.Sprint(side, "x", side))
			middle := tab.Find(webtest.Selected("#board-0"))
			for i := range 40 {
				tab.Drag(middle.Add(float64(i%8*30), float64(i/8*30)))
			}
			reportTaps(b, tab)
		})
	}
}

// watch is JavaScript that watches the page for some seconds. It gives the gaps between the turns of a timer, and how
// many different times the header showed in a second.
const watch = `new Promise((done) => {
	const gaps = [], shown = new Set(), start = performance.now(), seconds = 4;
	let last = start;
	const look = () => { shown.add(document.querySelector(".status.time")?.textContent); requestAnimationFrame(look); };
	const turn = () => {
		gaps.push(performance.now() - last);
		last = performance.now();
		last - start < 1000 * seconds ? setTimeout(turn) : done({Gaps: gaps, Frames: shown.size / seconds});
	};
	look();
	turn();
})`

type watched struct {
	Gaps   []float64
	Frames float64
}

func BenchmarkPresets(b *testing.B) {
	for _, device := range []webtest.Device{webtest.Tablet, webtest.Projector} {
		for _, preset := range particlescene.Presets() {
			b.Run(device.Name+"/"+preset.ID, func(b *testing.B) {
				tab := slowPage(b, device, "#particles")
				tab.Choose("Examples", preset.Name.EN)
				webtest.Eval[watched](tab, watch) // a crowd is slower once it has gathered
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(webtest.Eval[watched](tab, watch).Frames, "frames/s")
			})
		}
	}
}

func BenchmarkStall(b *testing.B) {
	for _, side := range []int{60, 500, 2048} {
		b.Run(fmt.Sprint("census-", side), func(b *testing.B) {
			tab := slowPage(b, webtest.Tablet, "#play")
			soup := soupFile(b, side)
			tab.String("void (window.watched = " + watch + ")")
			drop(tab, soup)
			report(b, webtest.Eval[watched](tab, "watched").Gaps)
		})
		b.Run(fmt.Sprint("top-speed-", side), func(b *testing.B) {
			tab := slowPage(b, webtest.Tablet, "#play")
			drop(tab, soupFile(b, side))
			tab.Expect(fmt.Sprint(side, "x", side))
			tab.Press("+", "+", "+", "+", "+", "Tab")
			seen := webtest.Eval[watched](tab, watch)
			report(b, seen.Gaps)
			b.ReportMetric(seen.Frames, "frames/s")
		})
	}
}
