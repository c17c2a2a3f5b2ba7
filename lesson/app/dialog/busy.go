package dialog

import (
	"time"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
)

// Busy holds the screen still while a job runs. It shows itself only after a tick, so that quick jobs do not flicker.
type Busy struct {
	Cancel func()

	ticks int
}

// Pace returns the time between moves of the bar.
func (b *Busy) Pace() time.Duration { return 100 * time.Millisecond }

// Tick moves the bar.
func (b *Busy) Tick() { b.ticks++ }

// Show sets the view's dialog.
func (b *Busy) Show(view *scene.View) {
	if b.ticks > 0 {
		view.Dialog = &scene.Dialog{Title: text.Working, Busy: &scene.Busy{Ticks: b.ticks}}
	}
}

// Actions lists the way out.
func (b *Busy) Actions() []screen.Action {
	return []screen.Action{screen.Do(action.Cancel, text.Cancel, b.Cancel)}
}

// Point does nothing: a stray click must not throw work away.
func (b *Busy) Point(action.Pointer) {}
