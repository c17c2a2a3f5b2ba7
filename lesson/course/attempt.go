package course

import (
	"lifelesson/engine"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/scene"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// Guesses holds the choices that pages remember, by the name that each page gives.
type Guesses map[string]phrase.Rich

// Attempt is one learner's way through one page.
type Attempt struct {
	page      *Page
	task      task
	life      *playback.Life              // nil on a page of particles
	particles *playback.Particles         // nil on a page of Life
	overlay   *playback.Player[*overlay]  // nil unless the page has one
	playhead  *playback.Player[*playhead] // nil unless the page runs its listing, or has jumped

	observer    Observer
	guesses     Guesses
	cursor      *engine.Point
	ownCounts   *scene.Counts   // the learner's choice
	stamp       *patterns.Stamp // in hand, or nil
	strokeDraws bool            // whether the stroke under way draws or erases
}

// NewAttempt opens a page at its first beat. It reads and adds to guesses.
func NewAttempt(page *Page, guesses Guesses) *Attempt {
	return NewObservedAttempt(page, guesses, unobserved{})
}

// NewObservedAttempt is NewAttempt with an observer, which a page may ask about the learner as it opens.
func NewObservedAttempt(page *Page, guesses Guesses, observer Observer) *Attempt {
	a := &Attempt{page: page, observer: observer, guesses: guesses}
	a.Reset()
	return a
}

// Reset puts the page back as it opened.
func (a *Attempt) Reset() {
	page := a.page
	*a = Attempt{page: page, observer: a.observer, guesses: a.guesses, overlay: playOverlay(page), playhead: playRun(page)}
	if page.Particles != nil {
		a.particles = page.Particles.open(page.Speed)
	} else {
		a.startWorlds(page.Speed, (*engine.World).Clone)
	}
	if page.Cursor != nil {
		a.cursor = new(page.Cursor.at)
	}
	a.task = page.kind.start(a)
	if page.Running {
		a.Player().RunOrPause()
	}
	if a.Controls().Touch {
		a.showCursor()
	}
}

// startWorlds starts a player with a new world made from each of the page's own.
func (a *Attempt) startWorlds(speed playback.Speed, from func(*engine.World) *engine.World) {
	var worlds []*engine.World
	for _, w := range a.page.worlds {
		worlds = append(worlds, from(w))
	}
	a.life = playback.NewLife(speed, worlds...)
}

// Page returns the page.
func (a *Attempt) Page() *Page { return a.page }

// Player returns what moves the page's worlds. A beat may replace it.
func (a *Attempt) Player() playback.Controller {
	if a.playhead != nil {
		return a.playhead
	}
	if a.particles != nil {
		return a.particles
	}
	return a.life
}

// Life returns the page's worlds of Life, or nil on a page of particles. A beat may replace it.
func (a *Attempt) Life() *playback.Life { return a.life }

// Controls returns what the learner can do now.
func (a *Attempt) Controls() Controls { return a.task.controls() }

// Next goes on one beat, and reports whether there was one.
func (a *Attempt) Next() bool {
	defer a.Update()
	return a.task.next()
}

// Back undoes one beat, and reports whether there was one.
func (a *Attempt) Back() bool { return a.task.back() }

// Rewind goes to the first beat. A task that is over starts afresh, so that whoever comes next does not see its answer.
func (a *Attempt) Rewind() {
	if task, ok := a.task.(rewinder); ok {
		task.rewind()
		return
	}
	if task, ok := a.task.(seeker); ok {
		task.seek(a.Player().Start())
		return
	}
	if !a.Controls().Asking {
		a.observer.Restarted()
		a.Reset()
	}
	for more := true; more; {
		more = a.Back()
	}
}

// Finish goes to the last beat, or to the first that takes time. A far generation is reached over the next ticks.
func (a *Attempt) Finish() {
	if task, ok := a.task.(seeker); ok {
		task.seek(max(a.lastGeneration(), a.Player().Generation()))
		return
	}
	for more := true; more; {
		more = a.Next() && !a.Controls().Judging && !a.skipAhead()
	}
}

// Clear empties a board that is the learner's to change.
func (a *Attempt) Clear() { a.life.Clear(a.page.World().Generation()) }

// Choose takes one of the options, by its index. It ignores one that is not on offer.
func (a *Attempt) Choose(option int) {
	if task, ok := a.task.(chooser); ok && option >= 0 && option < len(a.Controls().Options) {
		task.choose(option)
	}
}

// Typed returns the text so far, on a page that takes typing.
func (a *Attempt) Typed() string {
	if task, ok := a.task.(typer); ok {
		return task.text()
	}
	return ""
}

// Type gives the text a new value, on a page that takes typing.
func (a *Attempt) Type(typed string) {
	if task, ok := a.task.(typer); ok {
		task.setText(typed)
	}
}

// CycleCounts shows more counts or, after the most, none. It returns those that are now shown.
func (a *Attempt) CycleCounts() scene.Counts {
	a.ownCounts = new(a.firstBoard().Counts.Next())
	return a.firstBoard().Counts
}

// lastGeneration returns where the page's steps end.
func (a *Attempt) lastGeneration() int { return a.Player().Start() + a.page.Steps }

// watching reports whether the worlds have yet to reach the last of the page's steps.
func (a *Attempt) watching() bool { return a.Player().Generation() < a.lastGeneration() }

// skipAhead goes at once to the generation that the worlds are on their way to, and reports whether there was one.
func (a *Attempt) skipAhead() bool {
	player := a.Player()
	if player.Target() == player.Generation() {
		return false
	}
	player.GoTo(player.Target())
	return true
}

// skipTo goes at once to a generation that the worlds have not reached, and reports whether they had not.
func (a *Attempt) skipTo(generation int) bool {
	if a.Player().Generation() >= generation {
		return false
	}
	a.Player().GoTo(generation)
	return true
}

// RunOrPause starts the page's worlds if they are stopped, and stops them if not.
func (a *Attempt) RunOrPause() {
	if a.playhead != nil && !a.playhead.Running() {
		a.playRest()
		return
	}
	if task, ok := a.task.(runner); ok && !a.Player().Running() {
		task.run()
		return
	}
	a.Player().RunOrPause()
}
