package play

import (
	"cmp"
	"context"
	"strings"

	"github.com/atotto/clipboard"

	"lifelesson/engine"
	"lifelesson/lesson/tui/dialog"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
	"lifelesson/patterns/format"
)

func (m *Model) askOpen() {
	dialog.OpenFile(m.app, func(path string) {
		ui.Await(m.app, func(context.Context) (patterns.Pattern, error) { return format.OpenFile(files.Disk{}, path, "") }, m.Show)
	})
}

func (m *Model) askSave() {
	board := m.Frozen()
	dialog.SaveFile(m.app, "board.rle", func(_ context.Context, path string) (ui.Phrase, error) {
		return format.Save(files.Disk{}, path, board())
	})
}

// Paste takes the text of a pattern: into the hand if it suits this world, and else as a board of its own.
func (m *Model) Paste(pasted string) {
	read := func(context.Context) (patterns.Pattern, error) { return format.Read(strings.NewReader(pasted), "") }
	ui.Await(m.app, read, func(p patterns.Pattern) {
		room := engine.Rect{Max: cmp.Or(m.World().Space().Size, m.camera.seen.Size())}
		if p.World.Space().Bounded() || p.World.Rule() != m.World().Rule() || !(engine.Rect{Max: p.World.Bounds().Size()}).In(room) {
			m.Show(p)
		} else {
			m.hold(patterns.Shape(p.World), engine.Rect{})
		}
	})
}

// readClipboard pastes from the system's clipboard or, where there is none to ask, opens a field to paste into.
func (m *Model) readClipboard() {
	m.app.Work(func(context.Context) func() {
		pasted, err := clipboard.ReadAll()
		return func() {
			if err != nil || pasted == "" {
				dialog.AskPaste(m.app, m.Paste)
			} else {
				m.Paste(pasted)
			}
		}
	})
}
