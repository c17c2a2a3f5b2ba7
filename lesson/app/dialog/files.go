package dialog

import (
	"cmp"
	"context"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// fileChooser asks for a path: by its name, or from the entries of a folder.
type fileChooser struct {
	host    screen.Host
	title   phrase.Phrase
	offered string // the name to save under if none is typed; empty when opening
	accept  func(path string)

	folder  string
	entries []fs.DirEntry
	typed   string
	list    *Column // the entries whose names hold what is typed
	inList  bool    // Confirm takes the list's selection, and not the typed name
}

// OpenFile asks for a file, and reads it as a job.
func OpenFile[T any](host screen.Host, read func(fsys fs.FS, path string) (T, error), use func(T)) {
	fsys := host.Files()
	ChooseFile(host, func(path string) {
		screen.Await(host, func(context.Context) (T, error) { return read(fsys, path) }, use)
	})
}

// ChooseFile asks for a file to open, and leaves the reading to accept.
func ChooseFile(host screen.Host, accept func(path string)) {
	if pick := host.Picker(); pick != nil {
		pick(accept)
		return
	}
	chooser := &fileChooser{host: host, title: text.OpenTitle, accept: accept}
	chooser.enter(".")
}

// Writer saves a file, as a job. It may return a remark to show when it is done.
type Writer func(ctx context.Context, path string) (remark phrase.Phrase, err error)

// SaveFile asks for a file to write, and asks again before replacing one.
// A name with no extension gets that of the offered name.
func SaveFile(host screen.Host, offered string, write Writer) {
	if host.Picker() != nil {
		askDownload(host, offered, write)
		return
	}
	chooser := &fileChooser{host: host, title: text.SaveTitle, offered: offered}
	chooser.accept = func(path string) {
		path = withExtension(path, offered)
		if _, err := fs.Stat(host.Files(), path); err != nil {
			save(host, path, write)
			return
		}
		OpenList(host, text.ReplaceTitle.With(filepath.Base(path)), []Item{
			{Label: text.KeepFile, Do: func() { host.Open(chooser) }},
			{Label: text.ReplaceFile, Do: func() { save(host, path, write) }},
		})
	}
	chooser.enter(".")
}

// askDownload asks only for a name. The system chooses the folder, and replaces nothing.
func askDownload(host screen.Host, offered string, write Writer) {
	Ask(host, text.NameTheFile, offered, func(typed string) error {
		name := strings.Trim(folderMarks.Replace(phrase.Clean(typed)), " .")
		save(host, withExtension(cmp.Or(name, offered), offered), write)
		return nil
	})
}

var folderMarks = strings.NewReplacer("/", "-", `\`, "-")

func withExtension(path, offered string) string {
	if filepath.Ext(path) == "" {
		return path + filepath.Ext(offered)
	}
	return path
}

func save(host screen.Host, path string, write Writer) {
	job := func(ctx context.Context) (phrase.Phrase, error) { return write(ctx, path) }
	screen.Await(host, job, func(remark phrase.Phrase) {
		host.Notify(phrase.Sentences(text.SavedAs.With(filepath.Base(path)), remark))
	})
}

// enter lists a folder. If it cannot, the chooser stays where it was.
func (c *fileChooser) enter(folder string) {
	entries, err := fs.ReadDir(c.host.Files(), folder)
	if err != nil {
		screen.Report(c.host, phrase.About(phrase.Plain(folder), err))
	} else {
		c.folder, _ = c.host.Files().Abs(folder) // if that fails, "" is the working folder too
		c.entries = entries
		c.typed = ""
	}
	c.filter()
	c.host.Open(c)
}

func (c *fileChooser) filter() {
	var items []Item
	add := func(name, suffix string) {
		if strings.Contains(strings.ToLower(name), strings.ToLower(c.typed)) {
			items = append(items, Item{Label: phrase.Plain(name + suffix), Do: func() { c.take(name) }})
		}
	}
	add("..", "/")
	for _, entry := range c.entries {
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			add(entry.Name(), "/")
		default:
			add(entry.Name(), "")
		}
	}
	c.list = NewColumn(items)
	exact := slices.ContainsFunc(c.entries, func(e fs.DirEntry) bool { return e.Name() == c.typed })
	c.inList = c.offered == "" && len(items) > 0 && !exact
}

// take enters a folder, or accepts a file.
func (c *fileChooser) take(name string) {
	path := name
	if !filepath.IsAbs(path) {
		path = filepath.Join(c.folder, path)
	}
	if info, err := fs.Stat(c.host.Files(), path); err == nil && info.IsDir() {
		c.enter(path)
		return
	}
	c.host.Close()
	c.accept(path)
}

func (c *fileChooser) Show(view *scene.View) {
	chooser := &scene.FileChooser{Folder: c.folder, Name: c.TextField(), Entries: c.list.Scene(c.inList)}
	view.Dialog = &scene.Dialog{Title: c.title, Files: chooser}
}

func (c *fileChooser) Actions() []screen.Action {
	return []screen.Action{
		screen.Do(action.Confirm, text.OK, c.confirm),
		{ID: action.MoveRow, Label: text.Move, Do: c.move},
	}
}

func (c *fileChooser) confirm() {
	if c.inList {
		c.list.Choose()
	} else {
		c.take(cmp.Or(unquotePath(c.host.Files(), c.typed), c.offered))
	}
}

func (c *fileChooser) move(r action.Request) {
	if c.inList {
		c.list.Move(r.Direction.Y)
	}
	c.inList = c.list.Len() > 0
}

func (c *fileChooser) Point(p action.Pointer) {
	closeIfOutside(c.host, p)
	chosen := c.list.Point(p)
	if chosen {
		c.list.Choose()
	}
}

func (c *fileChooser) TextField() scene.TextField {
	return scene.TextField{Value: c.typed, Placeholder: cmp.Or(phrase.Plain(c.offered), text.NameHint)}
}

func (c *fileChooser) SetText(typed string) {
	c.typed = typed
	c.filter()
}
