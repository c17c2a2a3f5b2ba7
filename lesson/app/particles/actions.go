package particles

import (
	"slices"

	"lifelesson/engine/particle"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/text"
)

// Actions lists what can be done now. What adjusting or following offers comes first, and so counts.
func (p *Screen) Actions() []screen.Action {
	var first []screen.Action
	if p.adjusting {
		first = []screen.Action{
			{ID: action.Move, Label: text.AdjustForce, Do: p.adjust},
			screen.Do(action.Cancel, text.Done, p.toggleAdjusting),
			screen.Do(action.Confirm, text.Done, p.toggleAdjusting).Ranked(action.Unlisted),
		}
	} else if p.followed != nil {
		first = []screen.Action{screen.Do(action.Cancel, text.Unfollow, func() { p.followed = nil })}
	}
	return slices.Concat(first, screen.RunActions(p.host, p.player, action.Primary), []screen.Action{
		screen.Do(action.Confirm, text.ChangeForce, p.toggleAdjusting).AtTheCursor(),
		screen.Do(action.Pattern, text.Presets, p.askPreset),
		screen.Do(action.Random, text.RandomFill, p.askRandom),
		screen.Do(action.Next, text.OneFrame, p.player.Step),
		screen.Do(action.Back, text.Back, p.player.Back),
		{ID: action.Move, Label: text.Move, Do: p.moveSelection},
		screen.Do(action.Select, text.Follow, p.followAnother).AtTheCursor(),
		screen.Do(action.Size, text.ChangeCounts, p.askCounts),
		screen.Do(action.Edge, text.ChangeWalls, p.swapWalls),
		screen.Do(action.Reset, text.Reset, func() { p.restart(p.current()) }),
		screen.Do(action.Fit, text.FitWorld, func() { p.restart(p.fitted(p.current())) }),
		screen.Do(action.Undo, text.Undo, p.player.Undo),
		screen.Do(action.Redo, text.Redo, p.player.Redo),
		screen.Do(action.Save, text.Save, p.askSave),
		screen.Do(action.Open, text.Open, p.askOpen),
	})
}

// Point follows or stirs particles, or selects or changes a force.
func (p *Screen) Point(pointer action.Pointer) {
	if pointer.Gesture != action.Drag {
		p.dragging = false
	}
	switch target := pointer.Target.(type) {
	case action.Place:
		p.pointAtField(pointer.Gesture, particle.Vector(target))
	case action.Force:
		p.pointAtForce(pointer.Gesture, target)
	case action.Slider:
		if pointer.Gesture == action.Press || pointer.Gesture == action.Drag {
			p.beginDrag()
			p.slideForce(float64(target) * particle.MaxForce)
		}
	}
}

// beginDrag makes all that a drag does one step to undo.
func (p *Screen) beginDrag() {
	if !p.dragging {
		p.player.BeginEdit()
		p.dragging = true
	}
}

func (p *Screen) swapWalls() {
	walls := particle.Wrap
	if p.world().Walls() == particle.Wrap {
		walls = particle.Bounce
	}
	p.player.BeginEdit()
	p.player.Change(func(w *particle.World) { w.SetWalls(walls) })
	p.player.Redesign()
}
