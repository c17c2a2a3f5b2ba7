//go:build js

package main

import (
	"bytes"
	"errors"
	"io"
	"path"
	"syscall/js"
	"testing/fstest"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// largestFile is the limit on a file that is opened, in bytes. A page has far less memory than a program.
const largestFile = 100_000_000

// files is a files.FS that holds the file which the user last gave the page. What is written to it is downloaded.
type files struct{ fstest.MapFS }

func newFiles() *files { return &files{fstest.MapFS{}} }

func (*files) Abs(name string) (string, error) { return name, nil }

func (*files) Replace(name string, write func(io.Writer) error) error {
	var data bytes.Buffer
	if err := write(&data); err != nil {
		return phrase.About(phrase.Plain(name), err)
	}
	script.Call("download", path.Base(name), bytesFor(data.Bytes()))
	return nil
}

// pick is the app's Picker.
func (p *page) pick(chosen func(path string)) {
	script.Call("pick", once(func(args []js.Value) { p.take(args[0], chosen) }))
}

func (p *page) onDrop(_ js.Value, args []js.Value) any {
	p.take(args[0], p.model.App.OpenFile)
	return nil
}

// take reads a browser's File, and then uses it.
func (p *page) take(file js.Value, use func(path string)) {
	name := path.Base(file.Get("name").String())
	if file.Get("size").Float() > largestFile {
		p.model.App.Notify(text.TooLargeForPage.With(name, largestFile/1_000_000))
		p.paintSoon()
		return
	}
	p.scheduler.Go(func() func() {
		read := p.scheduler.await(func(done js.Func) { script.Call("read", file, done) })[0]
		if read.IsNull() {
			return func() { p.model.App.Notify(text.NotReadByPage.With(name)) }
		}
		data := make([]byte, read.Length())
		js.CopyBytesToGo(data, read)
		return func() {
			p.files.MapFS = fstest.MapFS{name: {Data: data}}
			use(name)
		}
	})
}

// noClipboard makes the app ask for a paste. A page may read the clipboard only when the user pastes.
type noClipboard struct{}

func (noClipboard) Read() (string, error) { return "", errors.ErrUnsupported }
