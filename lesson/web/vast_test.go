//go:build !js

package web_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lifelesson/lesson/web/webtest"
)

// gollyFile returns the path of a file in Golly's HashLife folder, or skips.
func gollyFile(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(os.Getenv("LIFELESSON_GOLLY"), "HashLife", name)
	if _, err := os.Stat(path); err != nil {
		t.Skip(err)
	}
	return path
}

func TestAFingerJumpsABillionGenerationsAndFindsAGlider(t *testing.T) {
	japanese := webtest.Phone
	japanese.Japanese = true
	japanese.Dark = true
	for _, device := range []webtest.Device{webtest.Tablet, japanese} {
		t.Run(device.Name, func(t *testing.T) {
			tab := open(t, device, "#chapter=computer&page=billion")
			photograph(t, tab, "jump-bet-"+device.Name)
			tab.Tap(webtest.Selected(".option"))
			tab.Expect("166,666,713")
			tab.Await(`document.querySelector("main").textContent.includes("3,900")`)
			photograph(t, tab, "jump-answer-"+device.Name)
			tab.Tap(webtest.Selected(".footer .first"))
			tab.Await(`/Here is the gun|銃はここ/.test(document.querySelector("main").textContent)`)
			photograph(t, tab, "jump-close-up-"+device.Name)

			tab.Press("!")
			tab.Await(`document.querySelector(".summary")`)
			photograph(t, tab, "vast-"+device.Name)
			tab.Tap(webtest.Selected("#board-0"))
			tab.Await(`/neighbor|となり/.test(document.querySelector(".talk").textContent)`)
			photograph(t, tab, "vast-glider-"+device.Name)
			if hidden := webtest.Eval[[2]int](tab, overflow); hidden[0] > 2 {
				t.Errorf("free play is %d pixels too wide", hidden[0])
			}
		})
	}
}

func TestADroppedMetapixelPatternJumpsAndCanBeCanceled(t *testing.T) {
	path := gollyFile(t, "metapixel-galaxy.mc.gz")
	tab := open(t, webtest.Laptop, "#play")
	drop(tab, path)
	tab.Expect("7,408,195")
	photograph(t, tab, "metapixel")
	tab.Press("g")
	tab.Type("1e17")
	tab.Press("Enter")
	tab.Await(`document.querySelector(".summary progress")`)
	photograph(t, tab, "metapixel-jumping")
	tab.Press("Escape")
	tab.Expect("STOPPED")
	if strings.Contains(tab.Text(), "Going to") {
		t.Error("the jump goes on")
	}
}

// BenchmarkVastStall watches a metapixel pattern open, jump, run at top speed and zoom.
func BenchmarkVastStall(b *testing.B) {
	for _, name := range []string{"metapixel-galaxy.mc.gz", "metapixel-p216-gun.mc.gz"} {
		for _, job := range []struct{ name, first, keys string }{
			{"open", "", ""},
			{"jump", "g 1 e 1 7", "Enter"},
			{"top-speed", strings.Repeat("+ ", 24), "Tab"},
			{"zoom", "", strings.Repeat("] ", 14)},
		} {
			b.Run(job.name+"/"+name, func(b *testing.B) {
				path := gollyFile(b, name)
				tab := slowPage(b, webtest.Tablet, "#play")
				if job.keys != "" {
					drop(tab, path)
					tab.Expect("Too big")
				}
				tab.Press(strings.Fields(job.first)...)
				tab.String("void (window.watched = " + watch + ")")
				if job.keys == "" {
					drop(tab, path)
				}
				for key := range strings.FieldsSeq(job.keys) {
					tab.Press(key)
					tab.String("new Promise((done) => setTimeout(done, 100))") // as a person would
				}
				seen := webtest.Eval[watched](tab, "watched")
				report(b, seen.Gaps)
				b.ReportMetric(seen.Frames, "frames/s")
			})
		}
	}
}
