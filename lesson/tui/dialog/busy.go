package dialog

import (
	"image"
	"strings"
	"time"

	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/ui"
)

// Busy holds the screen still while a job runs. It shows itself only after a moment, so that quick jobs do not flicker.
type Busy struct {
	Cancel, Close func()
	ticks         int
}

// Pace returns the time between moves of the bar.
func (b *Busy) Pace() time.Duration { return 100 * time.Millisecond }

// Tick moves the bar.
func (b *Busy) Tick() { b.ticks++ }

// Draw shows that work is going on.
func (b *Busy) Draw(f *ui.Frame) {
	const width = 24
	if b.ticks > 0 {
		room := box(f, text.Working, image.Pt(width, 1), func() {})
		f.Text(room.Min, room.Max.X, strings.Repeat("█", b.ticks%width), ui.Accent)
	}
}

// Actions lists the way out.
func (b *Busy) Actions() []ui.Action {
	return []ui.Action{ui.Do(ui.Escape, text.Cancel, func() {
		b.Cancel()
		b.Close()
	})}
}
