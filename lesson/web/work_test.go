//go:build !js

package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"

	"lifelesson/lesson/course"
	"lifelesson/lesson/web"
	"lifelesson/lesson/web/webtest"
)

// drawRow draws a row of cells in free play, from the middle of the board to the right.
func drawRow(tab *webtest.Tab, cells int) {
	const square = 18.0 / 16 // in rems, at the zoom for drawing
	rem := webtest.Eval[float64](tab, `parseFloat(document.documentElement.style.fontSize)`)
	from := tab.Find(webtest.Selected("#board-0-canvas")).Add(rem/4, rem/4)
	from.X = webtest.Eval[float64](tab, `document.getElementById("board-0-canvas").getBoundingClientRect().x`) + 5.5*square*rem
	tab.Drag(from, from.Add(float64(cells-1)*square*rem, 0))
}

// runFirst has a tab run a script before the page's own.
func runFirst(tab *webtest.Tab, script string) {
	webtest.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// download does something that downloads a file, and returns its path.
func download(t *testing.T, tab *webtest.Tab, name string, start func()) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	params := browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: filepath.Dir(path)}
	webtest.Call(tab, browser.SetDownloadBehavior, params)
	start()
	for range 3000 {
		if info, err := os.Stat(path); err == nil && info.Size() > 0 {
			return path
		}
		time.Sleep(20 * time.Millisecond)
	}
	t.Fatalf("%s never came. The page says:\n%s", name, tab.Text())
	return ""
}

func drop(tab *webtest.Tab, path string) {
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
		webtest.Call(tab, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 200, Y: 200, Data: data})
	}
}

func paste(tab *webtest.Tab, text string) {
	webtest.Eval[bool](tab, fmt.Sprintf(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %q);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
	}`, text))
}

func writeFile(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestADrawingSurvivesAReloadAndIsThereNextDay(t *testing.T) {
	address := webtest.WritePage(t, web.Settings{})
	chromium := webtest.StartChromium(t)
	tab := chromium.Open(address+"#play", webtest.Tablet)
	drawRow(tab, 7)
	tab.Reload() // with no pause for the autosave
	tab.Expect("Alive 17")

	tab.Go(address + "#chapter=6")
	tab.Tap(webtest.Square("E4"), webtest.Square("F5"))
	tab.Choose("日本語")
	tab.Reload()
	tab.Await(webtest.Square("F5") + `?.ariaLabel === "F5、セル"`)
	tab.Choose("English")
	tab.Close()

	tab = chromium.Open(address, webtest.Tablet)
	tab.Expect("Welcome back")
	tab.Choose("Menu", "My creations")
	tab.Expect("1 creation")
}

func TestTwoTabsLoseNothing(t *testing.T) {
	address := webtest.WritePage(t, web.Settings{})
	chromium := webtest.StartChromium(t)
	tabs := []*webtest.Tab{chromium.Open(address+"#play", webtest.Laptop), chromium.Open(address+"#play", webtest.Laptop)}
	for i, tab := range tabs {
		drawRow(tab, 4+i)
	}
	for i, tab := range tabs {
		tab.Reload()
		tab.Expect(fmt.Sprint("Alive ", 14+i))
	}
	for i, tab := range tabs { // each finishes a chapter, with no knowledge of the other's
		tab.Choose("Menu", []string{"Neighbors", "Birth"}[i])
		for chapter := tab.String(`document.querySelector(".chip").textContent`); strings.Contains(tab.Text(), chapter); {
			tab.Press("PageDown")
		}
	}
	for _, tab := range tabs {
		tab.Go("about:blank")
	}
	tab := chromium.Open(address, webtest.Laptop)
	tab.Press("F4")
	tab.Expect("2 creations")
	tab.Expect("2 of 15")
}

func TestWithStorageFullOrBlockedTheWorkGoesOnAndCanBeSavedAsACopy(t *testing.T) {
	for name, trouble := range map[string]struct{ script, words string }{
		"full": {`for (let size = 1 << 20, n = 0; size >= 1; )
			try { localStorage["filler" + n++] = "x".repeat(size) } catch { size >>= 1 }`,
			"is full"},
		"blocked": {`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("denied", "SecurityError") }})`,
			"does not let"},
	} {
		t.Run(name, func(t *testing.T) {
			address := webtest.WritePage(t, web.Settings{})
			tab := webtest.StartChromium(t).NewTab(webtest.Tablet)
			runFirst(tab, trouble.script)
			tab.Go(address + "#play")
			drawRow(tab, 5)
			tab.Expect("Alive 15")
			tab.Expect("NOT SAVED")
			tab.Expect(trouble.words)
			const asksFirst = `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`
			if !webtest.Eval[bool](tab, asksFirst) {
				t.Error("the tab would close with no warning")
			}
			saved := download(t, tab, "my-work.json", func() { tab.Choose("Menu", "My work", "Save a copy of my work", "OK") })
			tab.Await("!" + asksFirst)

			other := webtest.StartChromium(t).Open(address, webtest.Tablet)
			drop(other, saved)
			other.Expect("1 creation")
		})
	}
}

func TestFilesOpenByPickerDropAndPasteAndSaveAsDownloads(t *testing.T) {
	tab := open(t, webtest.Laptop, "")
	drop(tab, writeFile(t, "r.rle", "\ufeff#N Five\r\nx = 3, y = 3\r\nb2o$2o$bo!\r\n"))
	tab.Expect("Alive 5")

	tab.Pick(writeFile(t, "日本語 の名前.cells", "OOO\nO..\n"), func() { tab.Press("o") })
	tab.Expect("Alive 4")

	paste(tab, "x = 3, y = 1\n3o!")
	tab.Drag(tab.Find(webtest.Selected("#board-0")).Add(150, 150))
	tab.Expect("Alive 7")

	saved := download(t, tab, "mine.rle", func() {
		tab.Press("Escape", "s")
		tab.Type("mine")
		tab.Press("Enter")
	})
	if rle, _ := os.ReadFile(saved); !strings.Contains(string(rle), "3o$o") {
		t.Errorf("the download is %q", rle)
	}
	picture := download(t, tab, "board.png", func() { tab.Choose("Menu", "Save a picture", "OK") })
	if png, _ := os.ReadFile(picture); !strings.HasPrefix(string(png), "\x89PNG") {
		t.Errorf("the picture starts %.8q", png)
	}

	drop(tab, writeFile(t, "notes.rle", "x = 3, y = 3\nb2o$2?!"))
	tab.Expect("notes.rle")
	tab.Expect("Alive 7")
}

func TestALinkCarriesADrawingToAFriend(t *testing.T) {
	tab := open(t, webtest.Phone, "#play")
	drawRow(tab, 3)
	tab.Choose("Menu", "Link to this drawing")
	link := tab.String(`document.getElementById("link").value`)
	tab.Choose("Copy the link")
	tab.Expect("opied")

	friend := webtest.StartChromium(t).Open(link, webtest.Laptop)
	friend.Expect("Alive 13")
	friend.Expect("50x50 Wrap")
	page, _, _ := strings.Cut(link, "#")
	friend.Go(page + "#challenge=2")
	friend.Expect("Four at rest")
}

func TestMarkupInALessonANameOrALinkStaysText(t *testing.T) {
	const script = `</script><script>hit=1</script>`
	const image = `<img src=x onerror=hit=1>`
	lesson := writeFile(t, "mine.toml", fmt.Sprintf(
		"format = 2\ntitle = %[1]q\n[[page]]\nkind = 'choose'\nboard.cells = 'OOO'\nsay = '<!-- %[2]s'\nask = %[1]q\n"+
			"choice = [{label = %[2]q, right = true, reply = %[1]q}, {label = 'b', reply = 'c'}]\n", script, image))
	bundle, err := course.NewBundle(lesson)
	if err != nil {
		t.Fatal(err)
	}
	address := webtest.WritePage(t, web.Settings{Lesson: bundle})
	chromium := webtest.StartChromium(t)
	tab := chromium.Open(address, webtest.Laptop)
	scripts := tab.String("document.scripts.length")
	tab.Expect("<!-- " + image)
	tab.Choose(image)
	tab.Expect(script)

	tab.Choose("Menu", "My work", "Take a name, or switch learner", "I am new here")
	tab.Type(image)
	tab.Press("Enter")
	tab.Expect("Hello, " + image)

	drop(tab, writeFile(t, "a.rle", "#N "+script+"\nx = 3, y = 1\n3o!"))
	tab.Expect("Alive 3")
	tab.Choose("Menu", "Link to this drawing")
	link := tab.String(`document.getElementById("link").value`)
	tab = chromium.Open(link, webtest.Laptop)
	tab.Expect(script)
	tab.Go(address + "#chapter=" + script)
	tab.Expect("link")

	if found := tab.String(`[typeof hit, document.images.length, document.scripts.length]`); found != "undefined,0,"+scripts {
		t.Errorf("hit, the images and the scripts are %s", found)
	}
}
