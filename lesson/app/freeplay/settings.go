package freeplay

import (
	"cmp"

	"lifelesson/engine"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// defaultSize is offered for a board that has no size yet.
var defaultSize = engine.Pt(50, 50)

// rebuild moves the cells to a world with another size, edge or rule. They keep their place if they can, except that
// places on the plane mean nothing on a board.
func (f *Screen) rebuild(to patterns.Placement) error {
	wantsBoard := to.Size != nil || to.Edge != nil && *to.Edge != engine.Infinite
	if wantsBoard && engine.Distance(f.world().Bounds().Size()) > engine.MaxSide {
		return text.TooLargeForEdge.With(phrase.Number(engine.MaxSide)).Err()
	}
	inPlace := to
	inPlace.At = new(f.world().Bounds().Min)
	w, err := inPlace.Apply(f.world())
	if err != nil || !f.world().Space().HasSize() && w.Space().HasSize() {
		w, err = to.Apply(f.world())
	}
	if err != nil {
		return err
	}
	f.player.Rebuild(w)
	if to.Rule == nil {
		f.fit()
	}
	return nil
}

func (f *Screen) askSize() {
	dialog.AskSize(f.host, cmp.Or(f.world().Space().Size, defaultSize), func(size engine.Point) error {
		return f.rebuild(patterns.Placement{Size: &size})
	})
}

func (f *Screen) askEdge() {
	var items []dialog.Item
	// Bounded is last, so that the keys of earlier versions still choose the same edges.
	for _, edge := range []engine.Edge{engine.Dead, engine.Wrap, engine.Infinite, engine.Bounded} {
		items = append(items, dialog.Item{
			Check: scene.CheckIf(edge == f.world().Space().Edge),
			Label: text.EdgeNames[edge],
			Note:  text.EdgeNotes[edge],
			Do:    func() { screen.Report(f.host, f.rebuild(patterns.Placement{Edge: &edge})) },
		})
	}
	dialog.OpenList(f.host, text.ChangeEdge.Capitalized(), items)
}

func (f *Screen) askGeneration() {
	offered := phrase.Number(min(f.player.Generation()+100, engine.MaxGeneration))
	dialog.Ask(f.host, text.GoToPrompt, offered.String(), func(answer string) error {
		generation, err := text.LargeNumberIn(answer, f.player.Start(), engine.MaxGeneration)
		if err == nil {
			f.player.GoTo(generation)
		}
		return err
	})
}
