package play

import (
	"context"
	"path/filepath"
	"strings"

	"github.com/atotto/clipboard"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/dialog"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

func (m *Model) askOpen() {
	dialog.OpenFile(m.app, func(path string) {
		m.read(func() (patterns.Pattern, error) { return patterns.OpenFile(path, "") }, m.Show)
	})
}

// read gets a pattern without holding up the keys. If that fails, the open board stays.
func (m *Model) read(get func() (patterns.Pattern, error), use func(patterns.Pattern)) {
	m.app.Work(func(context.Context) func() {
		pattern, err := get()
		return func() {
			if ui.Report(m.app, err); err == nil {
				use(pattern)
			}
		}
	})
}

func (m *Model) askSave() {
	board := m.Frozen()
	dialog.SaveFile(m.app, m.fileName, func(path string) {
		m.app.Work(func(context.Context) func() {
			lost, err := patterns.Save(path, board())
			return func() {
				if ui.Report(m.app, err); err == nil {
					m.fileName = filepath.Base(path)
					m.app.Notify(phrase.Sentences(text.SavedAs.With(m.fileName), lost))
				}
			}
		})
	})
}

// Paste takes the text of a pattern: into the hand if it suits this world, and else as a board of its own.
func (m *Model) Paste(pasted string) {
	m.read(func() (patterns.Pattern, error) { return patterns.Read(strings.NewReader(pasted), "") }, func(p patterns.Pattern) {
		size := engine.Rect{Max: p.World.Bounds().Size()}
		if p.World.Space().Bounded() || p.World.Rule() != m.World().Rule() || !size.In(engine.Rect{Max: m.camera.seen.Size()}) && !size.In(engine.Rect{Max: m.World().Space().Size}) {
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
