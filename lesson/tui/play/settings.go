package play

import (
	"cmp"
	"context"
	"math/rand/v2"

	"golang.org/x/text/width"

	"lifelesson/engine"
	"lifelesson/lesson/sandbox"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/dialog"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// The dialogs that change the world.

func (m *Model) rebuild(to patterns.Placement) error {
	err := m.Rebuild(to)
	if err == nil && to.Rule == nil {
		m.fit()
	}
	return err
}

func (m *Model) askSize() {
	dialog.AskSize(m.app, cmp.Or(m.World().Space().Size, engine.Pt(50, 50)), func(size engine.Point) error {
		return m.rebuild(patterns.Placement{Size: &size})
	})
}

func (m *Model) askEdge() {
	var items []dialog.Item
	for _, edge := range []engine.Edge{engine.Dead, engine.Wrap, engine.Infinite} {
		items = append(items, dialog.Item{Key: dialog.Tick(edge == m.World().Space().Edge), Label: text.EdgeNames[edge], Do: func() {
			ui.Report(m.app, m.rebuild(patterns.Placement{Edge: &edge}))
		}})
	}
	m.app.Open(dialog.NewList(m.app, text.ChangeEdge, items))
}

func (m *Model) askRule() {
	use := func(notation string) error {
		rule, err := engine.ParseRule(width.Fold.String(notation))
		if err != nil {
			return err
		}
		return m.rebuild(patterns.Placement{Rule: &rule})
	}
	var items []dialog.Item
	now := m.World().Rule().String()
	for _, rule := range sandbox.NamedRules {
		label := phrase.Plain("%-20s%s").With(rule.Name, rule.Notation)
		items = append(items, dialog.Item{Key: dialog.Tick(rule.Notation == now), Label: label, Note: rule.About, Do: func() { ui.Report(m.app, use(rule.Notation)) }})
	}
	items = append(items, dialog.Item{Key: " ", Label: text.OtherRule, Note: text.RulePrompt, Do: func() { dialog.Ask(m.app, text.RulePrompt, now, use) }})
	m.app.Open(dialog.NewList(m.app, text.ChangeRule, items))
}

func (m *Model) askGeneration() {
	dialog.AskNumber(m.app, text.GoToPrompt, m.Generation()+100, m.Start(), engine.MaxCoordinate, m.GoTo)
}

// askRandom fills the selection if there is one, and else the board or, on the plane, the view.
func (m *Model) askRandom() {
	block := m.camera.seen
	if space := m.World().Space(); m.anchor != nil {
		block = m.selection()
	} else if space.Edge == engine.Dead {
		block = space.Rect().Inset(1)
	} else if space.Bounded() {
		block = space.Rect()
	}
	dialog.AskNumber(m.app, text.DensityPrompt, 30, 1, 100, func(percent int) {
		dialog.AskNumber(m.app, text.SeedPrompt, 1+rand.IntN(9999), 0, 1e15, func(seed int) { m.scatter(block, percent, seed) })
	})
}

func (m *Model) scatter(block engine.Rect, percent, seed int) {
	board := m.Frozen()
	ui.Await(m.app, func(ctx context.Context) (*engine.World, error) {
		w := board().World
		return w, sandbox.Scatter(ctx, w, block, percent, uint64(seed))
	}, func(w *engine.World) {
		m.Edit(func(*engine.World) *engine.World { return w })
		m.name = text.RandomName.With(percent, seed)
		m.About, m.anchor = patterns.Pattern{Name: m.name.EN}, nil
		m.app.Notify(m.name)
	})
}
