package particles

import (
	"context"
	"math/rand/v2"
	"slices"

	"lifelesson/engine/particle"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/swarm"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/dialog"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns/phrase"
)

// Actions lists what can be done now.
func (m *Model) Actions() (actions []ui.Action) {
	toggleAdjusting := func() { m.adjusting = !m.adjusting }
	if m.adjusting {
		actions = []ui.Action{
			{Key: ui.Arrows, Label: text.AdjustForce, Do: func(p ui.Press) {
				m.nudge(forceStep*float64(p.Direction().X) - 0.01*float64(p.Direction().Y))
			}},
			ui.Do(ui.Escape, text.Done, toggleAdjusting),
			ui.Do(ui.Enter, text.Done, toggleAdjusting).Quietly(),
		}
	} else if len(m.followed) > 0 {
		actions = []ui.Action{ui.Do(ui.Escape, text.Unfollow, func() { m.followed = nil })}
	}
	return slices.Concat(actions, ui.RunActions(m.app, &m.Transport), []ui.Action{
		ui.Do(ui.Enter, text.ChangeForce, toggleAdjusting),
		ui.Do(ui.Pattern, text.Presets, m.askPreset),
		ui.Do(ui.Random, text.RandomFill, m.askRandom),
		ui.Do(ui.Next, text.OneFrame, m.Step),
		ui.Do(ui.Back, text.Back, m.Back),
		{Key: ui.Arrows, Label: text.Move, Do: func(p ui.Press) { m.entry = m.entry.Add(p.Direction()); m.Sync() }},
		ui.Do(ui.Select, text.Follow, m.followAnother),
		ui.Do(ui.Size, text.ChangeCounts, m.askCounts),
		ui.Do(ui.Edge, text.ChangeWalls, m.swapWalls),
		ui.Do(ui.Reset, text.Reset, func() { m.start(m.scene(), m.name) }),
		ui.Do(ui.Fit, text.FitWorld, func() { m.start(m.fitted(m.scene()), m.name) }),
		ui.Do(ui.Undo, text.Undo, m.Undo),
		ui.Do(ui.Redo, text.Redo, m.Redo),
		ui.Do(ui.Save, text.Save, m.askSave),
		ui.Do(ui.Open, text.Open, m.askOpen),
	})
}

func (m *Model) followAnother() {
	if n := m.World().Len(); n > 0 {
		m.followed = []int{(slices.Max(append(m.followed, 0)) + n/3 + 1) % n} // a long stride, to reach every color soon
	}
}

func (m *Model) swapWalls() {
	m.Edit(func(w playback.ParticleWorld) playback.ParticleWorld {
		w.SetWalls(particle.Wrap + particle.Bounce - w.Walls())
		return w
	})
}

func (m *Model) askPreset() {
	var items []dialog.Item
	for _, preset := range swarm.Presets() {
		items = append(items, dialog.Item{Label: preset.Name, Note: preset.About, Do: func() { m.start(m.fitted(preset.Scene), preset.Name) }})
	}
	m.app.Open(dialog.NewList(m.app, text.Presets, items))
}

func (m *Model) askRandom() {
	dialog.AskNumber(m.app, text.ForceSeed, 1+rand.IntN(9999), 0, 1e15, func(seed int) {
		m.start(m.fitted(swarm.RandomScene(uint64(seed), m.World().Colors())), text.RandomForces.With(seed))
	})
}

func (m *Model) askCounts() {
	scene := m.scene()
	items := []dialog.Item{{Label: text.ColorCount.With(len(scene.Counts)), Do: func() {
		dialog.AskNumber(m.app, text.HowManyColor, len(scene.Counts), 1, particle.MaxColors, func(n int) { m.start(scene.WithColors(n), m.name) })
	}}}
	for color, count := range scene.Counts {
		items = append(items, dialog.Item{Label: text.TallyOf.With(text.ColorNames[color], phrase.Number(count)), Do: func() {
			dialog.AskNumber(m.app, text.HowManyOf.With(text.ColorNames[color]), count, 0, particle.MaxParticles, func(n int) {
				scene.Counts[color] = n
				m.start(scene, m.name)
			})
		}})
	}
	m.app.Open(dialog.NewList(m.app, text.ChangeCounts, items))
}

func (m *Model) askSave() {
	scene := m.scene()
	dialog.SaveFile(m.app, "scene.toml", func(_ context.Context, path string) (ui.Phrase, error) { return ui.Phrase{}, swarm.Save(path, scene) })
}

func (m *Model) askOpen() {
	dialog.OpenFile(m.app, func(path string) {
		ui.Await(m.app, func(context.Context) (swarm.Scene, error) { return swarm.Open(path) }, func(scene swarm.Scene) { m.start(scene, nameOf(scene)) })
	})
}
