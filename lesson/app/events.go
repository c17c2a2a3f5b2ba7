package app

import (
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/scene"
	"lifelesson/patterns/phrase"
)

// Show says how much room there is: at the start, and whenever that changes.
func (a *App) Show(display screen.Display) {
	a.display = display
	a.hidden = false
	a.update()
}

// Hide says that there is no room. Until the next Show nothing moves, and only the settings work.
func (a *App) Hide() {
	a.hidden = true
	a.update()
}

// Do takes a request. One that does not work now only counts as a press, like action.None.
func (a *App) Do(request action.Request) {
	wanted, found := findAction(a.actions(), request.ID)
	a.acknowledge()
	if found {
		wanted.Do(request)
	}
	a.update()
}

// Point takes what a pointer did. The steps of a drag can come together.
func (a *App) Point(pointers ...action.Pointer) {
	for _, pointer := range pointers {
		seen := a.visible()
		if pointer.Gesture == action.Press {
			a.acknowledge()
		}
		taken := seen && a.class != nil && a.dialog == nil && a.class.Point(pointer)
		if seen && !taken {
			a.front().Point(pointer)
		}
	}
	a.update()
}

// interrupt takes an event that can come at any moment, such as a dropped file. It lets a job that the user is
// waiting for finish first.
func (a *App) interrupt(event func()) {
	a.acknowledge()
	a.interruptions = append(a.interruptions, event)
	a.update()
}

func (a *App) takeInterruptions() {
	for len(a.interruptions) > 0 {
		if _, waiting := a.dialog.(*dialog.Busy); waiting {
			return
		}
		event := a.interruptions[0]
		a.interruptions = a.interruptions[1:]
		event()
	}
}

// acknowledge does what any press does: it clears the notice, and ends a blank screen.
func (a *App) acknowledge() {
	a.notice = phrase.Phrase{}
	a.blank = false
}

// typer returns the screen that takes typing now, if there is one.
func (a *App) typer() (typer screen.Typer, ok bool) {
	if partTime, ok := a.front().(screen.PartTimeTyper); ok && !partTime.Typing() {
		return nil, false
	}
	typer, ok = a.front().(screen.Typer)
	return typer, ok && a.visible()
}

// TextField returns the field that takes typing now, if there is one.
func (a *App) TextField() (field scene.TextField, ok bool) {
	if typer, ok := a.typer(); ok {
		return typer.TextField(), true
	}
	return field, false
}

// Type gives the text field a new value.
func (a *App) Type(value string) {
	if typer, ok := a.typer(); ok {
		a.acknowledge()
		typer.SetText(value)
		a.update()
	}
}

// Paste takes the text of a pattern, and reports whether anything wanted one. If not, it is for the text field.
func (a *App) Paste(pasted string) (taken bool) {
	paster, ok := a.front().(screen.Paster)
	if !ok || !a.visible() {
		return false
	}
	a.acknowledge()
	paster.Paste(pasted)
	a.update()
	return true
}

// Notify shows a front end's own message, until the next press.
func (a *App) Notify(message phrase.Phrase) { a.notice = message }
