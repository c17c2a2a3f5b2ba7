//go:build !js

// Package webtest drives the real page in real browsers, for tests. Each test skips without its browser.
package webtest

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"lifelesson/lesson/text"
	"lifelesson/lesson/web"
	"lifelesson/lesson/web/page"
)

// Device is what a tab pretends to be.
type Device struct {
	Name          string
	Width, Height int
	Ratio         float64
	Touch, Dark   bool
	Japanese      bool
	Calm          bool // it asks for reduced motion
}

// The devices that the page is made for.
var (
	Phone     = Device{Name: "phone", Width: 390, Height: 844, Ratio: 2, Touch: true}
	Tablet    = Device{Name: "tablet", Width: 1180, Height: 820, Ratio: 1, Touch: true}
	Projector = Device{Name: "projector", Width: 1920, Height: 1080, Ratio: 1}
	Laptop    = Device{Name: "laptop", Width: 1366, Height: 650, Ratio: 1}
)

// Program builds the page's program from this module, once.
var Program = sync.OnceValues(func() (page.Program, error) {
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return page.Program{}, err
	}
	return page.Load(context.Background(), os.DirFS(filepath.Dir(strings.TrimSpace(string(module)))), func(int, int) {})
})

// WritePage writes a page, and returns its address.
func WritePage(t testing.TB, settings web.Settings) string {
	t.Helper()
	program, err := Program()
	if err != nil {
		t.Fatal(err)
	}
	file, err := os.Create(filepath.Join(t.TempDir(), "lesson.html"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := (page.Page{Program: program, Settings: settings, Title: text.PageTitle}).Write(file); err != nil {
		t.Fatal(err)
	}
	return "file://" + filepath.ToSlash(file.Name())
}

// Chromium is one run of the browser, with a profile of its own.
type Chromium struct {
	t   testing.TB
	ctx context.Context
}

// StartChromium starts the browser, until the test ends.
func StartChromium(t testing.TB) *Chromium {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("needs chromium")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-gpu", true),
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, cancel := chromedp.NewContext(allocator)
	t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return &Chromium{t: t, ctx: ctx}
}

// Open opens an address in a new tab, and waits for the first page.
func (c *Chromium) Open(address string, device Device) *Tab {
	c.t.Helper()
	tab := c.NewTab(device)
	tab.Go(address)
	return tab
}

// NewTab opens an empty tab. An exception in it, or anything on its console, fails the test.
func (c *Chromium) NewTab(device Device) *Tab {
	c.t.Helper()
	ctx, cancel := chromedp.NewContext(c.ctx)
	tab := &Tab{t: c.t, ctx: ctx, Device: device, Close: cancel}
	c.t.Cleanup(cancel)
	err := chromedp.Listen(ctx, func(event any) {
		switch event := event.(type) {
		case *network.EventRequestWillBeSent:
			tab.note(&tab.requests, event.Request.URL)
		case *runtime.EventExceptionThrown:
			tab.note(&tab.faults, event.ExceptionDetails.Exception.Description)
		case *runtime.EventConsoleAPICalled:
			for _, argument := range event.Args {
				tab.note(&tab.faults, string(argument.Value))
			}
		}
	})
	if err != nil {
		c.t.Fatal(err)
	}
	c.t.Cleanup(tab.checkFaults)
	tab.Become(device)
	return tab
}

// Become makes the tab another device.
func (tab *Tab) Become(d Device) {
	tab.t.Helper()
	tab.Device = d
	scheme := map[bool]string{false: "light", true: "dark"}[d.Dark]
	motion := map[bool]string{false: "no-preference", true: "reduce"}[d.Calm]
	language := map[bool]string{false: "en-US", true: "ja-JP"}[d.Japanese]
	Call(tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(d.Width), Height: int64(d.Height), DeviceScaleFactor: d.Ratio, Mobile: d.Touch,
	})
	Call(tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: d.Touch, MaxTouchPoints: 5})
	Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: motion},
	}})
	Call(tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Chromium", AcceptLanguage: language})
	// Then every tab is painted, and not only the one in front.
	Call(tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
}
