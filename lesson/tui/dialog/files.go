package dialog

import (
	"cmp"
	"context"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns/phrase"
)

// files picks a path: by typing it, or from the list of a folder.
type files struct {
	app     ui.App
	title   ui.Phrase
	folder  string
	entries []os.DirEntry
	offered string // the name to save under if none is typed
	name    *Field
	list    Column
	listed  bool // Enter takes the list's selection, and not the typed name
	accept  func(path string)
}

// OpenFile asks for a file to read.
func OpenFile(app ui.App, open func(path string)) {
	d := &files{app: app, title: text.OpenTitle, name: NewField(""), accept: open}
	d.enter(".")
}

// SaveFile asks for a file to write, and before replacing one. A name with no extension gets that of the offered name.
// write runs as a job, and may return a remark to add when it is done.
func SaveFile(app ui.App, offered string, write func(ctx context.Context, path string) (remark ui.Phrase, err error)) {
	save := func(path string) {
		ui.Await(app, func(ctx context.Context) (ui.Phrase, error) { return write(ctx, path) }, func(remark ui.Phrase) {
			app.Notify(phrase.Sentences(text.SavedAs.With(filepath.Base(path)), remark))
		})
	}
	d := &files{app: app, title: text.SaveTitle, offered: offered, name: NewField("")}
	d.accept = func(path string) {
		if filepath.Ext(path) == "" {
			path += filepath.Ext(offered)
		}
		if _, err := os.Lstat(path); err != nil {
			save(path)
			return
		}
		app.Open(NewList(app, text.ReplaceTitle.With(filepath.Base(path)), []Item{
			{Label: text.KeepFile, Do: func() { app.Open(d) }},
			{Label: text.ReplaceFile, Do: func() { save(path) }},
		}))
	}
	d.enter(".")
}

func (d *files) enter(folder string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		d.app.Notify(phrase.Of(phrase.About(phrase.Plain(folder), err)))
	} else {
		d.folder, _ = filepath.Abs(folder) // if that fails, "" is the working folder too
		d.entries, d.name = entries, NewField("")
	}
	d.refill()
	d.app.Open(d)
}

// refill lists the entries whose names hold what has been typed.
func (d *files) refill() {
	typed := strings.ToLower(d.name.Value())
	d.list = Column{}
	add := func(name, suffix string) {
		if strings.Contains(strings.ToLower(name), typed) {
			d.list.Items = append(d.list.Items, Item{Label: phrase.Plain(name + suffix), Do: func() { d.take(name) }})
		}
	}
	add("..", "/")
	for _, entry := range d.entries {
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			add(entry.Name(), "/")
		default:
			add(entry.Name(), "")
		}
	}
	exact := slices.ContainsFunc(d.entries, func(e os.DirEntry) bool { return e.Name() == d.name.Value() })
	d.listed = d.offered == "" && len(d.list.Items) > 0 && !exact
}

func (d *files) take(name string) {
	path := strings.Trim(name, `"' `) // a file dragged onto a terminal comes quoted
	if !filepath.IsAbs(path) {
		path = filepath.Join(d.folder, path)
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		d.enter(path)
		return
	}
	d.app.Close()
	d.accept(path)
}

func (d *files) choose() {
	if d.listed {
		d.list.Items[d.list.Selected].Do()
	} else {
		d.take(cmp.Or(d.name.Value(), d.offered))
	}
}

func (d *files) Draw(f *ui.Frame) {
	room := box(f, d.title, image.Pt(60, 16), d.app.Close)
	folder := []rune(d.folder)
	f.Text(room.Min, room.Max.X, string(folder[max(0, len(folder)-room.Dx()):]), ui.Dim)
	d.name.Draw(f, ui.Span(room.Min.Add(image.Pt(0, 1)), room.Max.X), cmp.Or(phrase.Plain(d.offered), text.NameHint))
	room.Min.Y += 3
	d.list.Draw(f, room, d.listed, func(kind ui.MouseKind) {
		if kind == ui.Click {
			d.listed = true
			d.choose()
		}
	})
}

func (d *files) Actions() []ui.Action {
	return []ui.Action{
		ui.Do(ui.Enter, text.OK, d.choose),
		{Key: ui.UpDown, Label: text.Move, Do: func(p ui.Press) {
			if d.listed {
				d.list.Move(p.Direction().Y)
			}
			d.listed = len(d.list.Items) > 0
		}},
	}
}

func (d *files) Type(key tea.KeyMsg) {
	d.name.Type(key)
	d.refill()
}
