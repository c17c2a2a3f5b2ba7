package freeplay

import (
	"cmp"
	"context"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/format"
	"lifelesson/patterns/phrase"
)

func (f *Screen) askOpen() {
	fsys := f.host.Files()
	dialog.ChooseFile(f.host, func(path string) {
		read := func(o format.Options) (patterns.Pattern, error) { return o.OpenFile(fsys, path) }
		f.readPattern(read, format.Options{}, f.Open)
	})
}

// readPattern reads a pattern as a job, and uses it. If its grid is in doubt, the learner picks a way to read it.
func (f *Screen) readPattern(read func(format.Options) (patterns.Pattern, error), o format.Options, use func(patterns.Pattern)) {
	f.host.Wait(func(context.Context) func() {
		o.Vast = true
		pattern, err := read(o)
		if err != nil {
			again := func(answer format.Options) { f.readPattern(read, answer, use) }
			return func() { dialog.AskOrReport(f.host, err, again) }
		}
		return func() { use(pattern) }
	})
}

func (f *Screen) askSave() { f.chooseBoard(text.SaveWhich, f.askWhereToSave) }

// ChooseDrawing gives use a copy of the board that the learner means, with its name.
func (f *Screen) ChooseDrawing(question phrase.Phrase, use func(patterns.Pattern)) {
	name := f.label().title.In(f.host.Language())
	f.chooseBoard(question, func(board *engine.Checkpoint[*engine.World]) {
		use(patterns.Pattern{Name: name, World: board.World()})
	})
}

// chooseBoard uses the board as it is. If that has run on from a design, it first asks which is meant.
func (f *Screen) chooseBoard(question phrase.Phrase, use func(*engine.Checkpoint[*engine.World])) {
	now := f.player.Frozen()[0]
	var items []dialog.Item
	for _, design := range f.player.Designs() {
		if drawn := design.World; drawn.Generation() != now.Generation() {
			label := text.AsDrawn.With(phrase.Number(drawn.Generation()))
			items = append(items, dialog.Item{Label: label, Do: func() { use(drawn) }})
		}
	}
	if len(items) == 0 {
		use(now)
		return
	}
	label := text.AsItIsNow.With(phrase.Number(now.Generation()))
	dialog.OpenList(f.host, question, append(items, dialog.Item{Label: label, Do: func() { use(now) }}))
}

func (f *Screen) askWhereToSave(board *engine.Checkpoint[*engine.World]) {
	pattern := f.label().about
	fsys := f.host.Files()
	offered := "board" + format.RLE.Extension()
	if !f.world().Space().HasSize() { // only the plane has a choice, and a copy of a board may take long
		offered = "board" + format.Tightest(board.World()).Extension()
	}
	dialog.SaveFile(f.host, offered, func(_ context.Context, path string) (phrase.Phrase, error) {
		pattern.World = board.World()
		return format.Save(fsys, path, pattern)
	})
}

// Paste takes the text of a pattern: as a stamp if it suits this world, and else as a board of its own. It follows a link.
func (f *Screen) Paste(pasted string) {
	followed := f.host.FollowPasted(pasted)
	if followed {
		return
	}
	read := func(o format.Options) (patterns.Pattern, error) { return o.Read(strings.NewReader(pasted)) }
	f.readPattern(read, format.Options{}, func(pattern patterns.Pattern) {
		if f.suits(pattern.World) {
			f.hold(patterns.Shape(pattern.World), engine.Rect{})
		} else {
			f.Open(pattern)
		}
	})
}

// suits reports whether some cells can be held, bring no board or rule of their own, and fit this board or, on the plane,
// the view.
func (f *Screen) suits(w *engine.World) bool {
	room := cmp.Or(f.world().Space().Size, f.viewport().region.Size())
	size := w.Bounds().Size()
	return !w.Large() && !w.Space().HasSize() && w.Rule() == f.world().Rule() && size.X <= room.X && size.Y <= room.Y
}

// readClipboard pastes from the system's clipboard or, where that gives nothing, opens a field to paste into.
func (f *Screen) readClipboard() {
	clipboard := f.host.Clipboard()
	f.host.Wait(func(context.Context) func() {
		pasted, err := clipboard.Read()
		if err != nil || pasted == "" {
			return func() { dialog.AskPaste(f.host, f.Paste) }
		}
		return func() { f.Paste(pasted) }
	})
}
