//go:build !js

package web_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"

	"lifelesson/lesson/web/webtest"
)

func TestTwoFingersZoomAndDrawNothing(t *testing.T) {
	tab := open(t, webtest.Phone, "#play")
	const columns = `document.querySelector("[role=row]")?.children.length`
	before := webtest.Eval[int](tab, columns+" ?? 20")
	at := tab.Find(webtest.Selected("#board-0"))
	spread := func(side float64) []webtest.Point {
		return []webtest.Point{at.Add(side*30, 0), at.Add(side*34, 0), at.Add(side*60, 0), at.Add(side*90, 0)}
	}
	tab.Fingers(spread(-1), spread(1))
	tab.Await(fmt.Sprint(columns, " < ", before/2))
	tab.Expect("Alive 10")
	tab.Drag(at)
	tab.Expect("Alive 11")
}

func TestAFingerDragsAForceAsOneStepToUndo(t *testing.T) {
	tab := open(t, webtest.Tablet, "#particles")
	tab.Tap(webtest.Selected("#force-0-1"))
	const force = `document.getElementById("force-0-1").textContent`
	before := tab.String(force)
	knob := tab.Find(webtest.Selected("#slider"))
	tab.Drag(knob, knob.Add(20, 0), knob.Add(60, 0), knob.Add(170, 0))
	tab.Await(force + ` === "+1.00"`)
	tab.Choose("Menu", "Undo")
	tab.Await(fmt.Sprintf("%s === %q", force, before))
}

func TestKeysWorkAsInTheTerminalAndStillReachEveryButton(t *testing.T) {
	tab := open(t, webtest.Laptop, "#chapter=7")
	tab.Choose("Skip") // a click must not leave Space pressing that button
	tab.Press(" ", " ", " ")
	tab.Expect("Generation 2")
	tab.Press("Backspace")
	tab.Expect("Generation 1")
	tab.Press("Tab")
	tab.Expect("RUNNING")

	tab.Press("b")
	tab.Await(`document.body.innerText.trim() === ""`)
	tab.Press("b", "F5")
	tab.Expect("Skip this chapter?")
	tab.Press("PageDown")
	tab.Expect("At the edge")
	tab.Press("Escape", "ArrowUp", "Enter")
	tab.Expect("Let it run")

	for range 3 {
		tab.Press("Shift+Tab")
	}
	if focused := tab.String(`document.activeElement.ariaLabel`); focused != "Menu" {
		t.Fatalf("the keyboard is at %q", focused)
	}
	tab.Press("Enter")
	tab.Expect("My creations")
}

// What a screen reader does: it reads the accessibility tree, and clicks with no pointer.
func TestAScreenReaderCanAnswerAndHearsTheReply(t *testing.T) {
	tab := open(t, webtest.Laptop, "#chapter=4")
	var names []string
	for _, node := range webtest.Call(tab, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		if !node.Ignored && string(node.Role.Value) == `"gridcell"` {
			names = append(names, string(node.Name.Value))
		}
	}
	all := strings.Join(names, " ")
	// The page asks where cells are born, so those squares must not say.
	for _, want := range []string{
		`"A1, empty, Dead edge"`, `"D4, alive, 2 neighbors, survives"`, `"D5, alive, 4 neighbors, dies"`, `"E3, empty"`,
	} {
		if len(names) != 100 || !strings.Contains(all, want) {
			t.Errorf("among %d squares there is no %s", len(names), want)
		}
	}
	tab.String(`window.region = document.getElementById("announcement")`)
	hears := func(start string) {
		t.Helper()
		tab.Await(fmt.Sprintf(`region.isConnected && region.textContent.startsWith(%q)`, start))
	}
	tab.String(webtest.Square("B2") + ".click()")
	hears("B2 is empty and has 0 neighbors")
	tab.Press("ArrowRight")
	hears("C2, empty")
	tab.Choose("Menu", "Free play")
	tab.Press("Enter")
	tab.Await(`region.textContent.includes("Alive 11")`)
	tab.Choose("Menu", "Survival")
	tab.Press("ArrowRight")
	hears("It dies: lonely")
}

func TestTheBrowsersBackReturnsToTheChapterBefore(t *testing.T) {
	tab := open(t, webtest.Tablet, "")
	tab.Choose("Menu", "Birth", "Reveal", "Next", "Menu", "Free play")
	tab.String("history.back()")
	tab.Expect("What happens on D5?")
	tab.String("history.back()")
	tab.Expect("Can you break it?")
}

func TestCellsGrowAndShrinkUnlessMotionIsReduced(t *testing.T) {
	// It steps, and counts the different pictures that the canvas then shows.
	const pictures = `(async () => {
		dispatchEvent(new KeyboardEvent("keydown", {key: " "}));
		const seen = new Set();
		for (const start = performance.now(); performance.now() - start < 600; await new Promise(requestAnimationFrame)) {
			seen.add(document.querySelector("canvas").toDataURL());
		}
		return seen.size;
	})()`
	for _, calm := range []bool{false, true} {
		device := webtest.Laptop
		device.Calm = calm
		if seen := webtest.Eval[int](open(t, device, "#compare"), pictures); (seen == 1) != calm {
			t.Errorf("with reduced motion %v, there were %d pictures", calm, seen)
		}
	}
}

func TestTheEditorChecksAProgramInAWorker(t *testing.T) {
	const program = `function step(old) {
  return old.map((row, y) => row.map((cell, x) => {
    let n = %s;
    for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1]) n += old[y + dy]?.[x + dx] ?? 0;
    return n === 3 || (n === 2 && cell) ? 1 : 0;
  }));
}`
	tab := open(t, webtest.Laptop, "")
	tab.Choose("Menu", "Code editor")
	for _, c := range []struct{ source, verdict string }{
		{fmt.Sprintf(program, "0"), "its own neighbor"},
		{"function step(old) { for (;;); }", "never ends"},
		{"function step(old) {\n  return old;\n  )\n}", "ine 3"},
		{"function step(old) { document.title = 'mine'; }", "document is not defined"},
		{fmt.Sprintf(program, "-cell"), "moved by your step"},
	} {
		tab.String(`document.getElementById("field").select()`)
		tab.Type(c.source)
		tab.Press("Ctrl+Enter")
		tab.Expect(c.verdict)
	}
	tab.Reload()
	tab.Await(`document.getElementById("field")?.value.includes("-cell")`)
}

// screens lists the way to each kind of screen and dialog, from a fragment.
var screens = []struct {
	name, fragment string
	labels         []string
}{
	{"first", "chapter=1", nil},
	{"name", "chapter=1&page=2", nil},
	{"question", "chapter=2", nil},
	{"wrong", "chapter=2", []string{"4"}},
	{"right", "chapter=3", []string{"It survives"}},
	{"counts", "chapter=4", []string{"Reveal"}},
	{"what-if", "chapter=4", []string{"What if?"}},
	{"predict", "chapter=6", nil},
	{"close-up", "chapter=11&page=2", nil},
	{"rule-card", "chapter=13", nil},
	{"circuit", "chapter=14&page=6", nil},
	{"listing", "chapter=15&page=11", nil},
	{"menu", "chapter=1", []string{"Menu"}},
	{"home", "chapter=1", []string{"Menu", "My work"}},
	{"learners", "chapter=1", []string{"Menu", "My work", "Take a name, or switch learner"}},
	{"field-guide", "play", []string{"Menu", "Field guide"}},
	{"challenges", "challenges", nil},
	{"challenge", "challenge=5", nil},
	{"compare", "compare", []string{"First difference"}},
	{"gallery", "gallery", []string{"Next kind"}},
	{"play", "play", []string{"Zoom in", "Step"}},
	{"play-menu", "play", []string{"Menu"}},
	{"rules", "play", []string{"Menu", "Rule"}},
	{"edges", "play", []string{"Menu", "Edge"}},
	{"prompt", "play", []string{"Type your name", "OK"}},
	{"link", "play", []string{"Menu", "Link to this drawing"}},
	{"soup", "play", []string{"Menu", "Random", "OK", "OK", "See all", "Step"}},
	{"creations", "play", []string{"Menu", "My creations"}},
	{"particles", "particles", nil},
	{"presets", "particles", []string{"Examples"}},
	{"editor", "editor", []string{"Check"}},
}

func TestAxeFindsNothingSeriousOnAnyScreen(t *testing.T) {
	axe, err := os.ReadFile(os.Getenv("LIFELESSON_AXE"))
	if err != nil {
		t.Skip("needs LIFELESSON_AXE")
	}
	const findings = `axe.run().then(({violations}) => violations.filter((v) => ["serious", "critical"].includes(v.impact))
		.map((v) => v.id + ": " + v.nodes.map((node) => node.target + " " + node.failureSummary).slice(0, 3)))`
	dark := webtest.Phone
	dark.Dark = true
	for _, device := range []webtest.Device{dark, webtest.Tablet, webtest.Projector} {
		t.Run(device.Name, func(t *testing.T) {
			tab := open(t, device, "")
			tab.String("void eval(" + fmt.Sprintf("%+q", axe) + ")")
			for _, s := range screens {
				tab.Await(`!document.querySelector("dialog [id^=dialog-action]")?.click() && !document.querySelector("dialog")`)
				webtest.Eval[bool](tab, fmt.Sprintf(`new Promise((done) => {
					addEventListener("hashchange", () => done(true), {once: true});
					history.replaceState(null, "", "#elsewhere");
					location.hash = %q;
				})`, s.fragment))
				tab.Settle()
				tab.Choose(s.labels...)
				tab.Await(`!document.querySelector("progress, [readonly][data-code]")`)
				for _, finding := range webtest.Eval[[]string](tab, findings) {
					t.Errorf("%s: %s", s.name, finding)
				}
				photograph(t, tab, "screen-"+device.Name+"-"+s.name)
			}
		})
	}
}
