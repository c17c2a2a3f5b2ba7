package lesson

import (
	"lifelesson/engine"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/text"
)

// task is what one kind of page does.
type task interface {
	next() bool // goes on one beat, and reports whether there was one
	back() bool // undoes one beat, and reports whether there was one
	controls() Controls
	show(*Scene)
}

// Tasks that take more than next and back.
type (
	chooser interface{ choose(option int) }
	toucher interface{ touch(engine.Point) }
	drawer  interface{ drawing() *engine.World }
)

// Controls says what the learner can do at this beat.
type Controls struct {
	Asking bool   // a question waits for an answer
	Next   Phrase // what the next beat is
	Touch  Phrase // what touching a square does; empty if nothing
	Run    bool
	Clear  bool
}

var reading = Controls{Next: text.Next}

// Attempt is one learner's way through one page.
type Attempt struct {
	Page      *Page
	Transport *playback.Transport
	Player    *playback.Player // nil on a page of particles
	swarm     *playback.Swarm  // nil on a page of Life

	task    task
	guesses map[string]Phrase
	cursor  *engine.Point
	counts  *Counts // the learner's own choice
	ink     bool    // whether the stroke in hand draws or erases
}

// NewAttempt opens a page at its first beat. Guesses that pages remember go in guesses.
func NewAttempt(page *Page, guesses map[string]Phrase) *Attempt {
	a := &Attempt{Page: page, guesses: guesses}
	a.Reset()
	return a
}

// Reset puts the page back as it opened.
func (a *Attempt) Reset() {
	page := a.Page
	if a.cursor, a.counts = nil, nil; page.Particles != nil {
		a.swarm = page.Particles.open(page.Speed)
		a.Transport = &a.swarm.Transport
	} else {
		a.play(page.Speed, func(w *engine.World) *engine.World { return w.Clone() })
	}
	if page.Cursor != nil {
		a.cursor = new(page.Cursor.at)
	}
	switch {
	case page.Kind == Choose:
		a.task = &choose{Attempt: a}
	case page.Kind == Pick:
		a.task = &pick{Attempt: a, wanted: page.Find.squares(page)}
	case page.Kind == Draw && page.Goal != nil:
		a.task = &build{Attempt: a, drawn: page.World().Clone()}
	case page.Kind == Draw:
		a.task = newPredict(a, page.World())
	case page.Kind == Step:
		a.task = &step{a}
	default:
		a.task = &tell{a}
	}
	if page.Running {
		a.Transport.RunOrPause()
	}
	if !a.Controls().Touch.Empty() {
		a.MoveCursor(engine.Point{})
	}
}

// play starts a player with a new world for each of the page's own.
func (a *Attempt) play(speed playback.Speed, from func(*engine.World) *engine.World) {
	var worlds []*engine.World
	for _, w := range a.Page.worlds {
		worlds = append(worlds, from(w))
	}
	a.Player = playback.NewPlayer(speed, worlds...)
	a.Transport = &a.Player.Transport
}

// Controls returns what the learner can do now.
func (a *Attempt) Controls() Controls { return a.task.controls() }

// Scene returns what to show now.
func (a *Attempt) Scene() *Scene {
	scene := &Scene{}
	a.task.show(scene)
	for i := range scene.Prose {
		scene.Prose[i].Words = stated(scene.Prose[i].Words)
	}
	if a.swarm != nil {
		a.showSwarm(scene)
	} else if pane := scene.Panes[0]; pane.Counts >= FateCounts || a.Page.Card {
		scene.Legend, scene.Card = Legend(pane.World.Rule()), a.Page.Card
	}
	return scene
}

// Choose takes one of the scene's options.
func (a *Attempt) Choose(option int) {
	if c, ok := a.task.(chooser); ok && option >= 0 && option < len(a.Scene().Options()) {
		c.choose(option)
	}
}

// Touch picks or toggles the square under the cursor.
func (a *Attempt) Touch() {
	if a.Controls().Touch.Empty() || a.cursor == nil {
		return
	}
	if d, ok := a.task.(drawer); ok {
		a.ink = !d.drawing().Alive(*a.cursor)
	}
	a.task.(toucher).touch(*a.cursor)
}

// Drag carries a stroke on to a square. The first square of the stroke decided whether it draws or erases.
func (a *Attempt) Drag(square engine.Point) {
	a.PointAt(square)
	if d, ok := a.task.(drawer); ok && a.cursor != nil && d.drawing().Alive(*a.cursor) != a.ink {
		a.Touch()
	}
}

// HasCursor reports whether the learner can point at squares now.
func (a *Attempt) HasCursor() bool {
	scene := a.Scene()
	return a.swarm == nil && len(scene.Options()) == 0 && (!a.Controls().Touch.Empty() || scene.Panes[0].Counts != NoCounts)
}

// PointAt puts the cursor on the nearest square that the page shows.
func (a *Attempt) PointAt(square engine.Point) {
	if a.HasCursor() {
		a.cursor = new(Clamp(square, a.Scene().Panes[0].Region))
	}
}

// MoveCursor moves the cursor. If there was none, it appears in the middle.
func (a *Attempt) MoveCursor(by engine.Point) {
	if a.cursor == nil {
		a.PointAt(Middle(a.Scene().Panes[0].Core))
		return
	}
	a.PointAt(a.cursor.Add(by))
}

// CycleCounts shows more counts, or after the most, none.
func (a *Attempt) CycleCounts() { a.counts = new(a.Scene().Panes[0].Counts.Next()) }

// Clamp returns the square of r that is nearest to p.
func Clamp(p engine.Point, r engine.Rect) engine.Point {
	return engine.Pt(min(max(p.X, r.Min.X), r.Max.X-1), min(max(p.Y, r.Min.Y), r.Max.Y-1))
}

// Middle returns the square at the middle of r.
func Middle(r engine.Rect) engine.Point { return r.Min.Add(r.Size().Sub(engine.Pt(1, 1)).Div(2)) }
