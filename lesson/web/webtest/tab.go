package webtest

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// patience is how long a test waits for anything. It is long, for a busy machine.
const patience = time.Minute

// Tab is one tab of Chromium, and what a user can do in it.
type Tab struct {
	Device
	Close func()

	t   testing.TB
	ctx context.Context

	lock             sync.Mutex
	requests, faults []string
}

func (tab *Tab) note(list *[]string, item string) {
	tab.lock.Lock()
	defer tab.lock.Unlock()
	*list = append(*list, item)
}

// Requests returns every address that the tab has asked for.
func (tab *Tab) Requests() []string {
	tab.lock.Lock()
	defer tab.lock.Unlock()
	return slices.Clone(tab.requests)
}

func (tab *Tab) checkFaults() {
	tab.lock.Lock()
	defer tab.lock.Unlock()
	if len(tab.faults) > 0 {
		tab.t.Errorf("the page reported:\n%s", strings.Join(tab.faults, "\n"))
	}
}

// Run does one of chromedp's actions.
func Run[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		tab.t.Fatal(err)
	}
	return result
}

// Call sends one command of the DevTools protocol.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	return Run(tab, func(ctx context.Context, _ *chromedp.Target) (R, error) { return chromedp.Call(ctx, command, params) })
}

// Eval returns the value of some JavaScript, which may be a promise.
func Eval[T any](tab *Tab, script string) T {
	tab.t.Helper()
	return Run(tab, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// Await waits until some JavaScript is true.
func (tab *Tab) Await(condition string) {
	tab.t.Helper()
	for start := time.Now(); !Eval[bool](tab, "Boolean("+condition+")"); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > patience {
			tab.t.Fatalf("never true: %s\nThe page says:\n%s", condition, tab.Text())
		}
	}
}

// Go loads an address, and waits for the program's first page.
func (tab *Tab) Go(address string) {
	tab.t.Helper()
	Run(tab, chromedp.Navigate(address))
	tab.Await(Selected("main"))
}

// Reload loads the page again, as the browser's button does.
func (tab *Tab) Reload() {
	tab.t.Helper()
	Run(tab, chromedp.Reload())
	tab.Await(Selected("main"))
}

// Settle waits until what has been done is painted.
func (tab *Tab) Settle() {
	tab.t.Helper()
	Eval[float64](tab, `new Promise(requestAnimationFrame)`)
}

// Text returns all the words on the page.
func (tab *Tab) Text() string {
	tab.t.Helper()
	return Eval[string](tab, `document.body.innerText`)
}

// Expect waits for some words.
func (tab *Tab) Expect(words string) {
	tab.t.Helper()
	tab.Await(fmt.Sprintf(`document.body.innerText.includes(%q)`, words))
}

// keyCodes holds the keys that do nothing of their own in Chromium without one.
var keyCodes = map[string]int64{"Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "Backspace": 8, "ArrowLeft": 37, "ArrowRight": 39}

// Press presses keys, by their names in a KeyboardEvent. A name can start with "Ctrl+" or "Shift+".
func (tab *Tab) Press(keys ...string) {
	tab.t.Helper()
	for _, key := range keys {
		var event input.DispatchKeyEventParams
		for prefix, modifier := range map[string]chromedp.Modifier{"Ctrl+": chromedp.ModifierCtrl, "Shift+": chromedp.ModifierShift} {
			if rest, held := strings.CutPrefix(key, prefix); held {
				key = rest
				event.Modifiers = int64(modifier)
			}
		}
		if typed := strings.Replace(key, "Enter", "\r", 1); len(typed) == 1 && event.Modifiers == 0 {
			event.Text = typed
		}
		event.Key = key
		event.WindowsVirtualKeyCode = keyCodes[key]
		for _, event.Type = range []input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp} {
			Call(tab, input.DispatchKeyEvent, event)
		}
	}
}

// Type puts text in the field that has the keyboard, as a tablet's keyboard does.
func (tab *Tab) Type(text string) {
	tab.t.Helper()
	Call(tab, input.InsertText, input.InsertTextParams{Text: text})
	tab.Settle()
}

// Photograph saves a PNG of the window.
func (tab *Tab) Photograph(path string) {
	tab.t.Helper()
	png := Run(tab, chromedp.CaptureScreenshot())
	if err := os.WriteFile(path, png, 0o644); err != nil {
		tab.t.Fatal(err)
	}
}
