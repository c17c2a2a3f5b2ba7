//go:build !js

package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lifelesson/lesson/course"
	"lifelesson/lesson/web"
	"lifelesson/lesson/web/webtest"
)

// open opens the built-in course in a fresh browser, at a fragment such as "#play".
func open(t testing.TB, device webtest.Device, fragment string) *webtest.Tab {
	t.Helper()
	return webtest.StartChromium(t).Open(webtest.WritePage(t, web.Settings{})+fragment, device)
}

// photograph saves the window under a name, if LIFELESSON_PHOTOS names a folder.
func photograph(t *testing.T, b webtest.Browser, name string) {
	t.Helper()
	if folder := os.Getenv("LIFELESSON_PHOTOS"); folder != "" {
		if err := os.WriteFile(filepath.Join(folder, name+".png"), b.Photograph(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// walk goes on from the first page until the course says that it has ended, and looks at each beat on the way.
// It fails unless the header showed every page, in order.
func walk(t *testing.T, b webtest.Browser, next func(), look func(place string)) {
	t.Helper()
	chapters, err := course.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	var want, seen []string
	for c, chapter := range chapters {
		for p := range chapter.Pages {
			want = append(want, fmt.Sprintf("%02d-%02d", c+1, p+1))
		}
	}
	const place = `[document.querySelector(".chip").textContent.split("/")[0], document.querySelectorAll("[data-reached]").length]
		.map((n) => String(n).padStart(2, "0")).join("-") + document.querySelector(".notice").textContent`
	for range 600 {
		here := b.String(place)
		if notice := here[len(want[0]):]; strings.Contains(notice, "Where next?") || strings.Contains(notice, "行き先") {
			break
		}
		seen = append(seen, here[:len(want[0])])
		look(seen[len(seen)-1])
		next()
	}
	seen = slices.Compact(seen)
	if !slices.Equal(seen, want) {
		t.Errorf("the pages were\n%v, and should be\n%v", seen, want)
	}
}

// overflow is JavaScript for how many pixels of the page are out of sight, to the side and below.
const overflow = `[...document.querySelectorAll("main, .side, header, .footer, .listing")].map((part) =>
	[part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight])
	.reduce((a, b) => a.map((n, i) => Math.max(n, b[i])))`

// madeByThePage matches the addresses of the page's own pictures and Workers.
var madeByThePage = regexp.MustCompile(`^(data|blob):`)

// A clicker cannot scroll, so nothing may be out of sight.
func TestPgDnAlonePresentsTheWholeCourseWithNoRequest(t *testing.T) {
	japanese := webtest.Laptop
	japanese.Japanese = true
	japanese.Dark = true
	for _, device := range []webtest.Device{webtest.Projector, japanese} {
		t.Run(device.Name, func(t *testing.T) {
			tab := open(t, device, "")
			cut := map[string][2]int{}
			walk(t, tab, func() { tab.Press("PageDown") }, func(place string) {
				if hidden := webtest.Eval[[2]int](tab, overflow); max(hidden[0], hidden[1]) > 2 {
					cut[place] = hidden
					photograph(t, tab, "cut-"+device.Name+"-"+place)
				}
				photograph(t, tab, device.Name+"-"+place)
			})
			if len(cut) > 0 {
				t.Errorf("these pages have pixels out of sight: %v", cut)
			}
			requests := slices.DeleteFunc(tab.Requests(), madeByThePage.MatchString)
			if len(requests) != 1 {
				t.Errorf("the page asked for %v", requests)
			}
		})
	}
}

var keyboardWords = regexp.MustCompile(`\b(Space|Enter|Tab|Esc|Backspace|Ctrl|[Cc]lick|mouse|terminal)\b`)

func TestAFingerAloneTakesTheWholeCourse(t *testing.T) {
	for _, device := range []webtest.Device{webtest.Phone, webtest.Tablet} {
		t.Run(device.Name, func(t *testing.T) {
			tab := open(t, device, "")
			answered := map[string]bool{}
			next := func() {
				// It gives each page's question the first answer on offer.
				page := tab.String("location.hash")
				asks := tab.String(`Boolean(document.querySelector(".option") && !document.querySelector(".footer .prominent"))`)
				if asks == "true" && !answered[page] {
					answered[page] = true
					tab.Tap(webtest.Selected(".option"))
				} else {
					tab.Tap(webtest.Selected(".footer .first"))
				}
			}
			walk(t, tab, next, func(place string) {
				if word := keyboardWords.FindString(tab.Text()); word != "" {
					t.Errorf("page %s says %q to a finger", place, word)
				}
				if hidden := webtest.Eval[[2]int](tab, overflow); hidden[0] > 2 {
					t.Errorf("page %s is %d pixels too wide", place, hidden[0])
				}
				photograph(t, tab, device.Name+"-"+place)
			})
		})
	}
}

func TestTheCourseAndItsToolsWorkInWebKit(t *testing.T) {
	w := webtest.StartWebKit(t, webtest.WritePage(t, web.Settings{}))
	walk(t, w, func() { w.Press("PageDown") }, func(place string) { photograph(t, w, "webkit-"+place) })

	w.Tap(webtest.Labeled("Free play"))
	w.Expect("Alive 10")
	w.Tap(webtest.Selected("#board-0"))
	w.Expect("Alive 11")
	w.Reload()
	w.Expect("Alive 11")
	w.Press("Escape")
	photograph(t, w, "webkit-menu")
	w.Tap(webtest.Labeled("Code editor"))
	w.Tap(webtest.Labeled("Check"))
	w.Expect("Good start")
	photograph(t, w, "webkit-editor")
}
