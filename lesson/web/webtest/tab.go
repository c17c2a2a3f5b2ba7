//go:build !js

package webtest

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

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

// String returns the value of some JavaScript, as a string.
func (tab *Tab) String(script string) string {
	tab.t.Helper()
	return Eval[string](tab, "String("+script+")")
}

// Await waits until some JavaScript is true.
func (tab *Tab) Await(condition string) {
	tab.t.Helper()
	await(tab.t, tab, condition)
}

// Go loads an address and, unless that is blank, waits for the program's first page.
func (tab *Tab) Go(address string) {
	tab.t.Helper()
	Call(tab, page.Navigate, page.NavigateParams{URL: address})
	if address != "about:blank" {
		tab.Await(Selected("main"))
		tab.Settle()
	}
}

// Reload loads the page again, as the browser's button does.
func (tab *Tab) Reload() {
	tab.t.Helper()
	Run(tab, chromedp.Reload())
	tab.Await(Selected("main"))
}

// Pick gives a file to the picker that some press opens.
func (tab *Tab) Pick(path string, press func()) {
	tab.t.Helper()
	Call(tab, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	opened := chromedp.Events(ctx, page.FileChooserOpened)
	press()
	for event, err := range opened {
		if err != nil {
			tab.t.Fatal(err)
		}
		Call(tab, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: event.BackendNodeID})
		return
	}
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
	tab.Await(says(words))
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

// Photograph returns a PNG of the window.
func (tab *Tab) Photograph() []byte {
	tab.t.Helper()
	return Run(tab, chromedp.CaptureScreenshot())
}
