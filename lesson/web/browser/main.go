//go:build js

// Command browser is the program in the web page. It gives the app the browser as its platform, and joins the front end
// to the page's script, which has defined the object "lifelesson".
package main

import (
	"encoding/json"
	"runtime/debug"
	"syscall/js"
	"time"

	"lifelesson/engine/parallel"
	"lifelesson/lesson/app"
	"lifelesson/lesson/handout"
	"lifelesson/lesson/web"
)

// script is the page's side.
var script = js.Global().Get("lifelesson")

// page is the program's side. The browser calls it only while no goroutine runs, so its calls never overlap.
type page struct {
	model     *web.Model
	scheduler *scheduler
	files     *files
	stale     bool // a frame has been asked for
}

func main() {
	debug.SetGCPercent(300) // a collection stops the page, and the heap is small
	var settings web.Settings
	var visit web.Visit
	decode(script.Call("settings"), &settings)
	decode(script.Call("visit"), &visit)

	p := &page{files: newFiles()}
	p.scheduler = &scheduler{called: p.paintSoon}
	parallel.Yield = p.scheduler.yield
	platform := app.Platform{
		Scheduler: p.scheduler,
		Files:     p.files,
		Clipboard: noClipboard{},
		Pictures:  handout.SaveBoard,
		Saved:     storage{},
		Picker:    p.pick,
		Scripts:   p.scheduler.runScript,
		Copy:      func(text string) { script.Call("copy", text) },
	}
	if settings.Class {
		platform.Line = newLine(visit.Address, p.scheduler)
	}
	var err error
	p.model, err = web.New(platform, settings, visit)
	if err != nil {
		panic(err) // the command that wrote the page has checked the lesson
	}
	script.Call("listen", js.FuncOf(p.onEvent), js.FuncOf(p.onDrop))
	p.paint()
	select {}
}

// decode panics on a fault, since the text is our own script's.
func decode[T any](text js.Value, target *T) {
	if err := json.Unmarshal([]byte(text.String()), target); err != nil {
		panic(err)
	}
}

// once returns a function for the browser to call one time.
func once(do func(args []js.Value)) js.Func {
	var f js.Func
	f = js.FuncOf(func(_ js.Value, args []js.Value) any {
		f.Release()
		do(args)
		return nil
	})
	return f
}

// onEvent paints at once after a press, since only then may a page open the keyboard of a tablet.
func (p *page) onEvent(_ js.Value, args []js.Value) any {
	var e web.Event
	decode(args[0], &e)
	p.scheduler.interrupt()
	taken := p.model.Handle(e)
	if e.Kind == web.Click || e.Kind == web.Up || e.Kind == web.Type || e.Kind == web.Key && !e.Repeat {
		p.scheduler.pressed = time.Now()
		p.paint()
	} else if e.Kind != web.Down || e.Pointer != web.Finger { // a finger does nothing until it moves or lifts
		p.paintSoon()
	}
	return taken
}

// paintSoon paints before the browser next does, once for however many changes there have been.
func (p *page) paintSoon() {
	if p.stale {
		return
	}
	p.stale = true
	js.Global().Call("requestAnimationFrame", once(func([]js.Value) {
		p.scheduler.interrupt()
		if p.stale {
			p.paint()
		}
	}))
}

func (p *page) paint() {
	p.stale = false
	frame := p.model.Frame()
	text, err := json.Marshal(frame)
	if err != nil {
		panic(err)
	}
	var data []any
	for _, picture := range frame.Pictures {
		stamps, colors := picture.Data()
		data = append(data, bytesFor(stamps), bytesFor(colors))
	}
	script.Call("paint", string(text), data)
}

func bytesFor(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
